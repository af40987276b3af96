// What the kernel costs to download, to start and to keep.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { loadAsset } from '../../cli/assets';
import { BOOK_ASSET } from '../../engine/reversi/computer/book';
import { KERNEL_ASSET, WEIGHTS_ASSET } from '../../engine/reversi/computer/kernel';
import { loadKernel } from '../../engine/reversi/computer/kernel-search';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export async function run(): Promise<void> {
  const script = fileURLToPath(new URL('reversi-cold-start.ts', import.meta.url));
  const output = execFileSync(process.execPath, ['--import', 'tsx', script], { encoding: 'utf8' });
  const { seconds, bytes } = JSON.parse(output) as { seconds: number; bytes: number };
  const { memory } = await loadKernel(loadAsset);
  console.log(`Start and first move: ${seconds.toFixed(2)} s`);
  console.log(
    `Memory: ${megabytes(memory.buffer.byteLength)} in the kernel; the process grows by ${megabytes(bytes)}`,
  );
  for (const name of [KERNEL_ASSET, WEIGHTS_ASSET, BOOK_ASSET]) {
    console.log(
      `${name}: ${(gzipSync(await loadAsset(name)).length / 1000).toFixed(1)} kB gzipped`,
    );
  }
}
