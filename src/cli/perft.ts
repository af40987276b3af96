import { usualSetup } from '../engine/games';
import { perft } from '../engine/perft';
import { parseCall, rulesNamed, sizeOption, wholeNumber } from './arguments';
import type { Command } from './terminal';

/** Longer than any game. */
const MAX_DEPTH = 999;

export const countLeaves: Command = async (args, terminal) => {
  const { operands, options } = parseCall(args, { operands: ['GAME', 'DEPTH'], options: ['size'] });
  const rules = rulesNamed(operands[0]);
  const depth = wholeNumber('DEPTH', operands[1], 0, MAX_DEPTH);
  const start = rules.start(usualSetup(rules.id, sizeOption(rules, options.size)));
  await terminal.write(`${perft(rules, start, depth)}\n`);
  return 0;
};
