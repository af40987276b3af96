import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'lib/cli',
    target: 'node20',
    // One flat folder, because the code finds the engine's assets and the app relative to itself.
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
