// The JavaScript that runs in the sandbox before a player's script. It defines the helpers that
// docs/workshop.md describes. QuickJS runs it some 100,000 times for one verdict, and is slow at
// calls, loops and new objects, so the host does what it can beforehand.
import { CARDS } from './cards';

/** Added to each square in the string that a helper sends to the host, since a zero would end it. */
export const ZERO = 32;
/** The squares of the largest board. A move's number is `from * SQUARES + to`. */
export const SQUARES = 256;
/** The length of a move's entry in a description. */
const ENTRY = 4 + CARDS.length;

/**
 * An expression for a function that takes the host's functions, and returns `ask`. That calls
 * `chooseMove` for a position from `describe` in sandbox.ts, and gives the move's number. An answer
 * that is not a move between two squares is given as text.
 */
export const SCRIPT_HELPERS = `(hostDescribe, hostPath, hostRandom, hostLog) => {
  const { fromCharCode } = String;
  let rows, columns;

  const numberOf = (square) => square.row * columns + square.column + ${ZERO};
  const isBelow = (number, end) => number === (number | 0) && number >= 0 && number < end;
  const isSquare = (square) => isBelow(square.row, rows) && isBelow(square.column, columns);
  const isAt = (square, other) => square.row === other.row && square.column === other.column;

  function textOf(position) {
    const cats = position?.cats;
    if (!cats) throw new TypeError('expected a position, such as the one that chooseMove gets');
    let text = fromCharCode(numberOf(position.mouse));
    for (const cat of cats) text += fromCharCode(cat.row * columns + cat.column + ${ZERO});
    return text;
  }

  function addSteps(moves, from, row, mouse, cats) {
    if (row < 0 || row >= rows) return;
    steps: for (let column = from.column - 1; column < from.column + 2; column += 2) {
      if (column < 0 || column >= columns || (mouse.row === row && mouse.column === column)) continue;
      for (let cat = 0; cat < cats.length; cat++)
        if (cats[cat].row === row && cats[cat].column === column) continue steps;
      moves.push({ from, to: { row, column } });
    }
  }

  function movesOf(mouse, cats, catsToMove) {
    const moves = [];
    if (mouse.row === 0) return moves;
    if (catsToMove) {
      for (let cat = 0; cat < cats.length; cat++) addSteps(moves, cats[cat], cats[cat].row + 1, mouse, cats);
    } else {
      addSteps(moves, mouse, mouse.row - 1, mouse, cats);
      addSteps(moves, mouse, mouse.row + 1, mouse, cats);
    }
    return moves;
  }

  globalThis.positionAfter = function positionAfter(position, move) {
    if (!position?.cats || !move?.from) throw new TypeError('positionAfter needs a position and a move');
    const from = move.from, to = move.to, byMouse = isAt(from, position.mouse);
    const mouse = byMouse ? to : position.mouse, cats = [...position.cats];
    if (!byMouse) {
      let at = cats.indexOf(from);
      if (at < 0) at = cats.findIndex((cat) => isAt(cat, from));
      if (at < 0) throw new TypeError('no piece stands where this move starts');
      const end = numberOf(to);
      for (let next; (next = cats[at + 1]) && numberOf(next) < end; ) cats[at++] = next;
      cats[at] = to;
    }
    let moves;
    return { rows, columns, mouse, cats, get moves() { return (moves ??= movesOf(mouse, cats, byMouse)); } };
  };

  globalThis.freePath = function freePath(position) {
    const path = hostPath(textOf(position));
    if (path === null) return null;
    const all = new Int32Array(path), squares = [];
    for (let step = 0, at = 0, end = all.length; at < end; ) squares[step++] = { row: all[at++], column: all[at++] };
    return squares;
  };

  // An object with a field for every card takes longer to make than a whole move should.
  class Measures {
    constructor(all, at) { this.all = all; this.at = at; }
    ${CARDS.map((card, index) => `get ${card}() { return this.all[this.at + ${index + 4}]; }`).join(' ')}
    toJSON() { return { ${CARDS.map((card) => `${card}: this.${card}`)} }; }
  }

  /** The latest description with measures. A script may ask about another position, or change its own. */
  let measured = [];

  globalThis.measure = function measure(position, move) {
    const cats = position?.cats, from = move?.from;
    if (!cats || !from) throw new TypeError('measure needs a position and a move');
    const mouse = position.mouse, count = cats.length;
    let all = measured, same = all[3] === count && all[4] === mouse.row && all[5] === mouse.column;
    for (let cat = 0, at = 6; same && cat < count; ) {
      const square = cats[cat++];
      same = square.row === all[at++] && square.column === all[at++];
    }
    if (!same) all = measured = new Int32Array(hostDescribe(textOf(position)));
    const to = move.to, number = (from.row * columns + from.column) * ${SQUARES} + to.row * columns + to.column;
    for (let at = 6 + 2 * count, end = all.length; at < end; at += ${ENTRY})
      if (all[at] === number) return new Measures(all, at);
    throw new TypeError('measure needs a legal move of the cats');
  };

  function isHigher(score, other) {
    for (let at = 0; at < score.length; at++) if (score[at] !== other[at]) return score[at] > other[at];
    return false;
  }

  globalThis.bestMove = function bestMove(moves, scoreOf) {
    let best, highest;
    for (const move of moves) {
      const score = scoreOf(move);
      if (score === undefined || score === null || score !== score)
        throw new TypeError('a score must be a number or a list of numbers, not ' + score);
      if (best === undefined || (typeof score === 'object' ? isHigher(score, highest) : score > highest)) {
        best = move;
        highest = score;
      }
    }
    return best;
  };

  function show(value) {
    if (typeof value !== 'object' || value instanceof Error || value instanceof Promise) return String(value);
    try {
      return JSON.stringify(value instanceof Map || value instanceof Set ? [...value] : value);
    } catch {
      return String(value);
    }
  }

  const log = hostLog ? (...values) => hostLog(values.map(show).join(' ')) : () => {};
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log };
  Math.random = hostRandom;

  return function ask(chooseMove, description) {
    const all = new Int32Array(description), cats = [], moves = [];
    rows = all[0];
    columns = all[1];
    if (all[2]) measured = all;
    let at = 6;
    for (let cat = 0, count = all[3]; cat < count; ) cats[cat++] = { row: all[at++], column: all[at++] };
    for (let move = 0, end = all.length; at < end; at += ${ENTRY})
      moves[move++] = { from: cats[all[at + 1]], to: { row: all[at + 2], column: all[at + 3] } };
    const answer = chooseMove({ rows, columns, mouse: { row: all[4], column: all[5] }, cats, moves });
    const from = answer?.from, to = answer?.to;
    const isMove = from && to && isSquare(from) && isSquare(to);
    return isMove ? (from.row * columns + from.column) * ${SQUARES} + to.row * columns + to.column : show(answer);
  };
}`;
