// The opening book: the value of every move in each of its positions.
// docs/reversi-engine.md describes the file.
import type { AssetLoader } from '../../core/engine';
import type { Move, Position } from '../../core/types';
import { reversi } from '../rules/rules';
import { inverseOf, SYMMETRIES, turnMove, turnPosition, type Symmetry } from '../../core/symmetry';
import { bitboardsOf } from './kernel-search';
import type { SearchedValue } from './move-values';

export const BOOK_ASSET = 'reversi-book.bin';
const KEY_BYTES = 16;
const MOVE_BYTES = 3;
const TENTHS = 10;

export interface BookMove {
  /** In discs, for the side that plays it. */
  readonly score: number;
  readonly depth: number;
}

/** Maps a position's key (see `bookForm`) to an entry for each move, in `legalMoves` order. */
export type Book = ReadonlyMap<bigint, readonly BookMove[]>;

interface BookForm {
  readonly key: bigint;
  readonly position: Position;
  readonly symmetry: Symmetry;
}

/** The rotation or reflection of a position that the book stores. The key ignores colour. */
export function bookForm(original: Position): BookForm {
  return SYMMETRIES.map((symmetry) => {
    const position = turnPosition(original, symmetry);
    const [own, other] = bitboardsOf(position).map((bits) => BigInt.asUintN(64, bits));
    return { key: (own << 64n) | other, position, symmetry };
  }).reduce((least, form) => (form.key < least.key ? form : least));
}

function lookUp(book: Book, original: Position): (BookMove & { move: Move })[] {
  const { key, position, symmetry } = bookForm(original);
  const entries = book.get(key);
  const moves = reversi.legalMoves(position);
  if (entries?.length !== moves.length) return [];
  return moves
    .map((move, index) => ({
      move: turnMove(position.size, move, inverseOf(symmetry)),
      ...entries[index],
    }))
    .sort((a, b) => b.score - a.score);
}

function lineFrom(book: Book, position: Position, move: Move): Move[] {
  const next = reversi.play(position, move);
  const reply = lookUp(book, next).at(0);
  return [move, ...(reply ? lineFrom(book, next, reply.move) : [])];
}

/** The book's values of all legal moves, best first. Empty if the position is not in the book. */
export function bookValues(book: Book, position: Position): SearchedValue[] {
  if (book.size === 0) return [];
  return lookUp(book, position).map((entry) => ({
    ...entry,
    proven: false,
    book: true,
    line: lineFrom(book, position, entry.move),
  }));
}

export function makeBook(book: Book): Uint8Array {
  const records = [...book].sort(([a], [b]) => (a < b ? -1 : 1));
  return Uint8Array.from(
    records.flatMap(([key, moves]) => {
      const view = new DataView(new ArrayBuffer(KEY_BYTES + 1 + moves.length * MOVE_BYTES));
      view.setBigUint64(0, key >> 64n);
      view.setBigUint64(8, key);
      view.setUint8(KEY_BYTES, moves.length);
      moves.forEach(({ score, depth }, index) => {
        view.setUint8(KEY_BYTES + 1 + index * MOVE_BYTES, depth);
        view.setInt16(
          KEY_BYTES + 2 + index * MOVE_BYTES,
          Math.sign(score) * Math.round(Math.abs(score) * TENTHS),
        );
      });
      return [...new Uint8Array(view.buffer)];
    }),
  );
}

/** Reads a book file. Throws if it is cut off in the middle of a position. */
export function parseBook(file: Uint8Array): Book {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const book = new Map<bigint, BookMove[]>();
  for (let at = 0; at < file.length;) {
    const key = (view.getBigUint64(at) << 64n) | view.getBigUint64(at + 8);
    const moves: BookMove[] = [];
    const count = view.getUint8(at + KEY_BYTES);
    for (at += KEY_BYTES + 1; moves.length < count; at += MOVE_BYTES) {
      moves.push({ score: view.getInt16(at + 1) / TENTHS, depth: view.getUint8(at) });
    }
    book.set(key, moves);
  }
  return book;
}

export const NO_BOOK: Book = new Map();

/** Returns an empty book if loading fails, since the engine can search instead. */
export async function loadBook(loadAsset: AssetLoader): Promise<Book> {
  try {
    return parseBook(await loadAsset(BOOK_ASSET));
  } catch {
    return NO_BOOK;
  }
}
