// Plays many games at once through each relay, with the page's own client and encryption.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { join, type Channel } from '../../relay/channel';
import { readOptions } from '../options';
import { freePort, startMosquitto, startServe } from '../relays';

/** As long as the link of a game of 40 moves. */
const PADDING = 'x'.repeat(380);
const SEATS = ['host', 'guest'] as const;
const JOINING_AT_ONCE = 50;

/** Returns both players' channels, once they see each other. */
function startGame(url: string, onMove: (delayMs: number) => void): Promise<Channel[]> {
  const secret = randomBytes(16).toString('hex');
  const enter = (seat: (typeof SEATS)[number]): Promise<Channel> =>
    new Promise((resolve, reject) => {
      const channel = join(url, secret, seat, {
        onText(from, text) {
          if (from === seat || text === PADDING) return;
          onMove(performance.now() - parseFloat(text));
          // The page answers a move with its own copy of the game.
          channel.send(PADDING);
        },
        onPresence: (others) =>
          others ? others[0] && resolve(channel) : reject(new Error('The relay refused a player.')),
      });
    });
  return Promise.all(SEATS.map(enter));
}

export async function run(args: string[]): Promise<void> {
  const { games, moves, pace } = readOptions(args, { games: 1000, moves: 6, pace: 2000 });
  execFileSync(process.execPath, ['scripts/build.mjs', 'cli', 'app'], { stdio: 'inherit' });
  console.log(`${games} games of ${moves} moves, one move every ${pace} ms in each`);
  for (const [name, start] of Object.entries({ serve: startServe, Mosquitto: startMosquitto })) {
    const relay = await start(await freePort());
    const delays: number[] = [];
    const tables: Channel[][] = [];
    try {
      while (tables.length < games) {
        const length = Math.min(JOINING_AT_ONCE, games - tables.length);
        const joining = Array.from({ length }, () => startGame(relay.url, (ms) => delays.push(ms)));
        tables.push(...(await Promise.all(joining)));
      }
      // A delay counts from when the move was due, so a busy client cannot hide a slow relay.
      const began = performance.now();
      for (let sent = 0; sent < games * moves; sent++) {
        const due = began + (sent * pace) / games;
        while (due > performance.now()) await sleep(due - performance.now());
        tables[sent % games][Math.floor(sent / games) % 2].send(`${due} ${PADDING}`);
      }
      await sleep(pace);
      const status = readFileSync(`/proc/${relay.pid}/status`, 'utf8');
      const peakMb = (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6;
      delays.sort((a, b) => a - b);
      const within = (share: number): string =>
        (delays[Math.ceil(share * games * moves) - 1] ?? Infinity).toFixed(1);
      console.log(
        `${name}: ${delays.length} of ${games * moves} moves arrived; half within ${within(0.5)} ms,`,
        `95% within ${within(0.95)} ms; peak memory ${peakMb.toFixed(0)} MB`,
      );
    } finally {
      for (const channel of tables.flat()) channel.close();
      await relay.stop();
    }
  }
}
