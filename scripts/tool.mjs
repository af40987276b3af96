// Runs a tool on the sources, after installing dependencies and building the kernel.
import { runTool } from './project.mjs';
import { ensureBuilt } from './targets.mjs';

const [tool, ...args] = process.argv.slice(2);
await ensureBuilt();
runTool(tool, args);
