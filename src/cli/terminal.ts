/** All that a command may do with the terminal, so that tests can stand in for it. */
export interface Terminal {
  /** Standard input, a line at a time. Null at its end. */
  readLine(): Promise<string | null>;
  /** Standard input as bytes. */
  readBytes(): AsyncIterable<Uint8Array>;
  /** Standard output. Resolves once the text is on its way, so a slow reader holds the writer up. */
  write(text: string): Promise<void>;
  /** One line of standard error. */
  warn(line: string): void;
}

/** Runs with the arguments after the command's name, and gives the exit code. */
export type Command = (args: string[], terminal: Terminal) => Promise<number>;

/** Spells out the characters that would move the cursor, change colours or reorder text. */
export function harmless(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
