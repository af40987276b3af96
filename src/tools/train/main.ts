// Runs one training job for the Reversi computer. Each job is a module, and builds on those before.
import { refuse } from '../options';

const JOBS = ['network', 'margins', 'ordering', 'book', 'openings'];

const args = process.argv.slice(2);
const [job] = args[0]?.startsWith('-') === false ? args.splice(0, 1) : JOBS;
if (!JOBS.includes(job)) refuse(`Usage: npm run train -- [${JOBS.join(' | ')}] [OPTIONS]`);
await (await import(`./${job}.ts`)).run(args);
