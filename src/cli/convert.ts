import { createReadStream } from 'node:fs';
import { GAMES } from '../engine/games';
import { makeNextMoveList } from '../engine/records/move-list-writer';
import { MAX_INPUT_BYTES, type Input } from '../engine/records/format';
import { readRecords } from '../engine/records/read';
import type { Game } from '../engine/core/types';
import { parseCall, readOperand } from './arguments';
import { describeProblem } from './messages';
import { escapeControls, type Command } from './terminal';

const BATCH_LENGTH = 1 << 16;

export const convert: Command = async (args, terminal) => {
  const inputs: Input[] = [];
  let room = MAX_INPUT_BYTES;
  for (const name of parseCall(args, { operands: ['FILE'], repeats: true }).operands) {
    const source = name === '-' ? terminal.readBytes() : createReadStream(name);
    const content = await readOperand(name, source, room);
    inputs.push({ name, content });
    room -= content.length;
  }

  let exitCode = 0;
  let previous: Game | undefined;
  let batch = '';
  for (const entry of await readRecords(GAMES, inputs)) {
    if (entry.ok) {
      batch += `${makeNextMoveList(GAMES, previous, entry.value.game)}\n`;
      previous = entry.value.game;
      if (batch.length <= BATCH_LENGTH) continue;
    }
    await terminal.write(batch);
    batch = '';
    if (entry.ok) continue;
    terminal.warn(escapeControls(describeProblem(entry.error)));
    if (entry.error.code !== 'leftOut') exitCode = 1;
  }
  await terminal.write(batch);
  return exitCode;
};
