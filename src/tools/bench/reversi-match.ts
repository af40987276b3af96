// Plays each opening of a file, with both colours, against a git revision of this engine or a
// program that speaks GTP.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { usualSetup } from '../../engine/games';
import { makeMove, parseMove } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import BALANCED_OPENINGS from '../../engine/reversi/openings/balanced-openings.json';
import { reversi } from '../../engine/reversi/rules/rules';
import type { Move, Position } from '../../engine/core/types';
import { startGtp } from './reversi-gtp';
import {
  describeLimit,
  describeMatch,
  loadSearcher,
  parseLimit,
  playOut,
  refuse,
  type Limit,
  type Contestant,
} from './reversi-measure';

function legalMove(position: Position, text: string): Move {
  const move = parseMove(position.size, text);
  if (!move || reversi.refusal(position, move)) throw new Error(`"${text}" is not a legal move.`);
  return move;
}

interface Opponent {
  readonly play: Contestant;
  /** Tells it of a new game, of a move that it did not choose, and of the match's end. */
  restart?(): Promise<unknown>;
  hear?(position: Position, move: Move): Promise<unknown>;
  close?(): void;
}

function gtpOpponent(command: string): Opponent {
  const { ask, close } = startGtp(command);
  return {
    play: async (position) => legalMove(position, await ask(`genmove ${position.turn}`)),
    restart: () => ask('clear_board'),
    hear: (position, move) => ask(`play ${position.turn} ${makeMove(position.size, move)}`),
    close,
  };
}

async function revisionOpponent(limit: Limit, revision: string): Promise<Opponent> {
  const engine = await loadSearcher(limit, revision);
  return { play: (position) => engine(position).move };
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
  const { values } = parseArgs({
    args,
    options: {
      openings: { type: 'string' },
      games: { type: 'string', default: '200' },
      opponent: { type: 'string' },
      revision: { type: 'string' },
      depth: { type: 'string' },
      time: { type: 'string' },
    },
  });
  const [limit, name] = [parseLimit(values), values.opponent ?? values.revision];
  if (!limit || !name || !(Number(values.games) >= 2)) {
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
  const engine = await loadSearcher(limit);
  const opponent = values.opponent ? gtpOpponent(name) : await revisionOpponent(limit, name);
  const player: Contestant = async (position) => {
    const { move } = engine(position);
    await opponent.hear?.(position, move);
    return move;
  };
  const leads: number[] = [];
  for (const opening of openings.slice(0, Number(values.games) / 2)) {
    for (const side of reversi.sides) {
      leads.push(await playOut(await playOpening(opponent, opening), side, player, opponent.play));
    }
    if (leads.length % 20 === 0)
      console.error(`After ${leads.length} games: ${describeMatch(leads)}`);
  }
  opponent.close?.();
  console.log(`${describeLimit(limit)} against ${name}: ${describeMatch(leads)}`);
}
