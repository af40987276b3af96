// Turns what the user picked into plain files, within a limit on their size.
import type { Problem } from '../core/problem';
import { fail, ok, type Result } from '../core/result';
import { MAX_INPUT_BYTES, tooLarge, type Content, type Input } from './format';
import { shortened } from './tags';

export interface File extends Input {
  /** How many zips the file is nested in. A zipped file without games is skipped silently. */
  readonly depth: number;
}

/** Zips may nest this deep, as in an archive that holds a zip for each year. */
const MAX_ZIP_DEPTH = 2;
const MAX_NAMES_LENGTH = 100;

function isZip(content: Content): content is Uint8Array {
  return content[0] === 0x50 && content[1] === 0x4b && [3, 5].includes(Number(content[2]));
}

function sizeOf({ content }: Input): number {
  const isCounted = typeof content !== 'string' || content.length > MAX_INPUT_BYTES;
  return isCounted ? content.length : new TextEncoder().encode(content).length;
}

/** Replaces each zip by its files. Together they may take `maxBytes`. */
export async function unpackAll(
  inputs: readonly Input[],
  maxBytes = MAX_INPUT_BYTES,
): Promise<Result<File[], Problem>> {
  let room = inputs.reduce((left, input) => left - sizeOf(input), maxBytes);
  if (room < 0) return fail(tooLarge(maxBytes));
  const files: File[] = [];
  const waiting = inputs.map((input): File => ({ depth: 0, ...input })).reverse();
  for (let file; (file = waiting.pop());) {
    if (!isZip(file.content)) {
      files.push(file);
      continue;
    }
    const badZip: Problem = {
      code: 'badZip',
      ...(inputs.length + file.depth > 1 && nameOf([file])),
    };
    if (file.depth === MAX_ZIP_DEPTH) return fail(badZip);
    room += file.content.length;
    const members = (await import('./zip')).unpack(file.content, room);
    if (!members.ok) return fail(members.error === 'tooLarge' ? tooLarge(maxBytes) : badZip);
    for (const member of members.value.reverse()) {
      waiting.push({ ...member, depth: file.depth + 1 });
      room -= member.content.length;
    }
  }
  return ok(files);
}

export function nameOf(files: readonly Input[]): Pick<Problem, 'file'> {
  const names = files.flatMap(({ name }) => name ?? []).join(', ');
  return names ? { file: shortened(names, MAX_NAMES_LENGTH) } : {};
}
