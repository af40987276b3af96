import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...['style', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  // The drawings are inside the style sheet, and the sounds are made in the page.
  "img-src 'self' data:",
  'media-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page rather than a header, so that it holds on any host. Hot reload cannot live with it. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<meta name="viewport"',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />\n    $&`,
    ),
};

/** Has Chromium compile the first script while it downloads, not during the first paint and clicks. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    // The hint counts only on the first line, above what Vite puts there.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry)
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    contentSecurityPolicy,
    compileEagerly,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/worker',
      filename: 'service-worker.ts',
      injectRegister: false,
      // The pattern below covers the icons, and a file listed twice cannot be cached.
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*'],
        globIgnores: ['manifest.webmanifest'],
        rollupFormat: 'iife',
        maximumFileSizeToCacheInBytes: 8_000_000,
      },
      manifest: {
        name: 'Cat and Mouse',
        short_name: 'Cat and Mouse',
        description: 'Play and learn Cat and Mouse and Reversi.',
        theme_color: '#f7f2e8',
        background_color: '#f7f2e8',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
