import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { fail, ok, type Result } from '../core/result';

/** A zip is unpacked in chunks of this size. Deflate can make at most about 4 MB of one. */
const CHUNK_BYTES = 4096;
const FOLDER_OR_HIDDEN = /\/$|(?:^|\/)(?:\.[^/]*$|__MACOSX\/)/;

interface Member {
  readonly name: string;
  readonly content: Uint8Array;
}

/** The sizes that the zip's directory states, by name. */
function statedSizes(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (!FOLDER_OR_HIDDEN.test(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Unpacks chunk by chunk, and throws as soon as a file outgrows its stated size. */
function inflate(zip: Uint8Array, sizes: Map<string, number>): Member[] {
  const files: Member[] = [];
  const unzip = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined) return;
    sizes.delete(file.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) files.push({ name: file.name, content: bytes });
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += CHUNK_BYTES)
    unzip.push(zip.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= zip.length);
  return files;
}

/** The files in a zip, if together they take no more than `room` bytes. */
export function unpack(zip: Uint8Array, room: number): Result<Member[], 'tooLarge' | 'badZip'> {
  try {
    const sizes = statedSizes(zip);
    const count = sizes.size;
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > room) return fail('tooLarge');
    const files = inflate(zip, sizes);
    return files.length === count ? ok(files) : fail('badZip');
  } catch {
    return fail('badZip');
  }
}
