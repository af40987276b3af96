// The JavaScript that runs in the sandbox before a player's script. It defines the helpers that
// docs/workshop.md describes. A call between the sandbox and its host is slow, so lists of squares
// cross as short strings, one character to a number.
import { CARDS } from './cards';

/** Added to each number in such a string, since a zero character would end it. */
export const ZERO = 32;
/** The squares of the largest board. */
export const SQUARES = 256;

/**
 * An expression for a function that takes the host's functions, and returns `ask`. That calls
 * `chooseMove` for `[rows, columns, mouse, ...cats]`, and gives `from * SQUARES + to`. An answer
 * that is not a move between two squares is given as text.
 */
export const SCRIPT_HELPERS = `(hostMeasures, hostPath, hostRandom, hostLog) => {
  const { fromCharCode } = String;
  let rows, columns;

  const numberOf = (square) => square.row * columns + square.column + ${ZERO};
  const isBelow = (number, end) => number === (number | 0) && number >= 0 && number < end;
  const isSquare = (square) => isBelow(square.row, rows) && isBelow(square.column, columns);
  const isAt = (square, other) => square.row === other.row && square.column === other.column;

  function squaresIn(text, first) {
    const squares = [];
    for (let at = first; at < text.length; at++) {
      const number = text.charCodeAt(at) - ${ZERO}, column = number % columns;
      squares.push({ row: (number - column) / columns, column });
    }
    return squares;
  }

  function textOf(position) {
    const cats = position?.cats;
    if (!cats) throw new TypeError('expected a position, such as the one that chooseMove gets');
    let text = fromCharCode(numberOf(position.mouse));
    for (let cat = 0; cat < cats.length; cat++) text += fromCharCode(numberOf(cats[cat]));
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
    const { from, to } = move, byMouse = isAt(from, position.mouse);
    const mouse = byMouse ? to : position.mouse, cats = position.cats.slice();
    if (!byMouse) {
      let at = 0;
      while (at < cats.length && !isAt(cats[at], from)) at++;
      if (at === cats.length) throw new TypeError('no piece stands where this move starts');
      for (const end = numberOf(to); at + 1 < cats.length && numberOf(cats[at + 1]) < end; at++) cats[at] = cats[at + 1];
      cats[at] = to;
    }
    let moves;
    return { rows, columns, mouse, cats, get moves() { return (moves ??= movesOf(mouse, cats, byMouse)); } };
  };

  globalThis.freePath = function freePath(position) {
    const path = hostPath(textOf(position));
    return path ? squaresIn(path, 1) : null;
  };

  // An object with a field for every card takes longer to make than a whole move should.
  class Measures {
    constructor(all, at) { this.all = all; this.at = at; }
    ${CARDS.map((card, index) => `get ${card}() { return this.all[this.at + ${index + 2}]; }`).join(' ')}
    toJSON() { return { ${CARDS.map((card) => `${card}: this.${card}`)} }; }
  }

  // The host measures all moves of a position at once. A script may have changed a position since.
  let measured = [], measures;
  function isMeasured({ mouse, cats }) {
    if (measured.length !== cats.length + 1 || measured[0] !== mouse.row * columns + mouse.column) return false;
    for (let at = 0; at < cats.length; at++) if (measured[at + 1] !== cats[at].row * columns + cats[at].column) return false;
    return true;
  }

  globalThis.measure = function measure(position, move) {
    if (!position?.cats || !move?.from) throw new TypeError('measure needs a position and a move');
    if (!isMeasured(position)) {
      measures = new Int16Array(hostMeasures(textOf(position)));
      measured = [position.mouse, ...position.cats].map((square) => square.row * columns + square.column);
    }
    const all = measures, from = move.from.row * columns + move.from.column, to = move.to.row * columns + move.to.column;
    for (let at = 0; at < all.length; at += ${CARDS.length + 2})
      if (all[at] === from && all[at + 1] === to) return new Measures(all, at);
    throw new TypeError('measure needs a legal move of the cats');
  };

  function isHigher(score, other) {
    if (typeof score !== 'object') return score > other;
    for (let at = 0; at < score.length; at++) if (score[at] !== other[at]) return score[at] > other[at];
    return false;
  }

  globalThis.bestMove = function bestMove(moves, scoreOf) {
    let best, highest;
    for (const move of moves) {
      const score = scoreOf(move);
      if (score === undefined || score === null || score !== score)
        throw new TypeError('a score must be a number or a list of numbers, not ' + score);
      if (best === undefined || isHigher(score, highest)) { best = move; highest = score; }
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

  return function ask(chooseMove, text) {
    rows = text.charCodeAt(0) - ${ZERO};
    columns = text.charCodeAt(1) - ${ZERO};
    const cats = squaresIn(text, 2), mouse = cats.shift();
    const answer = chooseMove({ rows, columns, mouse, cats, moves: movesOf(mouse, cats, true) });
    const from = answer?.from, to = answer?.to;
    const isMove = from && to && isSquare(from) && isSquare(to);
    return isMove ? (from.row * columns + from.column) * ${SQUARES} + to.row * columns + to.column : show(answer);
  };
}`;
