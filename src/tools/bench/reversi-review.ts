// Values every move in every position of whole games, as the page's review does.
import { usualSetup } from '../../engine/games';
import { definition as reversi } from '../../engine/reversi/definition';
import { REVIEW_EFFORT } from '../../engine/review';
import { cpuSeconds, loadBrain, seededThought } from './reversi-measure';

const GAMES = 3;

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
      brain.analyse(played, { ...thought, ...REVIEW_EFFORT }).every((value) => value.proven),
    );
    console.log(
      `${positions.length} moves, ${proven.length} proven: ${(cpuSeconds() - start).toFixed(2)} s`,
    );
  }
}
