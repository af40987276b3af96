import { ensureChromium } from './chromium.mjs';
import { runTool } from './project.mjs';
import { ensureBuilt } from './targets.mjs';

function check(tool, ...args) {
  console.log(`\n> ${tool} ${args.join(' ')}`);
  runTool(tool, args);
}

await ensureBuilt('cli', 'app');
check('eslint', '.');
check('prettier', '--check', '.');
check('tsc', '--noEmit');
check('vitest', 'run');
ensureChromium();
check('playwright', 'test');
