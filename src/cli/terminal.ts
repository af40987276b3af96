/** All that a command may do with the terminal, so that tests can stand in for it. */
export interface Terminal {
  /** Standard input, a line at a time, as `linesOf` gives them. Null at its end. */
  readLine(): Promise<string | null>;
  /** Standard input as bytes. */
  readBytes(): AsyncIterable<Uint8Array>;
  /** Writes to standard output. Awaiting it makes the command wait for a slow reader. */
  write(text: string): Promise<void>;
  /** One line of standard error. */
  warn(line: string): void;
  /** Whether standard output is a screen, rather than a file or a pipe. */
  readonly isScreen?: boolean;
  /** Overwrites the progress line. Absent unless standard error is a screen. */
  readonly showProgress?: (line: string) => void;
}

/** Runs with the arguments after the command's name, and gives the exit code. */
export type Command = (args: string[], terminal: Terminal) => Promise<number>;

/** Escapes the characters that would move the cursor, change colours or reorder text. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const MAX_LINE_LENGTH: number = 1 << 20;

/**
 * Splits text at any kind of line end. A line over the limit is given as soon as that is clear, cut
 * to one character more than the limit, and the rest of it is dropped.
 */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let line: string | null = '';
  let endedInReturn = false;
  for await (const chunk of chunks) {
    const text: string = endedInReturn ? chunk.replace(/^\n/, '') : chunk;
    endedInReturn = chunk.endsWith('\r');
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        if (line !== null) yield line;
        line = '';
      }
      if (line === null) continue;
      line += piece;
      if (line.length > MAX_LINE_LENGTH) {
        yield line.slice(0, MAX_LINE_LENGTH + 1);
        line = null;
      }
    }
  }
  if (line) yield line;
}
