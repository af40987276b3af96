/** Walks through a text line by line, without holding millions of lines at once. */
export class TextCursor {
  /** The number of the line last taken. */
  number = 0;
  /** Where the next line starts. */
  at = 0;
  private readonly lineBreak = /\r{0,2}\n|[\r\u2028\u2029]|$/g;

  constructor(private readonly text: string) {}

  /** How much has been taken, from 0 to 1. */
  get fraction(): number {
    return this.at / this.text.length;
  }

  /** The next line, or null at the end. */
  peek(): string | null {
    if (this.at >= this.text.length) return null;
    this.lineBreak.lastIndex = this.at;
    return this.text.slice(this.at, this.lineBreak.exec(this.text)?.index);
  }

  take(): string | null {
    const line = this.peek();
    if (line === null) return null;
    this.at = this.lineBreak.lastIndex;
    this.number++;
    return line;
  }
}
