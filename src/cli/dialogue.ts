import type { Terminal } from './terminal';

/** Thrown out of any question by `quit` or the end of input. */
export class Quit extends Error {}

const QUIT_WORDS = ['quit', 'q', 'exit'];

export class Dialogue {
  /** A move typed in answer to a set-up question, which is kept for the first turn. */
  private earlyMove: string | undefined;

  constructor(private readonly terminal: Terminal) {}

  say(text: string): Promise<void> {
    return this.terminal.write(`${text}\n`);
  }

  /** Asks a question, and gives the answer trimmed and in lower case. */
  async ask(question: string): Promise<string> {
    await this.terminal.write(question);
    const answer = this.earlyMove ?? (await this.terminal.readLine())?.trim().toLowerCase();
    this.earlyMove = undefined;
    if (answer === undefined || QUIT_WORDS.includes(answer)) throw new Quit();
    return answer;
  }

  /** Asks until `parse` accepts the answer. An empty answer, or a move, chooses `usual`. */
  async choose<T>(
    question: string,
    usual: T,
    parse: (answer: string) => T | null | undefined,
    complaint: string,
  ): Promise<T> {
    for (;;) {
      const answer = await this.ask(question);
      if (/^[a-p]\d/.test(answer)) this.earlyMove = answer;
      const choice = answer === '' || this.earlyMove ? usual : parse(answer);
      if (choice) return choice;
      await this.say(complaint);
    }
  }
}
