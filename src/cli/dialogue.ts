import type { Terminal } from './terminal';

/** Thrown out of any question by `quit` or the end of input. */
export class Quit extends Error {}

const QUIT_WORDS = ['quit', 'q', 'exit'];

export class Dialogue {
  private kept: string | undefined;

  constructor(private readonly terminal: Terminal) {}

  say(text: string): Promise<void> {
    return this.terminal.write(`${text}\n`);
  }

  /** The answer, trimmed and in lower case. */
  async ask(question: string): Promise<string> {
    await this.terminal.write(question);
    const answer = this.kept ?? (await this.terminal.readLine())?.trim().toLowerCase();
    this.kept = undefined;
    if (answer === undefined || QUIT_WORDS.includes(answer)) throw new Quit();
    return answer;
  }

  /** Asks until `parse` accepts. An empty answer means `usual`, and so does going straight to a move. */
  async choose<T>(
    question: string,
    usual: T,
    parse: (answer: string) => T | null | undefined,
    complaint: string,
  ): Promise<T> {
    for (;;) {
      const answer = await this.ask(question);
      if (/^[a-p]\d/.test(answer)) this.kept = answer;
      const choice = answer === '' || this.kept ? usual : parse(answer);
      if (choice) return choice;
      await this.say(complaint);
    }
  }
}
