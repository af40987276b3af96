// Plays each level against the one below, and the lowest and the default against Random.
import { loadAsset } from '../../cli/assets';
import { hasSize } from '../../engine/core/rules';
import { usualSetup } from '../../engine/games';
import { parseSize } from '../../engine/core/notation';
import { pick } from '../../engine/core/random';
import { createEngine } from '../../engine/reversi/computer/engine';
import { definition as reversi } from '../../engine/reversi/definition';
import { readOptions, refuse } from '../options';
import { describeMatch, playForLead, seededOptions, type Contestant } from './reversi-measure';

const { levels, defaultLevel, sides } = reversi;
const PAIRINGS: (typeof defaultLevel | 'random')[][] = [
  [defaultLevel, 'random'],
  ...levels.map((level, index) => [level, levels[index - 1] ?? 'random']),
];
/** The top level plays this share of `--games`, since each of its games takes half a minute. */
const TOP_LEVEL_SHARE = 0.5;

export async function run(args: string[]): Promise<void> {
  const usual = { games: 200, level: [...levels], size: '8x8', time: Infinity, plain: false };
  const values = readOptions(args, usual);
  const size = parseSize(values.size);
  if (!size || !hasSize(reversi, size)) refuse(`Reversi has no board of ${values.size}.`);
  const assets = values.plain ? () => Promise.reject(new Error('Withheld')) : loadAsset;
  // Each side has its own engine, so that neither learns from the other's searches.
  const engines = [await createEngine(size, assets), await createEngine(size, assets)];
  if (engines[0].degraded) console.log('The plain search stands in for the kernel.\n');
  const start = reversi.start(usualSetup('reversi', size));

  for (const pairing of PAIRINGS.filter(([level]) => values.level.some((one) => one === level))) {
    const games = values.games * (pairing[0] === levels.at(-1) ? TOP_LEVEL_SHARE : 1);
    const options = seededOptions(1);
    let slowestMs = 0;
    const [player, opponent] = pairing.map((level, seat): Contestant => (position) => {
      if (level === 'random') return pick(reversi.legalMoves(position), options.random);
      const before = options.now();
      const timeMs = level === levels.at(-1) ? values.time : undefined;
      const { move } = engines[seat].choose(position, level, { ...options, timeMs });
      if (seat === 0) slowestMs = Math.max(slowestMs, options.now() - before);
      return move;
    });
    const leads: number[] = [];
    while (leads.length < games)
      leads.push(await playForLead(start, sides[leads.length % 2], player, opponent));
    console.log(
      `${pairing.join(' against ')}: ${describeMatch(leads)}; slowest move ${Math.ceil(slowestMs)} ms`,
    );
  }
}
