// Starts a relay in a process of its own, for the browser test and the benchmark.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { LOOPBACK } from '../cli/addresses';
import { RELAY_PATH } from '../relay/protocol';
import { onPath } from './programs';

export interface RunningRelay {
  readonly url: string;
  readonly pid: number;
  /** Kills it, so that all it has in memory is gone. */
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Waits until the process has written `ready` to its standard error. */
async function running(child: ChildProcess, ready: RegExp, url: string): Promise<RunningRelay> {
  const exited = once(child, 'exit');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    (child.stderr as Readable).on('data', (text) => ready.test((log += text)) && resolve());
    exited.then(() => reject(new Error(`The relay did not start:\n${log}`)), reject);
  });
  child.stderr?.removeAllListeners('data');
  const stop = async (): Promise<void> => void (child.kill('SIGKILL') && (await exited));
  return { url, pid: child.pid ?? 0, stop };
}

/** The built `serve`, which has the page on the same port. */
export function startServe(port: number, host = LOOPBACK): Promise<RunningRelay> {
  const args = ['lib/cli/main.js', 'serve', `--port=${port}`, `--host=${host}`];
  return running(spawn(process.execPath, args), /Ctrl\+C/, `ws://${host}:${port}/${RELAY_PATH}`);
}

/** Mosquitto with the two files that the manual gives, on ports of its own and with no memory. */
export async function startMosquitto(port: number): Promise<RunningRelay> {
  const manual = readFileSync('docs/hosting.md', 'utf8');
  const [settings, access] = [...manual.matchAll(/```conf\n(.*?)```/gs)].map(([, text]) => text);
  const folder = mkdtempSync(join(tmpdir(), 'mosquitto-'));
  const [settingsFile, accessFile] = ['conf', 'acl'].map((name) => join(folder, name));
  // Started as root, Mosquitto reads its files as another user.
  chmodSync(folder, 0o755);
  writeFileSync(accessFile, access);
  writeFileSync(
    settingsFile,
    settings
      .replace('listener 1883', `listener ${await freePort()}`)
      .replace('listener 9001', `listener ${port}`)
      .replace(/(?<=acl_file ).*/, accessFile),
  );
  try {
    const child = spawn(onPath('mosquitto') ?? '/usr/sbin/mosquitto', ['-c', settingsFile]);
    return await running(child, / running/, `ws://${LOOPBACK}:${port}/`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
