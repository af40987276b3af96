import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { usualSetup } from '../../games';
import { entryOf, type Reader, type RecordEntry, type Source } from '../../records/format';
import { playTokens, startReplay } from '../../records/replay';
import type { Token } from '../../records/scan';
import { fail } from '../../result';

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
  const file = files.find((bytes) => nameBytes(bytes) === width) ?? new Uint8Array();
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

function tokensAt(bytes: Uint8Array, from: number, to: number): Token[] {
  let end = to;
  while (end > from && bytes[end - 1] === 0) end--;
  const tokens = [];
  // A column digit of 0 is read as the tenth column, which the replay finds off the board.
  for (let at = from; at < end; at++)
    tokens.push(100 * ((bytes[at] + 9) % 10) + Math.floor(bytes[at] / 10));
  return tokens;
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
  const start = startReplay(usualSetup('reversi'));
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
    yield entryOf(
      playTokens(start, { tokens: tokensAt(bytes, at + MOVES_OFFSET, at + GAME_BYTES) }),
      tags,
    );
  }
}

export const WTHOR: Reader = {
  find: ({ bytes }) => (isWthor(bytes) ? 0 : -1),
  read: readWthor,
  count: ({ bytes }) =>
    nameBytes(bytes) || bytes[13] === 1 ? 0 : Math.floor(bytes.length / GAME_BYTES),
};
