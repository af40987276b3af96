import type {
  AssetLoader,
  Engine,
  MoveValue,
  ReversiLevel,
  SearchOptions,
} from '../../core/engine';
import { DEFAULT_SIZE, sameSize } from '../../core/notation';
import type { Position, Size } from '../../core/types';
import { findBestMove, type SearchedChoice } from './best-move';
import { bookValues, loadBook, NO_BOOK, type Book } from './book';
import { kernelSearch, loadKernel } from './kernel-search';
import { chooseAtLevel } from './levels';
import { valueMoves, type SearchedValue } from './move-values';
import { plainSearch } from './plain-search';
import { CERTAIN, countEmpties, roundsUpTo, type Search } from './search';

const ANALYSIS_MS = 2000;

/** Plain searches without the book or randomness, for the command line and the benchmarks. */
interface Searcher {
  /** True if the kernel failed to load, so that the slower TypeScript search is used. */
  readonly degraded: boolean;
  /** Searches `depth` plies deep, or to the end if at most `2 * depth` squares are empty. */
  toDepth(position: Position, depth: number, options: SearchOptions): SearchedChoice;
  /** Searches at full strength for `timeMs`, or until the position is solved. */
  forTime(position: Position, timeMs: number, options: SearchOptions): SearchedChoice;
}

async function loadSearch(
  size: Size,
  loadAsset: AssetLoader,
): Promise<{ search: Search; degraded: boolean }> {
  if (!sameSize(size, DEFAULT_SIZE)) return { search: plainSearch(), degraded: false };
  try {
    return { search: kernelSearch(await loadKernel(loadAsset)), degraded: false };
  } catch {
    // Fall back on any failure: a failed download, too little memory, or no SIMD support.
    return { search: plainSearch(), degraded: true };
  }
}

function analyse(
  search: Search,
  book: Book,
  position: Position,
  options: SearchOptions,
): MoveValue[] {
  const { now, timeMs = ANALYSIS_MS, repeatable, only, onProgress } = options;
  const empties = countEmpties(position);
  // A repeatable analysis ignores the book, since the book may fail to load on some devices.
  const known = repeatable || only ? [] : bookValues(book, position);
  if (known.length > 0) onProgress?.({ kind: 'values', values: known });
  const outdoesBook = (values: readonly SearchedValue[]): boolean =>
    known.length === 0 || values[0].proven || values[0].depth > known[0].depth;

  if (repeatable) search.forget(timeMs * search.nodesPerMs(empties));
  const searched = valueMoves(search, position, search.rounds(empties), {
    now: repeatable ? () => search.nodes() / search.nodesPerMs(empties) : now,
    timeMs,
    only,
    onValues(values) {
      if (outdoesBook(values)) onProgress?.({ kind: 'values', values });
    },
    onFraction:
      timeMs === Infinity ? (fraction) => onProgress?.({ kind: 'solving', fraction }) : undefined,
  });
  return outdoesBook(searched) ? searched : known;
}

export async function createEngine(
  size: Size,
  loadAsset: AssetLoader,
): Promise<Engine<ReversiLevel>> {
  const [{ search, degraded }, book] = await Promise.all([
    loadSearch(size, loadAsset),
    sameSize(size, DEFAULT_SIZE) ? loadBook(loadAsset) : NO_BOOK,
  ]);
  return {
    degraded,
    choose: (position, level, options) => chooseAtLevel(search, book, position, level, options),
    analyse: (position, options) => analyse(search, book, position, options),
  };
}

export async function createSearcher(size: Size, loadAsset: AssetLoader): Promise<Searcher> {
  const { search, degraded } = await loadSearch(size, loadAsset);
  function toDepth(position: Position, depth: number, options: SearchOptions): SearchedChoice {
    const empties = countEmpties(position);
    const rounds = empties <= 2 * depth ? search.rounds(empties) : roundsUpTo(depth, CERTAIN);
    search.forget();
    return findBestMove(search, position, rounds, options);
  }
  return {
    degraded,
    toDepth,
    forTime: (position, timeMs, options) =>
      findBestMove(search, position, search.rounds(countEmpties(position)), { ...options, timeMs }),
  };
}
