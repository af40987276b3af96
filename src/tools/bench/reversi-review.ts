// Values every move in every position of whole games, as the page's review does.
import { usualSetup } from '../../engine/games';
import { reversi } from '../../engine/reversi/rules';
import { cpuSeconds, describeTime, loadBrain, seededThought } from './reversi-measure';

const GAMES = 3;
/** What the page allows itself. */
const MS_PER_POSITION = 70;

export async function run(): Promise<void> {
  const brain = await loadBrain();
  for (let seed = 1; seed <= GAMES; seed++) {
    const thought = seededThought(seed);
    const positions = [];
    let position = reversi.start(usualSetup('reversi'));
    while (!reversi.outcome(position)) {
      positions.push(position);
      position = reversi.play(position, brain.choose(position, reversi.defaultLevel, thought).move);
    }
    const start = cpuSeconds();
    const proven = positions.filter((played) =>
      brain.analyse(played, { ...thought, timeMs: MS_PER_POSITION }).every((value) => value.proven),
    );
    console.log(
      `${positions.length} moves, ${proven.length} proven: ${describeTime(cpuSeconds() - start)}`,
    );
  }
}
