/** UTF-16 without a byte-order mark shows itself by the zero half of each Latin letter. */
function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const sample = bytes.subarray(0, 400);
  sample.forEach((byte, at) => (zeros[at % 2] += byte === 0 ? 1 : 0));
  if (Math.max(...zeros) <= sample.length / 4) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Walks through a text line by line, without holding millions of lines at once. */
export class TextCursor {
  /** The number of the line last taken. */
  number = 0;
  private at = 0;
  private readonly lineBreak = /\r{0,2}\n|[\r\u2028\u2029]|$/g;

  constructor(private readonly text: string) {}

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
