import { version } from '../../package.json';
import { UsageError } from './arguments';
import { HELP, TEXT } from './messages';
import { escapeControls, type Command, type Terminal } from './terminal';

/** Loaded on demand, so that each command starts with only its own code. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve')).serve],
  ['play', async () => (await import('./play')).play],
  ['perft', async () => (await import('./perft')).countLeaves],
  ['best', async () => (await import('./best')).best],
  ['gtp', async () => (await import('./gtp')).gtp],
  ['judge', async () => (await import('./judge')).judge],
  ['convert', async () => (await import('./convert')).convert],
]);

async function dispatch(args: string[], terminal: Terminal): Promise<number> {
  const wantsHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  if (wantsHelp || args[0] === '--version' || args[0] === '-v') {
    await terminal.write(wantsHelp ? HELP : `${version}\n`);
    return 0;
  }
  const [name, ...rest] = args.length === 0 || args[0].startsWith('-') ? ['serve', ...args] : args;
  const load = COMMANDS.get(name);
  if (!load) throw new UsageError(TEXT.unknownCommand(name));
  return (await load())(rest, terminal);
}

/** Gives the exit code: 0, 1 if the work failed, or 2 for a wrong call. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    terminal.warn(escapeControls(`cat-and-mouse: ${message}`));
    return error instanceof UsageError ? 2 : 1;
  }
}
