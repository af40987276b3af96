import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { hostChoices, LOOPBACK, ownPage, pagesForOthers, withHostAddress } from './addresses';
import { oneOf, parseCall, wholeNumber } from './arguments';
import { TEXT } from './messages';
import { attachRelay } from './relay-server';
import { startServer } from './static-server';
import type { Command } from './terminal';

/** The default port never changes, since browsers keep saved games per port. */
const USUAL_PORT = '4280';
const APP = '../../dist';

/** The drawing has blocks where the code is light, so it needs white on black in any theme. */
function qrCode(page: string): string {
  return renderUnicodeCompact(page, { border: 2 }).replace(/.+/g, '\x1b[97;40m$&\x1b[0m');
}

export const serve: Command = async (args, terminal) => {
  const { options } = parseCall(withHostAddress(args), { options: ['port', 'host'] });
  const wanted = wholeNumber('--port', options.port ?? USUAL_PORT, 0, 65535);
  const host = options.host === undefined ? LOOPBACK : oneOf('--host', options.host, hostChoices());
  const root = fileURLToPath(new URL(APP, import.meta.url));
  if (!existsSync(join(root, 'index.html'))) throw new Error(TEXT.notBuilt);

  const { server, port } = await startServer(root, wanted, host);
  await attachRelay(server);
  if (wanted !== 0 && port !== wanted) terminal.warn(TEXT.portBusy(wanted, port));
  const others = pagesForOthers(host, port);
  const pages = others[0] ? others : [ownPage(host, port)];
  await terminal.write(`${pages.join('\n')}\n`);
  if (others[0] && terminal.isScreen) terminal.warn(qrCode(others[0]));
  terminal.warn(others[0] ? TEXT.servingOthers(ownPage(host, port)) : TEXT.serving);
  return 0;
};
