import { execFileSync } from 'node:child_process';
import { LOOPBACK } from '../cli/addresses';
import { startServer } from '../cli/static-server';

/** Builds the app and serves it on loopback for as long as `use` runs. */
export async function withBuiltApp(use: (address: string) => Promise<void>): Promise<void> {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
  const { server, port } = await startServer('dist', 0);
  try {
    await use(`http://${LOOPBACK}:${port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}
