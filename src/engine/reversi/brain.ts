import { checkLevel, type AssetLoader, type Brain, type MoveValue, type Thought } from '../brain';
import { DEFAULT_SIZE, sameSize } from '../notation';
import type { Position, Size } from '../types';
import { findBestMove, type SearchedChoice } from './computer/best-move';
import { bookValues, loadBook, NO_BOOK, type Book } from './computer/book';
import { kernelSearch, loadKernel } from './computer/kernel-search';
import { chooseAtLevel } from './computer/levels';
import { valueMoves, type SearchedValue } from './computer/move-values';
import { plainSearch } from './computer/plain-search';
import { CERTAIN, countEmpties, roundsUpTo, type Search } from './computer/search';
import { LEVELS, type ReversiLevel } from './definition';

const ANALYSIS_MS = 2000;

/** Searches with no book and no chance. */
interface Searcher {
  /** Set where the kernel failed to load and the plain search stands in. */
  readonly degraded: boolean;
  /** Searches every line `depth` plies deep, and to the end from twice as many empty squares. */
  toDepth(position: Position, depth: number, thought: Thought): SearchedChoice;
  exact(position: Position, thought: Thought): SearchedChoice;
  /** Full strength for so long, or until the game is solved. */
  forTime(position: Position, timeMs: number, thought: Thought): SearchedChoice;
}

async function loadSearch(
  size: Size,
  loadAsset: AssetLoader,
): Promise<{ search: Search; degraded: boolean }> {
  if (!sameSize(size, DEFAULT_SIZE)) return { search: plainSearch(), degraded: false };
  try {
    return { search: kernelSearch(await loadKernel(loadAsset)), degraded: false };
  } catch {
    // A failed download, too little memory, a browser without SIMD: the remedy is the same.
    return { search: plainSearch(), degraded: true };
  }
}

function analyse(search: Search, book: Book, position: Position, thought: Thought): MoveValue[] {
  const { now, timeMs = ANALYSIS_MS, repeatable, onProgress } = thought;
  const empties = countEmpties(position);
  // The book may be missing on one device, so a repeatable analysis does without.
  const known = repeatable ? [] : bookValues(book, position);
  if (known.length > 0) onProgress?.({ kind: 'values', values: known });
  const outdoesBook = (values: readonly SearchedValue[]): boolean =>
    known.length === 0 || values[0].proven || values[0].depth > known[0].depth;

  if (repeatable) search.forget(timeMs * search.nodesPerMs(empties));
  const searched = valueMoves(search, position, search.rounds(empties), {
    now: repeatable ? () => search.nodes() / search.nodesPerMs(empties) : now,
    timeMs,
    onValues(values) {
      if (outdoesBook(values)) onProgress?.({ kind: 'values', values });
    },
    onFraction:
      timeMs === Infinity ? (fraction) => onProgress?.({ kind: 'solving', fraction }) : undefined,
  });
  return outdoesBook(searched) ? searched : known;
}

export async function createBrain(
  size: Size,
  loadAsset: AssetLoader,
): Promise<Brain<ReversiLevel>> {
  const [{ search, degraded }, book] = await Promise.all([
    loadSearch(size, loadAsset),
    sameSize(size, DEFAULT_SIZE) ? loadBook(loadAsset) : NO_BOOK,
  ]);
  return {
    degraded,
    choose(position, level, thought) {
      checkLevel(LEVELS, level);
      return chooseAtLevel(search, book, position, level, thought);
    },
    analyse: (position, thought) => analyse(search, book, position, thought),
  };
}

export async function createSearcher(size: Size, loadAsset: AssetLoader): Promise<Searcher> {
  const { search, degraded } = await loadSearch(size, loadAsset);
  function toDepth(position: Position, depth: number, thought: Thought): SearchedChoice {
    const empties = countEmpties(position);
    const rounds = empties <= 2 * depth ? search.rounds(empties) : roundsUpTo(depth, CERTAIN);
    search.forget();
    return findBestMove(search, position, rounds, thought);
  }
  return {
    degraded,
    toDepth,
    exact: (position, thought) => toDepth(position, Infinity, thought),
    forTime: (position, timeMs, thought) =>
      findBestMove(search, position, search.rounds(countEmpties(position)), { ...thought, timeMs }),
  };
}
