import fc from 'fast-check';
import { positionsOf, GAMES, usualSetup } from '../../games';
import { makeColumn, makeMove } from '../../core/notation';
import { pick, seededRandom } from '../../core/random';
import { makeMark } from '../../reversi/rules/board-line';
import type { Branch, Node, Tree } from '../../core/tree';
import type { Cell, Game, Setup } from '../../core/types';
import type { Content, GameRecord, RecordEntry } from '../format';
import { makeMoveList } from '../../library/records';
import type { Problem } from '../../core/problem';
import { readRecords } from '../read';

/** The shortest game with a pass: black has no ninth move, and white plays e3. */
export const WITH_PASS = 'd3c3b3b2f5a3a1c1e3';
/** The shortest whole game: black takes every disc. */
export const WIPE_OUT = 'd3c3b3d2e1d6d7e3f4';

export function randomGame(setup: Setup, seed: number, length = Infinity): Game {
  const rules = GAMES[setup.game];
  const random = seededRandom(seed);
  const moves = [];
  for (let position = rules.start(setup); moves.length < length && !rules.outcome(position);) {
    const move = pick(rules.legalMoves(position), random);
    moves.push(move);
    position = rules.play(position, move);
  }
  return { setup, moves };
}

const reversiSetups = fc.constantFrom(...GAMES.reversi.sizes).chain((size) => {
  const length = size.rows * size.columns;
  const cell = fc.constantFrom<Cell>('black', 'white', null);
  const fields = {
    game: fc.constant('reversi' as const),
    size: fc.constant(size),
    first: fc.constantFrom(...GAMES.reversi.firstMovers),
  };
  const cells = fc.array(cell, { minLength: length, maxLength: length });
  return fc.oneof(fc.record(fields), fc.record({ ...fields, cells }));
});

function gamesFrom(setups: fc.Arbitrary<Setup>): fc.Arbitrary<Game> {
  const length = fc.oneof(fc.nat(3), fc.nat(60), fc.constant(Infinity));
  return fc.tuple(setups, fc.nat(), length).map((parts) => randomGame(...parts));
}

export const usualReversiGames = gamesFrom(fc.constant(usualSetup('reversi')));
export const reversiGames = fc.oneof(usualReversiGames, gamesFrom(reversiSetups));
export const anyGames = fc.oneof(
  reversiGames,
  gamesFrom(fc.constant(usualSetup('cat-and-mouse'))),
  gamesFrom(
    fc
      .constantFrom(...GAMES['cat-and-mouse'].sizes)
      .map((size) => usualSetup('cat-and-mouse', size)),
  ),
);

export function makeGgf(game: Game): string {
  const { size, first } = game.setup;
  const positions = positionsOf(game);
  const board = `${positions[0].cells.map(makeMark).join('')} ${makeMark(first)}`.replaceAll(
    'X',
    '*',
  );
  const moves = game.moves.map((move, index) => {
    const [mover, other] = positions[index].turn === 'black' ? 'BW' : 'WB';
    const pass = index > 0 && positions[index].turn === positions[index - 1].turn;
    return `${pass ? `${other}[PA]` : ''}${mover}[${makeMove(size, move)}/1.5/0.01]`;
  });
  return `1 (;GM[Othello]PB[A]PW[B]TY[${size.rows}]BO[${size.rows} ${board}]${moves.join('')};)\n`;
}

export function makeWthor(games: readonly Game[]): Uint8Array {
  const bytes = new Uint8Array(16 + 68 * games.length);
  bytes.set([20, 26, 1, 2, games.length & 255, games.length >> 8, 0, 0, 0, 0, 0xea, 0x07, 8]);
  games.forEach(({ moves }, index) => {
    const squares = moves.map(({ to }) => 10 * (to >> 3) + (to & 7) + 11);
    bytes.set([1, 0, 2, 0, 3, 0, 40, 40, ...squares], 16 + 68 * index);
  });
  return bytes;
}

export async function entriesIn(...inputs: Content[]): Promise<RecordEntry[]> {
  return [
    ...(await readRecords(
      GAMES,
      inputs.map((content) => ({ content })),
    )),
  ];
}

/** Each game of the inputs, or its problem. */
export async function gamesIn(...inputs: Content[]): Promise<(Game | Problem)[]> {
  return (await entriesIn(...inputs)).map((entry) => (entry.ok ? entry.value.game : entry.error));
}

/** Each game of the inputs as a move list, or its problem. */
export async function listsIn(...inputs: Content[]): Promise<(string | Problem)[]> {
  return (await gamesIn(...inputs)).map((game) => ('code' in game ? game : makeMoveList(game)));
}

/** The first record of the inputs, or its problem. */
export async function recordIn(...inputs: Content[]): Promise<GameRecord | Problem> {
  const [entry] = await entriesIn(...inputs);
  return entry.ok ? entry.value : entry.error;
}

/** A tree in short: `f5 {comment} (variation) d6`. */
export function outline({ setup, ...root }: Tree): string {
  const said = ({ comment }: Node): string[] => (comment ? [`{${comment}}`] : []);
  const named = (branch: Branch): string[] => [makeMove(setup.size, branch.move), ...said(branch)];
  const sequel = ({ branches: [main, ...others] }: Node): string[] => {
    if (!main) return [];
    const variations = others.map((other) => `(${[...named(other), ...sequel(other)].join(' ')})`);
    return [...named(main), ...variations, ...sequel(main)];
  };
  return [...said(root), ...sequel(root)].join(' ');
}

export function makeSgf(game: Game): string {
  const { size, first } = game.setup;
  const positions = positionsOf(game);
  const point = (square: number): string =>
    `[${makeColumn(square % size.columns)}${makeColumn(Math.floor(square / size.columns))}]`;
  const placed = (side: Cell): string =>
    positions[0].cells.map((cell, square) => (cell === side ? point(square) : '')).join('') || '[]';
  const letter = (side: Cell): string => (side === 'black' ? 'B' : 'W');
  const moves = game.moves.map(({ to }, at) => `;${letter(positions[at].turn)}${point(to)}`);
  const setup = `AB${placed('black')}AW${placed('white')}AE${placed(null)}PL[${letter(first)}]`;
  return `(;FF[4]GM[2]SZ[${size.rows}]${setup}${moves.join('')})\n`;
}

export function makeQuest({ setup, moves }: Game): string {
  const played = moves.map((move) => ({ t: 900, m: makeMove(setup.size, move) }));
  return `${JSON.stringify({ gtype: 'reversi', position: { moves: played } })}\n`;
}
