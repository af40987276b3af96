// Builds the targets named as arguments, or all. npm runs it too, to pack or to install from git.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inProject } from './install.mjs';
import { ensureBuilt } from './targets.mjs';

/**
 * For `npm install -g GIT_URL`, npm prepares a temporary clone with a nested install that is global
 * too, and so links the clone where the package belongs. It then unpacks through that link and
 * deletes the clone. Putting a folder back in the link's place lets the package stay.
 */
function undoLinkToTemporaryClone(env) {
  const isNestedInstall = env._PACOTE_NO_PREPARE_ !== undefined;
  if (isNestedInstall || !basename(inProject()).startsWith('git-clone')) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const path = join(env.npm_config_global_prefix ?? '', modules, 'cat-and-mouse');
  if (
    existsSync(path) &&
    lstatSync(path).isSymbolicLink() &&
    realpathSync(path) === realpathSync(inProject())
  ) {
    unlinkSync(path);
    mkdirSync(path);
  }
}

await ensureBuilt(...process.argv.slice(2));
undoLinkToTemporaryClone(process.env);
