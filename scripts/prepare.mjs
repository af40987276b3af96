// npm runs this when the project is packed, installed from git, or has its dependencies installed.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './project.mjs';
import { ensureBuilt } from './targets.mjs';

/**
 * For `npm install -g GIT_URL`, npm prepares a temporary clone with a nested install that is global
 * too, and so links the clone where the package belongs. It then unpacks through that link and
 * deletes the clone. Putting a folder back in the link's place lets the package stay.
 */
function undoLinkToTemporaryClone(env) {
  const isNestedInstall = env._PACOTE_NO_PREPARE_ !== undefined;
  if (isNestedInstall || !basename(ROOT).startsWith('git-clone')) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const path = join(env.npm_config_global_prefix ?? '', modules, 'cat-and-mouse');
  if (
    existsSync(path) &&
    lstatSync(path).isSymbolicLink() &&
    realpathSync(path) === realpathSync(ROOT)
  ) {
    unlinkSync(path);
    mkdirSync(path);
  }
}

await ensureBuilt('cli', 'app');
undoLinkToTemporaryClone(process.env);
