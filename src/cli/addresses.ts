// The addresses of this computer: where `serve` may listen, and what other devices can open.
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

type Interfaces = ReturnType<typeof networkInterfaces>;

export const LOOPBACK = '127.0.0.1';
/** Listening on one of these is listening on every address, of IPv4 or of both kinds. */
const EVERY = ['0.0.0.0', '::'];

/** Leaves out IPv6 addresses that hold for one link only, since browsers cannot open those. */
function ownAddresses(interfaces: Interfaces): { address: string; internal: boolean }[] {
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ scopeid }) => !scopeid);
}

export function hostChoices(interfaces = networkInterfaces()): string[] {
  return [...EVERY, 'localhost', ...ownAddresses(interfaces).map(({ address }) => address)];
}

/** A `--host` with no address stands for all of them. */
export function withHostAddress(args: string[]): string[] {
  const isBare = (at: number): boolean =>
    args[at] === '--host' && !/^[^-]/.test(args[at + 1] ?? '');
  return args.map((arg, at) => (isBare(at) ? `--host=${EVERY[0]}` : arg));
}

function pageAt(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** Home and school networks come first, before those of containers and VPNs. IPv6 comes last. */
function rank(address: string): number {
  return [/^192\.168\./, /^10\./, /\./, /:/].findIndex((kind) => kind.test(address));
}

/** The pages that other devices can open when the server listens on `host`, the likeliest first. */
export function pagesForOthers(
  host: string,
  port: number,
  interfaces = networkInterfaces(),
): string[] {
  const listens = (address: string): boolean =>
    address === host || host === '::' || (host === '0.0.0.0' && !isIPv6(address));
  return ownAddresses(interfaces)
    .flatMap(({ address, internal }) => (!internal && listens(address) ? address : []))
    .sort((a, b) => rank(a) - rank(b))
    .map((address) => pageAt(address, port));
}

/** The page on this computer. Browsers keep games per address, so it is loopback where it can be. */
export function ownPage(host: string, port: number): string {
  return pageAt(EVERY.includes(host) ? LOOPBACK : host, port);
}
