import { lastPosition } from '../../core/rules';
import { DEFAULT_SIZE, makeMove, makeSize, sameSize } from '../../core/notation';
import type { Tags, Writer } from '../../records/format';
import { recordedResult, resultTags } from '../../records/tags';
import { endNode, mainGame, type Branch, type Node, type Tree } from '../../core/tree';
import { countPieces, type Game, type Size } from '../../core/types';
import { makeBoardLine } from '../rules/board-line';
import { reversi } from '../rules/rules';
import { isSetupTag, MOVE_TAGS, ROSTER } from './pgn';

/** The export format keeps a line of moves under 80 characters. */
const LINE_LENGTH = 79;
/** A line ends only at a single space, and not before what would mean something at a line's start. */
const BREAK = /(?<=\S) (?![\s%>[])/;
const DATE = /^(\d{4}|\?{4})(?:[-./](\d\d?|\?\?)(?:[-./](\d\d?|\?\?))?)?(?![-./]?\d)(.*)$/s;
/** What would end a comment, be lost from it, or be taken for an escape. */
const UNSAFE_IN_COMMENT = /[{}\p{Cc}\p{Cs}\u2028\u2029]|^\s|\s$|&(?=#\d)/gu;

/** The final count, with the empty squares given to the winner. */
function finalScore(game: Game): string | undefined {
  const position = lastPosition(reversi, game);
  if (!reversi.outcome(position)) return undefined;
  const squares = position.cells.length;
  const [black, white] = reversi.sides.map((side) => countPieces(position, side));
  const score = black > white ? squares - white : black < white ? black : squares / 2;
  return `${score}-${squares - score}`;
}

/** The tags with the game's result: a resignation or a loss on time, or else what the board shows. */
export function withResult(game: Game, tags: Tags): Tags {
  const recorded = recordedResult(reversi, tags);
  if (recorded?.by) return { ...tags, ...resultTags(reversi, recorded) };
  const score = finalScore(game);
  return score ? { ...tags, Result: score } : tags;
}

function makeTag(name: string, value: string): string {
  return `[${name} "${value.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/["\\]/g, '\\$&')}"]`;
}

function makeComment({ comment }: Node): string {
  return comment
    ? ` {${comment.replace(UNSAFE_IN_COMMENT, (sign) => `&#${sign.charCodeAt(0)};`)}}`
    : '';
}

/** A move with its number. The second of a pair needs that only after an interruption. */
function makeNumbered(size: Size, branch: Branch, ply: number, isInterrupted: boolean): string {
  const number = ply % 2 === 0 ? `${ply / 2 + 1}. ` : isInterrupted ? `${(ply + 1) / 2}... ` : '';
  return `${number}${makeMove(size, branch.move).toUpperCase()}${makeComment(branch)}`;
}

/** All that follows a node, with a space in front of each move. */
function makeSequel(size: Size, from: Node, firstPly: number): string {
  let text = '';
  let isInterrupted = from.comment !== undefined;
  for (let node = from, ply = firstPly; node.branches.length > 0; ply++) {
    const [main, ...others] = node.branches;
    text += ` ${makeNumbered(size, main, ply, isInterrupted)}`;
    for (const other of others)
      text += ` (${makeNumbered(size, other, ply, true)}${makeSequel(size, other, ply + 1)})`;
    isInterrupted = others.length > 0 || main.comment !== undefined;
    node = main;
  }
  return text;
}

/** PGN has no variation after the last move, so moves past the game's end follow a repeat of that move. */
function withEndRepeated(tree: Tree): Node {
  const end = endNode(tree);
  const split = <N extends Node>(node: N): N => ({
    ...node,
    branches: node.branches.flatMap((branch, index) => {
      if (index > 0) return branch;
      if (branch !== end) return split(branch);
      return [
        { ...branch, branches: [] },
        { ...branch, comment: undefined },
      ];
    }),
  });
  return end?.branches[0] ? split(tree) : tree;
}

function wrapped(text: string): string {
  const [first, ...words] = text.split(BREAK);
  const lines = [first];
  for (const word of words)
    if (lines[lines.length - 1].length + word.length < LINE_LENGTH)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  return lines.join('\n');
}

/** The date as `2026.03.01` or `2026.??.??`. One that says more, or is unclear, is also kept as it was. */
function dateTags(given: string): Tags {
  const [, year = '????', month = '??', day = '??', more = given] = DATE.exec(given) ?? [];
  const dotted = [year, month, day].map((part) => part.padStart(2, '0')).join('.');
  return { Date: dotted, ...(more && { DateText: given }) };
}

/** Writes PGN's export format: the seven tags, the others in ASCII order, then the wrapped moves. */
export function makePgn(tree: Tree, given: Tags): string {
  const { size, first, cells } = tree.setup;
  const known = withResult(mainGame(tree), given);
  const result = recordedResult(reversi, known);
  const isWritable = ([name]: [string, string]): boolean =>
    /^[a-z]\w{0,39}$/i.test(name) && !isSetupTag(name) && !MOVE_TAGS.includes(name);
  const tags: Tags = {
    ...ROSTER,
    ...Object.fromEntries(Object.entries(known).filter(isWritable)),
    ...dateTags(known.Date ?? ''),
    Result: result ? resultTags(reversi, result).Result : ROSTER.Result,
    ...(cells && { SetUp: '1', FEN: makeBoardLine({ cells, turn: first }) }),
    ...(!sameSize(size, DEFAULT_SIZE) && { Size: makeSize(size) }),
    ...(first !== reversi.sides[0] && { First: first }),
  };
  const names = new Set([...Object.keys(ROSTER), ...Object.keys(tags).sort()]);
  const moves =
    `${makeComment(tree)}${makeSequel(size, withEndRepeated(tree), 0)} ${tags.Result}`.slice(1);
  return `${[...names].map((name) => makeTag(name, tags[name])).join('\n')}\n\n${wrapped(moves)}\n\n`;
}

export const PGN_WRITER: Writer = { id: 'pgn', extension: 'pgn', make: makePgn };
