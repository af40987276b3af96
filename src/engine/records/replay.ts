import type { Rules } from '../core/rules';
import { makeColumn, squareAt } from '../core/notation';
import { fail, ok, type Result } from '../core/result';
import type { Move, Position, Setup, Size, Square } from '../core/types';
import { excerpt, type Problem } from '../core/problem';
import { PASS, type Scan, type Token } from './scan';

/** A game read so far. Once it has a problem, further tokens change nothing. */
export interface Replay {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly moves: readonly Move[];
  readonly position: Position;
  /** Whether a side has just had to pass, which the record may or may not write. */
  readonly passed: boolean;
  readonly problem?: Problem;
}

/** One shared object for each distinct move, to save memory in files with millions of moves. */
const knownMoves = new Map<number, Move>();

function sharedMove(from: Square | null, to: Square): Move {
  const key = ((from ?? -1) + 1) * 1024 + to;
  let move = knownMoves.get(key);
  if (!move) knownMoves.set(key, (move = { from, to }));
  return move;
}

function squareOf(size: Size, token: Token): Square | null {
  return squareAt(size, (token % 100) - 1, Math.floor(token / 100));
}

function makeToken(token: Token): string {
  return token === PASS ? 'pass' : `${makeColumn(Math.floor(token / 100))}${token % 100}`;
}

export function startReplay(rules: Rules, setup: Setup): Replay {
  const position = rules.start(setup);
  return { rules, setup, moves: [], position, passed: position.turn !== setup.first };
}

export function isOver({ rules, position }: Replay): boolean {
  return rules.outcome(position) !== null;
}

/** The tokens to play, with any sides named for them and any unread text after them. */
type Written = Pick<Scan, 'tokens' | 'sides'> & { readonly rest?: string };

/** Plays the tokens through the rules. Unread text after them is a problem. */
export function playTokens(replay: Replay, { tokens: written, sides, rest = '' }: Written): Replay {
  if (replay.problem) return replay;
  const { rules, setup } = replay;
  // A game with moving pieces has no passes, so there `--` is just a dash between squares.
  const hasDashes = !rules.placesPieces && written.some((token) => token !== PASS);
  const tokens = hasDashes ? written.filter((token) => token !== PASS) : written;
  const width = rules.placesPieces ? 1 : 2;
  const moves = [...replay.moves];
  let { position, passed } = replay;
  const stop = (code: Problem['code'], text: string): Replay => {
    const problem = { code, move: moves.length + 1, text: excerpt(text) };
    return { rules, setup, moves, position, passed, problem };
  };

  for (let at = 0; at < tokens.length; at += width) {
    if (tokens[at] === PASS) {
      if (!passed && !rules.outcome(position)) return stop('badPass', 'pass');
      passed = false;
      continue;
    }
    if (at + width > tokens.length) return stop('unreadable', `${makeToken(tokens[at])} ${rest}`);
    const from = squareOf(setup.size, tokens[at]);
    const to = squareOf(setup.size, tokens[at + width - 1]);
    const move = from === null || to === null ? null : sharedMove(width > 1 ? from : null, to);
    const refusal = move && rules.refusal(position, move);
    const mover = position.turn;
    const isOthers = (sides?.[at] ?? mover) !== mover && refusal !== 'gameOver';
    if (!move || refusal || isOthers) {
      const text = tokens.slice(at, at + width).map(makeToken);
      return stop(isOthers ? 'wrongSide' : (refusal ?? 'offBoard'), text.join('-'));
    }
    position = rules.play(position, move);
    passed = position.turn === mover;
    moves.push(move);
  }
  return rest === '' ? { rules, setup, moves, position, passed } : stop('unreadable', rest);
}

export function movesOf({ moves, problem }: Replay): Result<Move[], Problem> {
  return problem ? fail(problem) : ok([...moves]);
}
