// Runs the browser test of live games against Mosquitto, with a build that is given its address.
import { execFileSync } from 'node:child_process';
import { LOOPBACK } from '../cli/addresses';
import { freePort } from './relays';

const port = await freePort();
const env = { VITE_RELAY_URL: `ws://${LOOPBACK}:${port}/`, MOSQUITTO_PORT: String(port) };
const run = (...args: string[]): unknown =>
  execFileSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });

run('node_modules/playwright/cli.js', 'test', 'friend', '--grep=live', '--workers=1');
