import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export const HOST = '127.0.0.1';
const NEARBY_PORTS = 10;

function createAppServer(root: string): Server {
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
    if (request.method === 'GET' || request.method === 'HEAD') serveFile(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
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
