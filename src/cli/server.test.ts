import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { HOST, startServer } from './server';

let folder: string;
let root: string;
let running: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'server-'));
  root = join(folder, 'app');
  await mkdir(join(root, 'assets'), { recursive: true });
  const inside = ['index.html', 'sw.js', 'app.webmanifest', 'assets/a-1.wasm', '.hidden'];
  for (const name of [...inside, '../app-notes.txt']) await writeFile(join(root, name), name);
  await symlink(join(folder, 'app-notes.txt'), join(root, 'link.txt'));
  running = await startServer(root, 0);
});

afterAll(async () => {
  running.server.close();
  await rm(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path exactly as written. */
async function get(path: string, options: RequestOptions = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ host: HOST, port: running.port, path, ...options }, resolve)
      .on('error', reject)
      .end();
  });
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

it.each([
  ['/?from=home', 'index.html', 'text/html; charset=utf-8', 'no-cache'],
  ['/sw.js', 'sw.js', 'text/javascript; charset=utf-8', 'no-cache'],
  ['/app.webmanifest', 'app.webmanifest', 'application/manifest+json', 'no-cache'],
  ['/assets/a-1.wasm', 'assets/a-1.wasm', 'application/wasm', 'max-age=31536000, immutable'],
])('serves %s with its type and caching', async (path, name, type, caching) => {
  const { headers, body } = await get(path);
  expect([String(body), headers['content-type'], headers['cache-control']]).toEqual([
    name,
    type,
    caching,
  ]);
});

it.each([
  ['/../app-notes.txt', 404],
  ['/assets/%2e%2e%2f%2e%2e%2fapp-notes.txt', 404],
  ['/..%5capp-notes.txt', 404],
  ['/link.txt', 404],
  ['/.hidden', 404],
  ['/assets', 404],
  ['//', 404],
  ['/index.html%00', 404],
  ['/%E0%A4%A', 400],
])('refuses %s', async (path, status) => {
  expect((await get(path)).status).toBe(status);
});

it('only reads', async () => {
  expect((await get('/', { method: 'POST' })).status).toBe(405);
  expect(await get('/', { method: 'HEAD' })).toMatchObject({
    status: 200,
    headers: { 'content-length': '10' },
  });
});

it('compresses for clients that accept it', async () => {
  const accepting = async (offer: string) =>
    (await get('/', { headers: { 'accept-encoding': offer } })).body;
  expect(String(gunzipSync(await accepting('br, gzip')))).toBe('index.html');
  expect(String(await accepting('gzip;q=0'))).toBe('index.html');
});

it('revalidates by content', async () => {
  await writeFile(join(root, 'news.txt'), 'old');
  const headers = { 'if-none-match': (await get('/news.txt')).headers.etag };
  expect((await get('/news.txt', { headers })).status).toBe(304);
  await writeFile(join(root, 'news.txt'), 'new');
  expect(String((await get('/news.txt', { headers })).body)).toBe('new');
});

it('moves on from a busy port, and stays on loopback', async () => {
  const { server, port } = await startServer(root, running.port);
  expect(port).not.toBe(running.port);
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  expect((await get('/', { port })).status).toBe(200);
  server.close();
});
