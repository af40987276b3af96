// Finds random openings that favour neither side.
import { loadAsset } from '../../cli/assets';
import { lastPosition, usualSetup } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import { findBestMove } from '../../engine/reversi/computer/best-move';
import { kernelSearch, loadKernel } from '../../engine/reversi/computer/kernel-search';
import { roundsUpTo } from '../../engine/reversi/computer/search';
import { canonicalKey, turnedToF5 } from '../../engine/reversi/rules/symmetry';
import { playOut, randomPlayer } from '../opponents';
import { readOptions } from '../options';
import { openJournal, writeJson } from './work-files';

const OUTPUT = 'src/engine/reversi/openings/balanced-openings.json';
const MOVES = 8;
/** Cheap searches that reject most openings: a score must be within `discs` of even. */
const FILTERS = [
  { depth: 4, discs: 2.5 },
  { depth: 10, discs: 1.2 },
];
/** The last search's limit. It is under the two discs promised, since deeper searches differ. */
const FINAL_DISCS = 1.2;

export async function run(args: string[]): Promise<void> {
  const { count, depth } = readOptions(args, { count: 1000, depth: 16 });
  const search = kernelSearch(await loadKernel(loadAsset));
  const journal = await openJournal<number>('openings');
  const random = seededRandom(1);
  const start = { setup: usualSetup('reversi'), moves: [] };
  const seen = new Set<string>();
  const openings: string[] = [];
  while (openings.length < count) {
    const game = turnedToF5(playOut(start, randomPlayer, random, MOVES));
    const position = lastPosition(game);
    const key = canonicalKey(position);
    if (seen.has(key) || position.turn !== game.setup.first) continue;
    seen.add(key);
    const text = game.moves.map((move) => makeMove(position.size, move)).join('');
    const isBalanced = [...FILTERS, { depth, discs: FINAL_DISCS }].every((filter) => {
      const rounds = roundsUpTo(filter.depth, 0).filter(
        (round) => (filter.depth - round.depth) % 2 === 0,
      );
      const score = journal(
        `${text} ${filter.depth}`,
        () => findBestMove(search, position, rounds, { now: () => 0 }).value.score,
      );
      return Math.abs(score) <= filter.discs;
    });
    if (isBalanced && openings.push(text) % 100 === 0) {
      console.error(`${openings.length}/${count} openings, out of ${seen.size}`);
    }
  }
  await writeJson(OUTPUT, openings.sort());
}
