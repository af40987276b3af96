import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { ADDRESSES_PATH } from '../relay/protocol';
import { LOOPBACK, pagesForOthers } from './addresses';

const NEARBY_PORTS = 10;

function createAppServer(root: string, host: string): Server {
  const serveFile = sirv(root, {
    // Looks at the disk for each request, since the app may be rebuilt while this runs.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      const hasHashInName = path.startsWith('/assets/');
      if (hasHashInName) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return createServer((request, response) => {
    // The app asks for no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (request.url === `/${ADDRESSES_PATH}`)
      response
        .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
        .end(JSON.stringify(pagesForOthers(host, request.socket.localPort ?? 0)));
    else serveFile(request, response);
  });
}

/** Serves a folder on the wanted port, else on one just above it, else on any. */
export async function startServer(
  root: string,
  wanted: number,
  host = LOOPBACK,
): Promise<{ server: Server; port: number }> {
  const server = createAppServer(root, host);
  for (let tries = 0; ; tries++) {
    const port = tries < NEARBY_PORTS && wanted + tries <= 65535 ? wanted + tries : 0;
    try {
      await once(server.listen(port, host), 'listening');
      return { server, port: (server.address() as AddressInfo).port };
    } catch (error) {
      if (port === 0) throw error;
    }
  }
}
