// The transposition tables: score bounds and best moves. An entry holds its whole position, so a
// hit is never false. The search uses the large table, and the solver one that fits the CPU cache.
import { CACHE, CACHE_BITS, ENTRY_BYTES, TABLE, TABLE_BITS } from './layout';
import { INFINITE, NO_MOVE } from './score';

const OTHER = 8;
const LOWER = 16;
const UPPER = 18;
const CERTAINTY = 20;
const DEPTH = 21;
/** Depth and certainty read as one number: how much work the entry stands for. */
const EFFORT = CERTAINTY;
const MOVE = 22;
const AGE = 24;

let tableBits = TABLE_BITS;
let age = 1;
let oldestValidAge = 1;

/** Tiny searches run faster in a part of the table that fits the processor's cache. */
export function shrinkTable(bits: i32): void {
  tableBits = min(bits, TABLE_BITS);
}

/** Starts a new generation of entries, which may replace any older ones. */
export function ageTable(): void {
  age++;
}

export function forget(): void {
  oldestValidAge = ++age;
}

// @inline
export function hash(own: u64, other: u64): u64 {
  return (own ^ rotl<u64>(other * 0x9e3779b97f4a7c15, 29)) * 0xd6e8feb86659fd93;
}

// @inline
export function holds(entry: usize, own: u64, other: u64): bool {
  const difference = (load<u64>(entry) ^ own) | (load<u64>(entry, OTHER) ^ other);
  return difference == 0 && load<i32>(entry, AGE) >= oldestValidAge;
}

// @inline
export function cacheEntry(own: u64, other: u64): usize {
  return CACHE + usize(hash(own, other) >> (64 - CACHE_BITS)) * ENTRY_BYTES;
}

// @inline
function pairFor(own: u64, other: u64): usize {
  return TABLE + usize(hash(own, other) >> u64(65 - tableBits)) * 2 * ENTRY_BYTES;
}

/** The position's entry in the large table, or 0. */
// @inline
export function find(own: u64, other: u64): usize {
  const first = pairFor(own, other);
  if (holds(first, own, other)) return first;
  return holds(first + ENTRY_BYTES, own, other) ? first + ENTRY_BYTES : 0;
}

// @inline
export function lowerBound(entry: usize): i32 {
  return load<i16>(entry, LOWER);
}

// @inline
export function upperBound(entry: usize): i32 {
  return load<i16>(entry, UPPER);
}

// @inline
export function storedMove(entry: usize): i32 {
  return load<u8>(entry, MOVE);
}

/** Whether the entry's bounds come from a search at least this thorough. */
// @inline
export function answers(entry: usize, depth: i32, certainty: i32): bool {
  return i32(load<u8>(entry, DEPTH)) >= depth && i32(load<u8>(entry, CERTAINTY)) >= certainty;
}

// @inline
export function claim(entry: usize, own: u64, other: u64): void {
  store<u64>(entry, own);
  store<u64>(entry, other, OTHER);
  store<i16>(entry, -INFINITE, LOWER);
  store<i16>(entry, INFINITE, UPPER);
  store<u8>(entry, NO_MOVE, MOVE);
  store<i32>(entry, age, AGE);
}

/** Narrows the bounds by a result. Selective searches can disagree; then the newer one wins. */
// @inline
export function narrow(entry: usize, alpha: i32, beta: i32, score: i32, move: i32): void {
  if (score > alpha) {
    store<i16>(entry, score, LOWER);
    store<u8>(entry, move, MOVE);
    if (upperBound(entry) < score) store<i16>(entry, INFINITE, UPPER);
  }
  if (score < beta) {
    store<i16>(entry, score, UPPER);
    if (lowerBound(entry) > score) store<i16>(entry, -INFINITE, LOWER);
  }
}

/**
 * An entry's priority to stay in the table: newer first, then more effort. Entries from before a
 * reset all rate 0, so that earlier searches cannot affect a later one.
 */
// @inline
function worth(entry: usize): i64 {
  const stored = load<i32>(entry, AGE);
  return stored < oldestValidAge ? 0 : (i64(stored) << 16) | i64(load<u16>(entry, EFFORT));
}

/** The entry to update after such a search, or 0 if it holds a more thorough result already. */
export function entryToWrite(own: u64, other: u64, depth: i32, certainty: i32): usize {
  const effort = (depth << 8) | certainty;
  let entry = find(own, other);
  if (entry) {
    store<i32>(entry, age, AGE);
    const stored = i32(load<u16>(entry, EFFORT));
    if (stored >= effort) return stored == effort ? entry : 0;
    const move = storedMove(entry);
    claim(entry, own, other);
    store<u8>(entry, move, MOVE);
  } else {
    const first = pairFor(own, other);
    entry = worth(first) <= worth(first + ENTRY_BYTES) ? first : first + ENTRY_BYTES;
    claim(entry, own, other);
  }
  store<u16>(entry, effort, EFFORT);
  return entry;
}
