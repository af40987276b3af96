import { usualSetup, GAMES } from '../../engine/games';
import { listGames, MAX_LISTED_GAMES } from '../../engine/records/listing';
import { readRecords } from '../../engine/records/read';
import { makeWthor, randomGame } from '../../engine/records/testing/samples';
import { cpuSeconds, median } from './measure';

const DIFFERENT_GAMES = 3000;
const DIFFERENT_NAMES = 4999;
const COPIES = 46;
const RUNS = 3;

/** Makes a WTHOR file with as many games as the whole WTHOR database. */
export function makeBase(): Buffer {
  const setup = usualSetup('reversi');
  const file = makeWthor(
    Array.from({ length: DIFFERENT_GAMES }, (_, seed) => randomGame(setup, seed)),
  );
  const base = Buffer.concat([file, ...new Array<Uint8Array>(COPIES - 1).fill(file.subarray(16))]);
  // Varies each game's tournament and player ids, as a real file does.
  for (let at = 16; at < base.length; at += 68)
    for (const field of [0, 2, 4]) base.writeUInt16LE((at + field) % DIFFERENT_NAMES, at + field);
  return base;
}

async function measure(name: string, content: Uint8Array): Promise<void> {
  const seconds = [];
  let outcome = '';
  for (let run = 0; run < RUNS; run++) {
    const start = cpuSeconds();
    const list = listGames(
      GAMES,
      await readRecords(GAMES, [{ content }], { maxGames: MAX_LISTED_GAMES }),
    );
    seconds.push(cpuSeconds() - start);
    outcome = list.ok ? `${list.value.setups.length} games` : list.error.code;
  }
  console.log(`${name}: ${outcome} in ${median(seconds).toFixed(1)} s of CPU time`);
}

export async function run(): Promise<void> {
  await measure('WTHOR', makeBase());
  await measure('20 MB of one-move games', Buffer.from('f5\n'.repeat(6_990_000)));
}
