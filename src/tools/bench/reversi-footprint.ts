// Measures the Reversi engine's download size, start-up time and memory.
import { gzipSync } from 'node:zlib';
import { loadAsset } from '../../cli/assets';
import { BOOK_ASSET } from '../../engine/reversi/computer/book';
import { KERNEL_ASSET, WEIGHTS_ASSET } from '../../engine/reversi/computer/kernel';
import { loadKernel } from '../../engine/reversi/computer/kernel-search';
import { definition as reversi } from '../../engine/reversi/definition';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { cpuSeconds, inNewProcess } from './measure';
import { seededOptions, withKernel } from './reversi-measure';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export async function coldStart(): Promise<{ seconds: number; bytes: number }> {
  const position = reversi.start({ game: reversi.id, size: DEFAULT_SIZE, first: 'black' });
  const [secondsBefore, bytesBefore] = [cpuSeconds(), process.memoryUsage.rss()];
  const engine = withKernel(await reversi.loadEngine(DEFAULT_SIZE, loadAsset));
  engine.choose(position, reversi.defaultLevel, seededOptions(1));
  const seconds = cpuSeconds() - secondsBefore;
  // A long search touches the whole hash table, so that all of it counts as memory in use.
  engine.analyse(position, { ...seededOptions(1), timeMs: 4000 });
  return { seconds, bytes: process.memoryUsage.rss() - bytesBefore };
}

export async function run(): Promise<void> {
  const { seconds, bytes } = inNewProcess(import.meta.url, coldStart);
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
