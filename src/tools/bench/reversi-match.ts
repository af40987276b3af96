// Plays each opening of a file, with both colours, against a git revision of this engine or a
// program that speaks GTP.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { usualSetup } from '../../engine/games';
import { makeMove, parseMove } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import BALANCED_OPENINGS from '../../engine/reversi/openings/balanced-openings.json';
import { reversi } from '../../engine/reversi/rules/rules';
import type { Move, Position } from '../../engine/core/types';
import { readOptions, refuse } from '../options';
import { describeMatch, loadSearcher, playForLead, type Contestant } from './reversi-measure';

function legalMove(position: Position, text: string): Move {
  const move = parseMove(position.size, text);
  if (!move || reversi.refusal(position, move)) throw new Error(`"${text}" is not a legal move.`);
  return move;
}

interface Opponent {
  readonly play: Contestant;
  /** These tell the opponent of a new game, of a move that it did not choose, and of the end. */
  restart?(): Promise<unknown>;
  hear?(position: Position, move: Move): Promise<unknown>;
  close?(): void;
}

function gtpOpponent(commandLine: string): Opponent {
  const child = spawn(commandLine, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  // A write to a program that has ended may fail: `ask` reports that when the output ends.
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(command: string): Promise<string> {
    child.stdin.write(`${command}\n`);
    for (;;) {
      const { done, value } = await lines.next();
      if (done) throw new Error(`The opponent stopped before answering "${command}".`);
      if (value.startsWith('?')) throw new Error(`The opponent refused "${command}": ${value}`);
      if (value.startsWith('=')) return value.slice(1).trim();
    }
  }
  return {
    play: async (position) => legalMove(position, await ask(`genmove ${position.turn}`)),
    restart: () => ask('clear_board'),
    hear: (position, move) => ask(`play ${position.turn} ${makeMove(position.size, move)}`),
    close: () => void child.stdin.end('quit\n'),
  };
}

async function playOpening(opponent: Opponent, opening: string): Promise<Position> {
  await opponent.restart?.();
  let position = reversi.start(usualSetup('reversi'));
  for (const text of opening.match(/\S\S/g) ?? []) {
    const move = legalMove(position, text);
    await opponent.hear?.(position, move);
    position = reversi.play(position, move);
  }
  return position;
}

export async function run(args: string[]): Promise<void> {
  const usual = { openings: '', games: 200, opponent: '', revision: '', depth: 6, time: 0 };
  const values = readOptions(args, usual);
  const name = values.opponent || values.revision;
  if (!name || values.games < 2) {
    refuse(
      'Options: (--revision REV | --opponent COMMAND) [--depth N | --time MS] [--openings FILE] [--games N]',
    );
  }
  const random = seededRandom(1);
  const openings = values.openings
    ? readFileSync(values.openings, 'utf8').trim().split('\n')
    : BALANCED_OPENINGS.map((text) => ({ text, place: random() }))
        .sort((a, b) => a.place - b.place)
        .map(({ text }) => text);
  const engine = await loadSearcher(values);
  const earlier = values.opponent ? null : await loadSearcher(values, name);
  const opponent: Opponent = earlier ? { play: (at) => earlier(at).move } : gtpOpponent(name);
  const player: Contestant = async (position) => {
    const { move } = engine(position);
    await opponent.hear?.(position, move);
    return move;
  };
  const leads: number[] = [];
  for (const opening of openings.slice(0, values.games / 2)) {
    for (const side of reversi.sides) {
      leads.push(
        await playForLead(await playOpening(opponent, opening), side, player, opponent.play),
      );
    }
    if (leads.length % 20 === 0)
      console.error(`After ${leads.length} games: ${describeMatch(leads)}`);
  }
  opponent.close?.();
  const limit = values.time ? `${values.time} ms a move` : `Depth ${values.depth}`;
  console.log(`${limit} against ${name}: ${describeMatch(leads)}`);
}
