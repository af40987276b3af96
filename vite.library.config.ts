import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  publicDir: false,
  build: {
    lib: { entry: 'src/engine/index.ts', formats: ['es'] },
    outDir: 'lib/library',
    target: 'es2023',
    minify: false,
    rolldownOptions: {
      external: (id) =>
        Object.keys(manifest.dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
      // One module for each source file, so that a user's bundler can leave out what is not used.
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src/engine',
        entryFileNames: '[name].js',
      },
    },
  },
});
