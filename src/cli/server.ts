import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFile, realpath } from 'node:fs/promises';
import {
  createServer,
  STATUS_CODES,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

export const HOST = '127.0.0.1';
const NEARBY_PORTS = 10;

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
};

/** The path inside the app that an address names, or null if the address is malformed. */
function pathOf(url: string): string | null {
  try {
    const path = decodeURIComponent(url.split('?', 1)[0]);
    return path === '/' ? '/index.html' : path;
  } catch {
    return null;
  }
}

/** Null unless the path is a visible file that, links followed, lies inside the root. */
async function readInside(root: string, path: string): Promise<Buffer | null> {
  if (/[\\/]\./.test(path)) return null;
  try {
    const file = await realpath(join(root, path));
    return file.startsWith((await realpath(root)) + sep) ? await readFile(file) : null;
  } catch {
    return null;
  }
}

function acceptsGzip({ headers }: IncomingMessage): boolean {
  const offer = /\bgzip(?:\s*;\s*q=([\d.]+))?/i.exec(String(headers['accept-encoding']));
  return offer !== null && Number(offer[1] ?? 1) > 0;
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': TYPES['.txt'], Allow: 'GET, HEAD' });
  response.end(STATUS_CODES[status]);
}

function createAppServer(root: string): Server {
  const gzipped = new Map<string, Promise<Buffer>>();

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405);
    const path = pathOf(request.url ?? '/');
    if (path === null) return refuse(response, 400);
    const content = await readInside(root, path);
    if (!content) return refuse(response, 404);

    // Made from the content, since npm gives every installed file the same date.
    const tag = `W/"${createHash('sha1').update(content).digest('base64url')}"`;
    const hasHashInName = path.startsWith('/assets/');
    response.setHeader('ETag', tag);
    response.setHeader('Cache-Control', hasHashInName ? 'max-age=31536000, immutable' : 'no-cache');
    response.setHeader('Vary', 'Accept-Encoding');
    if (request.headers['if-none-match']?.includes(tag)) return void response.writeHead(304).end();

    const compresses = acceptsGzip(request) && extname(path) !== '.png';
    if (compresses && !gzipped.has(tag)) gzipped.set(tag, promisify(gzip)(content, { level: 9 }));
    const body = (compresses && (await gzipped.get(tag))) || content;
    response.writeHead(200, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      'X-Content-Type-Options': 'nosniff',
      ...(compresses && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  }

  return createServer((request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
}

/** Serves a folder on loopback: on the wanted port, else on one just above it, else on any. */
export async function startServer(
  root: string,
  wanted: number,
): Promise<{ server: Server; port: number }> {
  const server = createAppServer(root);
  for (let tries = 0; ; tries++) {
    const port = tries < NEARBY_PORTS && wanted + tries <= 65535 ? wanted + tries : 0;
    try {
      await once(server.listen(port, HOST), 'listening');
      return { server, port: (server.address() as AddressInfo).port };
    } catch (error) {
      if (port === 0) throw error;
    }
  }
}
