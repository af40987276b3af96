// Runs the command line from a checkout, after bringing its build up to date.
import { ensureBuilt } from './targets.mjs';

const [command = 'serve'] = process.argv.slice(2);
const serves = command === 'serve' || /^--(port|host)/.test(command);
await ensureBuilt('cli', ...(serves ? ['app'] : []));

// npm moves to the project's folder, but file names are meant from where the user stands.
if (process.env.npm_lifecycle_event === 'cli') process.chdir(process.env.INIT_CWD ?? '.');
await import('../lib/cli/main.js');
