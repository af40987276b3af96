import type { Position, Square } from '../../core/types';

export const EMPTY = 0;
/** The side to move where the search starts. Its opponent is `-MOVER`. */
export const MOVER = 1;
const WALL = 2;

/** A mutable board of any size for the plain search. A border of walls ends every line. */
export class PlainBoard {
  /** Rows share the wall between them, so a row is one cell wider than the board. */
  readonly width: number;
  readonly cells: Int8Array;
  /** For each square, its index in `cells`. */
  readonly places: readonly number[];
  /** The cells that were empty at the root of the search: the only ones that can take a move. */
  readonly openPlaces: readonly number[];
  readonly steps: readonly number[];
  /** A hash of the position. It can collide, so it is only used to order moves. */
  hash = 0;
  empties: number;
  private readonly flipped: number[] = [];

  constructor({ size, cells, turn }: Position) {
    const width = (this.width = size.columns + 1);
    this.steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
    this.cells = new Int8Array((size.rows + 2) * width + 1).fill(WALL);
    this.places = cells.map((_, square) => square + Math.floor(square / size.columns) + width + 1);
    cells.forEach((cell, square) => {
      this.cells[this.places[square]] = EMPTY;
      if (cell !== null) this.set(this.places[square], cell === turn ? MOVER : -MOVER);
    });
    this.openPlaces = this.places.filter((place) => this.cells[place] === EMPTY);
    this.empties = this.openPlaces.length;
  }

  squareOf(place: number): Square {
    return this.places.indexOf(place);
  }

  canPlay(place: number, side: number): boolean {
    if (this.cells[place] !== EMPTY) return false;
    for (const step of this.steps) if (this.outflanks(place, step, side)) return true;
    return false;
  }

  /** Plays a legal move, and returns the number of flips, which `undo` needs. */
  play(place: number, side: number): number {
    const before = this.flipped.length;
    for (const step of this.steps) {
      if (!this.outflanks(place, step, side)) continue;
      for (let at = place + step; this.cells[at] !== side; at += step) {
        this.set(at, side);
        this.flipped.push(at);
      }
    }
    this.set(place, side);
    this.empties--;
    return this.flipped.length - before;
  }

  undo(place: number, flips: number): void {
    const loser = -this.cells[place];
    for (let left = flips; left > 0; left--) this.set(this.flipped.pop() ?? place, loser);
    this.set(place, EMPTY);
    this.empties++;
  }

  /** The side's discs minus its opponent's. */
  lead(side: number): number {
    let lead = 0;
    for (const place of this.places) lead += this.cells[place];
    return lead * side;
  }

  private outflanks(place: number, step: number, side: number): boolean {
    let at = place + step;
    if (this.cells[at] !== -side) return false;
    while (this.cells[at] === -side) at += step;
    return this.cells[at] === side;
  }

  private set(place: number, side: number): void {
    const mixed = Math.imul(place, 0x9e3779b1);
    const key = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    this.hash = (this.hash + Math.imul(key, side - this.cells[place])) | 0;
    this.cells[place] = side;
  }
}
