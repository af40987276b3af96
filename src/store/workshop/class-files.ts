// Reads the files that a class has handed in.
import { DESIGN_FILE, readDesignFile } from '../../engine/cat-and-mouse/workshop/design-file';
import { MAX_FILE_BYTES } from '../../engine/cat-and-mouse/workshop/rule-file';
import type { App } from '../app';
import { goTo } from '../navigation';
import type { Action } from '../state';
import { changeWorkshop } from './change';
import type { Submission } from './state';

export const ZIP_FILE = /\.zip$/i;
export const MAX_SUBMISSIONS = 500;
export const MAX_ZIP_MEGABYTES = 50;

function submissionOf(name: string, bytes: Uint8Array): Submission {
  if (!DESIGN_FILE.test(name)) return { name, problem: { code: 'otherFile' } };
  const design = readDesignFile(name, bytes);
  return design.ok ? { name, design: design.value } : { name, problem: design.error };
}

/** Reads a file up to just past `limit`, which is enough to refuse it. */
export async function bytesOf(file: Blob, limit = MAX_FILE_BYTES): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

async function submissionsIn(file: File): Promise<Submission[]> {
  const { name } = file;
  if (!ZIP_FILE.test(name)) return [submissionOf(name, await bytesOf(file))];
  const room = MAX_ZIP_MEGABYTES * 1e6;
  if (file.size > room) return [{ name, problem: { code: 'largeZip' } }];
  const members = (await import('../../engine/records/zip')).unpack(
    await bytesOf(file, room),
    room,
  );
  if (!members.ok)
    return [{ name, problem: { code: members.error === 'badZip' ? 'badZip' : 'largeZip' } }];
  if (members.value.length === 0) return [{ name, problem: { code: 'badZip' } }];
  return members.value.map((member) => submissionOf(member.name, member.content));
}

/** Adds the files to the table, on the board that it was begun for. */
export async function markFiles(app: App, files: readonly File[]): Promise<void> {
  await goTo(app, async (): Promise<Action> => {
    // A dropped folder, or a file that has moved, cannot be read.
    const read = (file: File): Promise<Submission[]> =>
      submissionsIn(file).catch((error: unknown) => {
        if (!(error instanceof DOMException)) throw error;
        return [{ name: file.name, problem: { code: 'otherFile' } }];
      });
    const added = (await Promise.all(files.map(read))).flat();
    return (state, { newId }) =>
      changeWorkshop(state, ({ size, classList }) => {
        const submissions = [...(classList?.submissions ?? []), ...added];
        return {
          showsClass: true,
          showsTestGame: false,
          ...(submissions.length > MAX_SUBMISSIONS
            ? { problem: { code: 'tooManyFiles' } }
            : { problem: null, classList: { key: newId(), size, ...classList, submissions } }),
        };
      });
  });
}
