// Grows the opening book outward from the named openings, the soundest lines first.
import { loadAsset } from '../../cli/assets';
import { positionsOf, usualSetup } from '../../engine/games';
import {
  BOOK_ASSET,
  bookForm,
  makeBook,
  type Book,
  type BookMove,
} from '../../engine/reversi/computer/book';
import { kernelSearch, loadKernel } from '../../engine/reversi/computer/kernel-search';
import { countEmpties, DISC, type Search } from '../../engine/reversi/computer/search';
import { aspirationSearch } from '../../engine/reversi/computer/aspiration';
import { OPENINGS } from '../../engine/reversi/openings/openings';
import { reversi } from '../../engine/reversi/rules/rules';
import type { Position } from '../../engine/core/types';
import { readOptions } from '../options';
import { openJournal, writeAtomically } from './work-files';

/** The cheapest lines join the book first. A line costs the discs it loses, plus this per move. */
const PLY_COST = 1.5;
/** A named opening's positions cost only this per move, so that the book grows around them. */
const NAMED_PLY_COST = 0.25;
/** The last three rounds, last first, skip moves that are this many discs behind the best. */
const HOPELESS_DISCS = [3, 6, 12];

interface Entry {
  readonly position: Position;
  readonly moves: readonly BookMove[];
}

function bestOf(moves: readonly BookMove[]): BookMove {
  return moves.reduce((best, move) => (move.score > best.score ? move : best));
}

/** Scores all moves. Odd and even depths disagree, so all searches end on the same side's turn. */
function searchMoves(search: Search, position: Position, depth: number): BookMove[] {
  const empties = countEmpties(position);
  const deepest = depth + ((depth + empties) % 2);
  const moves = reversi.legalMoves(position).map(({ to }) => ({ to, score: 0, depth: 0 }));
  search.begin(position, () => {});
  for (let plies = 2 - (deepest % 2); plies <= deepest; plies += 2) {
    const round = { depth: plies, certainty: 0 };
    const margin = HOPELESS_DISCS[(deepest - plies) / 2] ?? Infinity;
    // A move that was left out comes back in if the better ones turn out worse.
    for (;;) {
      const floor = bestOf(moves).score - margin;
      const move = moves.find(({ score, depth }) => depth < plies && score >= floor);
      if (!move) break;
      const probe = (alpha: number, beta: number): number =>
        search.scoreMove(move.to, alpha, beta, round);
      move.score = aspirationSearch(move.score * DISC, round, empties, probe) / DISC;
      move.depth = plies;
    }
  }
  return moves.map(({ score, depth }) => ({ score, depth }));
}

/** Minimax over the book: a move to a book position takes that position's deeper value. */
function backUp(entries: ReadonlyMap<bigint, Entry>): Book {
  const book = new Map<bigint, BookMove[]>();
  const latestFirst = [...entries].sort(
    ([, a], [, b]) => countEmpties(a.position) - countEmpties(b.position),
  );
  for (const [key, { position, moves }] of latestFirst) {
    const backedUp = reversi.legalMoves(position).map((move, index) => {
      const next = reversi.play(position, move);
      const replies = book.get(bookForm(next).key);
      if (!replies) return moves[index];
      const { score, depth } = bestOf(replies);
      return { score: next.turn === position.turn ? score : -score, depth: depth + 1 };
    });
    book.set(key, backedUp);
  }
  return book;
}

export async function run(args: string[]): Promise<void> {
  const { positions, depth } = readOptions(args, { positions: 2500, depth: 16 });
  const search = kernelSearch(await loadKernel(loadAsset));
  const journal = await openJournal<BookMove[]>(`book-${depth}`);
  const entries = new Map<bigint, Entry>();
  const waiting: { position: Position; cost: number }[] = [];

  function add(original: Position, cost: number): void {
    const { key, position } = bookForm(original);
    if (entries.has(key) || reversi.outcome(position)) return;
    const moves = journal(key.toString(16), () => searchMoves(search, position, depth));
    entries.set(key, { position, moves });
    reversi.legalMoves(position).forEach((move, index) => {
      const loss = bestOf(moves).score - moves[index].score;
      waiting.push({ position: reversi.play(position, move), cost: cost + loss + PLY_COST });
    });
    if (entries.size % 100 === 0) console.error(`${entries.size}/${positions} positions`);
  }

  for (const { moves } of OPENINGS) {
    positionsOf({ setup: usualSetup('reversi'), moves }).forEach((position, ply) =>
      add(position, ply * NAMED_PLY_COST),
    );
  }
  while (entries.size < positions) {
    const next = waiting.sort((a, b) => b.cost - a.cost).pop();
    if (!next) break;
    add(next.position, next.cost);
  }
  writeAtomically(`src/engine/assets/${BOOK_ASSET}`, makeBook(backUp(entries)));
}
