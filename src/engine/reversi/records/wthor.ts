import { usualSetup } from '../../games';
import { entryOf, type Reader, type RecordEntry, type Source } from '../../records/format';
import { playTokens, startReplay } from '../../records/replay';
import type { Token } from '../../records/scan';
import { fail } from '../../result';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
const MOVES_OFFSET = 8;

/** The header opens with a century, year, month and day, then a count far below 2²⁴. No text does. */
function isWthor(bytes: Uint8Array): boolean {
  const [century, , month, day] = bytes;
  const isDated = [0, 19, 20, 21].includes(century) && month <= 12 && day <= 31;
  return isDated && bytes[7] === 0 && bytes.subarray(0, HEADER_BYTES).some((byte) => byte !== 0);
}

function tokensOf(moves: Uint8Array): Token[] {
  const length = moves.findLastIndex((byte) => byte !== 0) + 1;
  // A column digit of 0 is read as the tenth column, which the replay finds off the board.
  return Array.from(
    moves.subarray(0, length),
    (byte) => 100 * ((byte + 9) % 10) + Math.floor(byte / 10),
  );
}

function* readWthor({ bytes }: Source): Generator<RecordEntry> {
  if (bytes.length < HEADER_BYTES) return yield fail({ code: 'truncated' });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const count = view.getUint32(4, true);
  const year = view.getUint16(10, true);
  const width = bytes[12] || 8;
  if (width !== 8) return yield fail({ code: 'otherGame', text: `WTHOR ${width}x${width}` });

  const start = startReplay(usualSetup('reversi'));
  // Games beyond the stated count are read too, so a wrong count cannot hide any.
  const end = Math.max(bytes.length, HEADER_BYTES + count * GAME_BYTES);
  for (let at = HEADER_BYTES; at < end; at += GAME_BYTES) {
    if (at + GAME_BYTES > bytes.length) return yield fail({ code: 'truncated' });
    const id = (field: number): string => `#${view.getUint16(at + 2 * field, true)}`;
    const blackDiscs = bytes[at + 6];
    yield entryOf(playTokens(start, tokensOf(bytes.subarray(at + MOVES_OFFSET, at + GAME_BYTES))), {
      Event: id(0),
      ...(year > 0 && { Date: String(year) }),
      Black: id(1),
      White: id(2),
      ...(blackDiscs <= 64 && { Result: `${blackDiscs}-${64 - blackDiscs}` }),
    });
  }
}

export const WTHOR: Reader = { find: ({ bytes }) => (isWthor(bytes) ? 0 : -1), read: readWthor };
