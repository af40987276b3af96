// Finds random openings that favour neither side.
import { loadAsset } from '../../cli/assets';
import { lastPosition, usualSetup } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { pick, seededRandom, type Random } from '../../engine/core/random';
import { findBestMove } from '../../engine/reversi/computer/best-move';
import { kernelSearch, loadKernel } from '../../engine/reversi/computer/kernel-search';
import { roundsUpTo } from '../../engine/reversi/computer/search';
import { reversi } from '../../engine/reversi/rules/rules';
import { canonicalKey, turnedToF5 } from '../../engine/reversi/rules/symmetry';
import type { Game, Move } from '../../engine/core/types';
import { wholeOptions } from './options';
import { openJournal, writeWhole } from './work-files';

const OUTPUT = 'src/engine/reversi/openings/balanced-openings.json';
const MOVES = 8;
/** Shallow searches turn most candidates away. */
const SIEVES = [
  { depth: 4, discs: 2.5 },
  { depth: 10, discs: 1.2 },
];
/** The promise is two discs. The rest is room for what a still deeper search would find. */
const FINAL_DISCS = 1.2;

function randomGame(random: Random): Game {
  const setup = usualSetup('reversi');
  const moves: Move[] = [];
  for (let position = reversi.start(setup); moves.length < MOVES;) {
    const move = pick(reversi.legalMoves(position), random);
    moves.push(move);
    position = reversi.play(position, move);
  }
  return turnedToF5({ setup, moves });
}

export async function run(args: string[]): Promise<void> {
  const { count, depth } = wholeOptions(args, { count: 1000, depth: 16 });
  const search = kernelSearch(await loadKernel(loadAsset));
  const journal = await openJournal<number>('openings');
  const random = seededRandom(1);
  const seen = new Set<string>();
  const openings: string[] = [];
  while (openings.length < count) {
    const game = randomGame(random);
    const position = lastPosition(game);
    const key = canonicalKey(position);
    if (seen.has(key) || position.turn !== game.setup.first) continue;
    seen.add(key);
    const text = game.moves.map((move) => makeMove(position.size, move)).join('');
    const isBalanced = [...SIEVES, { depth, discs: FINAL_DISCS }].every((sieve) => {
      const rounds = roundsUpTo(sieve.depth, 0).filter(
        (round) => (sieve.depth - round.depth) % 2 === 0,
      );
      const score = journal(
        `${text} ${sieve.depth}`,
        () => findBestMove(search, position, rounds, { now: () => 0 }).value.score,
      );
      return Math.abs(score) <= sieve.discs;
    });
    if (isBalanced && openings.push(text) % 100 === 0) {
      console.error(`${openings.length}/${count} openings, out of ${seen.size}`);
    }
  }
  writeWhole(OUTPUT, `${JSON.stringify(openings.sort(), null, 2)}\n`);
}
