import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { LOOPBACK } from './addresses';
import { startServer } from './static-server';

let folder: string;
let root: string;
let running: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'server-'));
  root = join(folder, 'app');
  await mkdir(join(root, 'assets'), { recursive: true });
  const inside = ['index.html', 'sw.js', 'app.webmanifest', 'assets/a-1.wasm'];
  for (const name of [...inside, '../app-notes.txt']) await writeFile(join(root, name), name);
  await writeFile(join(root, 'index.html.gz'), gzipSync('index.html'));
  running = await startServer(root, 0);
});

afterAll(async () => {
  running.server.close();
  await rm(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path exactly as written. */
async function get(path: string, options: RequestOptions = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ host: LOOPBACK, port: running.port, path, ...options }, resolve)
      .on('error', reject)
      .end();
  });
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

it.each([
  ['/?from=home', 'index.html', 'text/html;charset=utf-8', 'no-cache'],
  ['/sw.js', 'sw.js', 'text/javascript', 'no-cache'],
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
  '/../app-notes.txt',
  '/assets/%2e%2e/%2e%2e/app-notes.txt',
  '/assets/%2e%2e%2f%2e%2e%2fapp-notes.txt',
  '/..%5capp-notes.txt',
  '/assets',
  '/assets/gone-1.js',
  '/index.html%00',
  '/%E0%A4%A',
])('has nothing at %s', async (path) => {
  expect((await get(path)).status).toBe(404);
});

it('ignores a range, also an impossible one', async () => {
  expect(String((await get('/sw.js', { headers: { range: 'bytes=3-1' } })).body)).toBe('sw.js');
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
  expect(String(await accepting('identity'))).toBe('index.html');
});

it('revalidates, and follows a rebuild', async () => {
  await writeFile(join(root, 'news.txt'), 'old');
  const headers = { 'if-none-match': (await get('/news.txt')).headers.etag };
  expect((await get('/news.txt', { headers })).status).toBe(304);
  await writeFile(join(root, 'news.txt'), 'newer');
  expect(String((await get('/news.txt', { headers })).body)).toBe('newer');
});

it('moves on from a busy port, and stays on loopback', async () => {
  const { server, port } = await startServer(root, running.port);
  expect(port).not.toBe(running.port);
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  expect((await get('/', { port })).status).toBe(200);
  server.close();
});
