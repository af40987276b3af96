import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseCall, wholeNumber } from './arguments';
import { TEXT } from './messages';
import { HOST, startServer } from './static-server';
import type { Command } from './terminal';

/** The default port never changes, since browsers keep saved games per port. */
const USUAL_PORT = '4280';
const APP = '../../dist';

export const serve: Command = async (args, terminal) => {
  const { options } = parseCall(args, { options: ['port'] });
  const wanted = wholeNumber('--port', options.port ?? USUAL_PORT, 0, 65535);
  const root = fileURLToPath(new URL(APP, import.meta.url));
  if (!existsSync(join(root, 'index.html'))) throw new Error(TEXT.notBuilt);

  const { port } = await startServer(root, wanted);
  if (wanted !== 0 && port !== wanted) terminal.warn(TEXT.portBusy(wanted, port));
  await terminal.write(`http://${HOST}:${port}/\n`);
  terminal.warn(TEXT.serving);
  return 0;
};
