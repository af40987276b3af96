// Plays each opening of a file, with both colours, against a program that speaks GTP.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { usualSetup } from '../../engine/games';
import { makeMove, parseMove } from '../../engine/notation';
import { reversi } from '../../engine/reversi/rules';
import type { Move, Position } from '../../engine/types';
import { startGtp, type GtpProgram } from './reversi-gtp';
import { describeMatch, loadSearcher, playOut, refuse, seededThought } from './reversi-measure';

function legalMove(position: Position, text: string): Move {
  const move = parseMove(position.size, text);
  if (!move || reversi.refusal(position, move)) throw new Error(`"${text}" is not a legal move.`);
  return move;
}

async function tell(opponent: GtpProgram, position: Position, move: Move): Promise<Move> {
  await opponent.ask(`play ${position.turn} ${makeMove(position.size, move)}`);
  return move;
}

async function playOpening(opponent: GtpProgram, opening: string): Promise<Position> {
  await opponent.ask('clear_board');
  let position = reversi.start(usualSetup('reversi'));
  for (const text of opening.match(/\S\S/g) ?? []) {
    position = reversi.play(position, await tell(opponent, position, legalMove(position, text)));
  }
  return position;
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      openings: { type: 'string' },
      opponent: { type: 'string' },
      depth: { type: 'string', default: '6' },
    },
  });
  const depth = Number(values.depth);
  if (!values.openings || !values.opponent || !Number.isInteger(depth) || depth < 1) {
    refuse('Options: --openings FILE --opponent COMMAND [--depth N]');
  }
  const openings = readFileSync(values.openings, 'utf8').trim().split('\n');
  const searcher = await loadSearcher();
  const opponent = startGtp(values.opponent);
  const thought = seededThought(1);
  const leads: number[] = [];
  for (const opening of openings) {
    for (const side of reversi.sides) {
      const lead = await playOut(
        await playOpening(opponent, opening),
        side,
        (position) => tell(opponent, position, searcher.toDepth(position, depth, thought).move),
        async (position) => legalMove(position, await opponent.ask(`genmove ${position.turn}`)),
      );
      leads.push(lead);
    }
    if (leads.length % 20 === 0)
      console.error(`After ${leads.length} games: ${describeMatch(leads)}`);
  }
  opponent.close();
  console.log(`Depth ${depth} against ${values.opponent}: ${describeMatch(leads)}`);
}
