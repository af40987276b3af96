import { ensureBuilt } from './targets.mjs';

await ensureBuilt('cli', 'app');
