// Reads a zip by its central directory, the only part that says for sure where a file ends.
import { crc32 } from '@exodus/bytes/crc.js';
import { Inflate, strFromU8 } from 'fflate';
import { fail, ok, type Result } from '../core/result';

/** A file is unpacked in chunks of this size. Deflate can make at most about 4 MB of one. */
const CHUNK_BYTES = 4096;
/** Folders, hidden files, and office documents, which are zips themselves but hold no records. */
const SKIPPED = /\/$|(?:^|\/)(?:\.[^/]*$|__MACOSX\/)|\.(?:docx|xlsx|pptx|od[tsp]|pages|numbers)$/i;
const DIRECTORY_END = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const ZIP64_LOCATOR = 0x07064b50;
/** The value of a field whose real value is in the Zip64 extension. */
const IN_ZIP64 = 0xffffffff;
const STORED = 0;

interface Member {
  readonly name: string;
  readonly content: Uint8Array;
}

interface Entry {
  readonly name: string;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

/** Throws where an offset points outside the zip. */
function* entriesOf(zip: Uint8Array): Generator<Entry> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => u32(at) + 2 ** 32 * u32(at + 4);
  let end = zip.length - 22;
  while (u32(end) !== DIRECTORY_END) end--;
  const end64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR && u64(end - 12);
  let [count, at] = end64 ? [u64(end64 + 32), u64(end64 + 48)] : [u16(end + 10), u32(end + 16)];
  for (; count > 0; count--) {
    if (u32(at) !== DIRECTORY_ENTRY) throw new RangeError('The directory is damaged.');
    const nameEnd = at + 46 + u16(at + 28);
    let extra = nameEnd;
    const fields = [u32(at + 24), u32(at + 20), u32(at + 42)];
    while (fields.includes(IN_ZIP64) && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    const [size, packedSize, header] = fields.map((field) =>
      field === IN_ZIP64 ? u64((extra += 8) - 4) : field,
    );
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    const name = strFromU8(zip.subarray(at + 46, nameEnd));
    const packed = zip.subarray(start, start + packedSize);
    yield { name, method: u16(at + 10), checksum: u32(at + 16), size, packed };
    at = nameEnd + u16(at + 30) + u16(at + 32);
  }
}

/** Unpacks chunk by chunk, and throws as soon as the file outgrows its stated size. */
function inflate({ packed, size }: Entry): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES)
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  return bytes.subarray(0, filled);
}

/** The files in a zip, if together they take no more than `room` bytes. */
export function unpack(zip: Uint8Array, room: number): Result<Member[], 'tooLarge' | 'badZip'> {
  try {
    const entries = [...entriesOf(zip)].filter(({ name }) => !SKIPPED.test(name));
    if (entries.reduce((sum, { size }) => sum + size, 0) > room) return fail('tooLarge');
    // Entries that overlap would have the same bytes unpacked again and again.
    if (entries.reduce((sum, { packed }) => sum + packed.length, 0) > zip.length)
      return fail('badZip');
    const members = [];
    for (const entry of entries) {
      const content = entry.method === STORED ? entry.packed : inflate(entry);
      if (content.length !== entry.size || crc32(content) !== entry.checksum) return fail('badZip');
      members.push({ name: entry.name, content });
    }
    return ok(members);
  } catch {
    return fail('badZip');
  }
}
