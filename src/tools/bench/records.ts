import { usualSetup, GAMES } from '../../engine/games';
import { listGames, MAX_LISTED_GAMES } from '../../engine/records/listing';
import { readRecords } from '../../engine/records/read';
import { makeWthor, randomGame } from '../../engine/records/testing/samples';

const DIFFERENT_GAMES = 3000;
const DIFFERENT_NAMES = 4999;
const COPIES = 46;
const RUNS = 3;

/** As large as the whole WTHOR base. */
export function makeBase(): Buffer {
  const setup = usualSetup('reversi');
  const file = makeWthor(
    Array.from({ length: DIFFERENT_GAMES }, (_, seed) => randomGame(setup, seed)),
  );
  const base = Buffer.concat([file, ...new Array<Uint8Array>(COPIES - 1).fill(file.subarray(16))]);
  // The ids of the tournament and of both players.
  for (let at = 16; at < base.length; at += 68)
    for (const field of [0, 2, 4]) base.writeUInt16LE((at + field) % DIFFERENT_NAMES, at + field);
  return base;
}

async function measure(name: string, content: Uint8Array): Promise<void> {
  const seconds = [];
  let outcome = '';
  for (let run = 0; run < RUNS; run++) {
    const start = process.cpuUsage();
    const list = listGames(
      GAMES,
      await readRecords(GAMES, [{ content }], { maxGames: MAX_LISTED_GAMES }),
    );
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
    outcome = list.ok ? `${list.value.setups.length} games` : list.error.code;
  }
  const median = seconds.sort((a, b) => a - b)[RUNS >> 1];
  console.log(`${name}: ${outcome} in ${median.toFixed(1)} s of CPU time`);
}

export async function run(): Promise<void> {
  await measure('WTHOR', makeBase());
  await measure('20 MB of one-move games', Buffer.from('f5\n'.repeat(6_990_000)));
}
