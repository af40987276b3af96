import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linesOf, MAX_LINE_LENGTH } from './terminal';

const read = (chunks: string[]) => Readable.from(linesOf(Readable.from(chunks))).toArray();

it('finds the same lines wherever the input is cut', async () => {
  const chunk = fc.string({ unit: fc.constantFrom('a', '\r', '\n'), minLength: 1 });
  const property = fc.asyncProperty(fc.array(chunk), async (chunks) => {
    const lines = chunks.join('').split(/\r\n|\r|\n/);
    expect(await read(chunks)).toEqual(lines.at(-1) ? lines : lines.slice(0, -1));
  });
  await fc.assert(property, { seed: 1 });
});

it('keeps a line at the limit, and cuts a longer one just past it', async () => {
  const full = 'a'.repeat(MAX_LINE_LENGTH);
  const lines = await read([full, '\n', full, full, full, '\nb']);
  expect(lines.map((line) => line.length)).toEqual([MAX_LINE_LENGTH, MAX_LINE_LENGTH + 1, 1]);
});
