import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { reversi } from '../rules/rules';
import { usualSetup } from '../../core/rules';
import { entryOf, type Reader, type RecordEntry, type Source } from '../../records/format';
import { playTokens, startReplay } from '../../records/replay';
import type { Token } from '../../records/scan';
import { fail, ok } from '../../core/result';
import type { Move } from '../../core/types';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
const MOVES_OFFSET = 8;
const PLAYER_BYTES = 20;
const TOURNAMENT_BYTES = 26;

/** The header opens with a century, year, month and day, then a count far below 2²⁴. No text does. */
function isWthor(bytes: Uint8Array): boolean {
  const [century, , month, day] = bytes;
  const isDated = [0, 19, 20, 21].includes(century) && month <= 12 && day <= 31;
  return isDated && bytes[7] === 0 && bytes.subarray(0, HEADER_BYTES).some((byte) => byte !== 0);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The bytes that one name takes, if this is a file of names: it counts those, and no games. */
function nameBytes(bytes: Uint8Array): number | undefined {
  if (bytes.length < HEADER_BYTES || !isWthor(bytes) || bytes[13] === 1) return undefined;
  const count = viewOf(bytes).getUint16(8, true);
  if (count === 0 || viewOf(bytes).getUint32(4, true) !== 0) return undefined;
  return bytes.length >= HEADER_BYTES + count * TOURNAMENT_BYTES ? TOURNAMENT_BYTES : PLAYER_BYTES;
}

/** Gives an id's name if a file has it, and else the id. */
function namesIn(files: readonly Uint8Array[], width: number): (id: number) => string {
  // Names are only ever added, so of several years' lists the longest has them all.
  const [file = new Uint8Array()] = files
    .filter((bytes) => nameBytes(bytes) === width)
    .sort((a, b) => b.length - a.length);
  const names = new Map<number, string>();
  return (id) => {
    let name = names.get(id);
    if (name === undefined) {
      const at = HEADER_BYTES + id * width;
      const [written] = legacyHookDecode(file.subarray(at, at + width), 'windows-1252').split('\0');
      names.set(id, (name = written.trim() || `#${id}`));
    }
    return name;
  };
}

/** A column digit of 0 is read as the tenth column, which the replay finds off the board. */
function tokenOf(byte: number): Token {
  return 100 * ((byte + 9) % 10) + Math.floor(byte / 10);
}

/** A move's byte is 10 × row + column, so it indexes a board with a border. */
const NEIGHBOURS = [-11, -10, -9, -1, 1, 9, 10, 11];
const SQUARES = Array.from({ length: 64 }, (_, square) => 10 * (square >> 3) + (square & 7) + 11);
const MOVES: (Move | undefined)[] = Array.from({ length: 256 }, (_, byte) =>
  SQUARES.includes(byte) ? { from: null, to: SQUARES.indexOf(byte) } : undefined,
);

/** Whether `side` (1 or -1) outflanks anything from the square. If so, and asked to, flips it. */
function outflanks(board: Int8Array, square: number, side: number, flips: boolean): boolean {
  let found = false;
  for (let direction = 0; direction < 8; direction++) {
    const offset = NEIGHBOURS[direction];
    let at = square + offset;
    if (board[at] !== -side) continue;
    while (board[at] === -side) at += offset;
    if (board[at] !== side) continue;
    found = true;
    if (flips) for (at -= offset; at !== square; at -= offset) board[at] = side;
  }
  return found;
}

/** The moves, if all are legal. Far quicker than the rules, which are left to say what is wrong. */
function legalMovesIn(written: Uint8Array, board: Int8Array): Move[] | null {
  board.fill(0);
  board[45] = board[54] = 1;
  board[44] = board[55] = -1;
  const moves = [];
  for (let at = 0, side = 1; at < written.length; at++, side = -side) {
    const square = written[at];
    const move = MOVES[square];
    if (!move || board[square] !== 0) return null;
    if (!outflanks(board, square, side, true)) {
      for (const other of SQUARES)
        if (!board[other] && outflanks(board, other, side, false)) return null;
      side = -side;
      if (!outflanks(board, square, side, true)) return null;
    }
    board[square] = side;
    moves.push(move);
  }
  return moves;
}

function* readWthor({ bytes, alongside, reached }: Source): Generator<RecordEntry> {
  if (bytes.length < HEADER_BYTES) return yield fail({ code: 'truncated' });
  if (bytes[13] === 1) return yield fail({ code: 'solitaires' });
  if (nameBytes(bytes)) return yield fail({ code: 'nameFile' });
  const view = viewOf(bytes);
  const count = view.getUint32(4, true);
  const year = view.getUint16(10, true);
  const width = bytes[12] || 8;
  if (width !== 8) return yield fail({ code: 'otherGame', text: `WTHOR ${width}x${width}` });

  const [player, tournament] = [PLAYER_BYTES, TOURNAMENT_BYTES].map((size) =>
    namesIn(alongside, size),
  );
  const start = startReplay(reversi, usualSetup(reversi));
  const board = new Int8Array(100);
  // Games beyond the stated count are read too, so a wrong count cannot hide any.
  const end = Math.max(bytes.length, HEADER_BYTES + count * GAME_BYTES);
  for (let at = HEADER_BYTES; at < end; at += GAME_BYTES) {
    if (at + GAME_BYTES > bytes.length) return yield fail({ code: 'truncated' });
    reached(at / bytes.length);
    const tags: Record<string, string> = { Event: tournament(view.getUint16(at, true)) };
    if (year > 0) tags.Date = String(year);
    tags.Black = player(view.getUint16(at + 2, true));
    tags.White = player(view.getUint16(at + 4, true));
    const blackDiscs = bytes[at + 6];
    if (blackDiscs <= 64) tags.Result = `${blackDiscs}-${64 - blackDiscs}`;
    const padded = bytes.subarray(at + MOVES_OFFSET, at + GAME_BYTES);
    const written = padded.subarray(0, padded.findLastIndex((byte) => byte !== 0) + 1);
    const moves = legalMovesIn(written, board);
    yield moves
      ? ok({ game: { setup: start.setup, moves }, tags })
      : entryOf(playTokens(start, { tokens: Array.from(written, tokenOf) }), tags);
  }
}

export const WTHOR: Reader = {
  find: ({ bytes }) => (isWthor(bytes) ? 0 : -1),
  read: readWthor,
  count: ({ bytes }) =>
    nameBytes(bytes) || bytes[13] === 1 ? 0 : Math.floor(bytes.length / GAME_BYTES),
};
