import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'lib/cli',
    target: 'node20',
    // One flat folder, because the code finds the engine's assets and the app relative to itself.
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/cli/judge-process.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
