import { lastPosition } from '../../core/rules';
import { DEFAULT_SIZE, makeMove, makeSize, sameSize } from '../../core/notation';
import type { Tags, Writer } from '../../records/format';
import { recordedResult, resultTags } from '../../records/tags';
import { endNode, mainGame, type Branch, type Node, type Tree } from '../../core/tree';
import { countPieces, type Game, type Size } from '../../core/types';
import { makeBoardLine } from '../rules/board-line';
import { reversi } from '../rules/rules';
import { isSetupTag, ROSTER } from './pgn';

const RESULT = /^(?:\d{1,3}-\d{1,3}|1\/2-1\/2)$/;
/** What would end a comment, be lost from it, or be taken for an escape. */
const UNSAFE_IN_COMMENT = /[}\p{Cc}\p{Cs}\u2028\u2029]|^\s|\s$|&(?=#\d)/gu;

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

function makeTag([name, value]: readonly [string, string]): string {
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

/** All that follows a node. The main game has a line for each pair, and a variation starts its own. */
function makeSequel(size: Size, from: Node, firstPly: number, depth: number): string {
  let text = '';
  let isInterrupted = from.comment !== undefined;
  for (let node = from, ply = firstPly; node.branches.length > 0; ply++) {
    const [main, ...others] = node.branches;
    const breaks = text.endsWith(')') || (depth === 0 && ply % 2 === 0);
    text += `${breaks ? `\n${' '.repeat(depth)}` : ' '}${makeNumbered(size, main, ply, isInterrupted)}`;
    for (const other of others) {
      const moves =
        makeNumbered(size, other, ply, true) + makeSequel(size, other, ply + 1, depth + 1);
      text += `\n${' '.repeat(depth + 1)}(${moves})`;
    }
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

export function makePgn(tree: Tree, given: Tags): string {
  const { size, first, cells } = tree.setup;
  const tags = new Map(ROSTER.map((name) => [name, name === 'Result' ? '*' : '?']));
  for (const [name, value] of Object.entries(withResult(mainGame(tree), given))) {
    if (/^[a-z]\w{0,39}$/i.test(name) && !isSetupTag(name)) tags.set(name, value);
  }
  if (cells) tags.set('FEN', makeBoardLine({ cells, turn: first }));
  if (!sameSize(size, DEFAULT_SIZE)) tags.set('Size', makeSize(size));
  if (first !== reversi.sides[0]) tags.set('First', first);

  const result = tags.get('Result') ?? '';
  const moves =
    makeComment(tree).replace(' ', '\n') + makeSequel(size, withEndRepeated(tree), 0, 0);
  return `${[...tags].map(makeTag).join('\n')}\n${moves}\n${RESULT.test(result) ? result : '*'}\n`;
}

export const PGN_WRITER: Writer = { id: 'pgn', extension: 'pgn', make: makePgn };
