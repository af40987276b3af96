import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { LOOPBACK } from '../../cli/addresses';
import { onPath } from '../programs';

export interface Browser {
  /** Programs that must be on PATH. */
  readonly needs: readonly string[];
  /** The driver's command, which takes `--host` and `--port`. */
  readonly driver: readonly string[];
  readonly options: object;
}

export interface Session {
  readonly version: string;
  open(address: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs the body of a function in the page. */
  run<T>(script: string): Promise<T>;
  click(xpath: string): Promise<void>;
  /** Presses a key, given as its WebDriver code. */
  press(key: string): Promise<void>;
}

const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy. An error counts as not yet, and is reported if time runs out. */
export async function until<T>(what: string, ask: () => Promise<T>): Promise<NonNullable<T>> {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(100)) {
    const answer = await ask().catch((error: unknown) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}${cause ? ` (${String(cause)})` : ''}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts the browser with an empty profile, for as long as `use` runs. */
export async function withSession(
  { needs, driver: [program, ...args], options }: Browser,
  use: (session: Session) => Promise<void>,
): Promise<void> {
  const missing = needs.filter((name) => !onPath(name));
  if (missing.length > 0)
    throw new Error(`Not on PATH: ${missing.join(', ')}. See docs/development.md`);
  const port = await freePort();

  async function send<T>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> {
    const address = `http://${LOOPBACK}:${port}${path}`;
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  // The driver gets its own process group, so that killing it ends the browser and display too.
  const driver = spawn(program, [...args, `--host=${LOOPBACK}`, `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  const stop = (): void => void (driver.exitCode ?? process.kill(-Number(driver.pid)));
  process.once('exit', stop);
  try {
    await until('the driver', () => send('/status'));
    const { sessionId, capabilities } = await send<{
      sessionId: string;
      capabilities: { browserVersion: string };
    }>('/session', { capabilities: { alwaysMatch: options } });
    const post = <T>(path: string, body: object = {}): Promise<T> =>
      send(`/session/${sessionId}/${path}`, body);
    const run = <T>(script: string): Promise<T> => post('execute/sync', { script, args: [] });

    await post('window/rect', { width: 1200, height: 900 });
    await use({
      version: capabilities.browserVersion,
      open: (url) => post('url', { url }),
      // Firefox takes WebDriver's own refresh for a forced one, which skips the service worker.
      async reload() {
        await run('window.isOld = true; setTimeout(() => location.reload())');
        await until('the reload', () => run('return !window.isOld'));
      },
      run,
      async click(xpath) {
        await until(xpath, async () => {
          const element = await post<object>('element', { using: 'xpath', value: xpath });
          await post(`element/${Object.values(element)[0]}/click`);
          return true;
        });
      },
      press(value) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
        return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
    }).finally(() => send(`/session/${sessionId}`, undefined, 'DELETE'));
  } finally {
    process.off('exit', stop);
    stop();
  }
}
