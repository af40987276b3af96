import react from '@vitejs/plugin-react';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

let outDir: string;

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

/** Has Chromium compile the first scripts while they download, not during the first paint and clicks. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    // The hint counts only on the first line, above what Vite puts there.
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const page = chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith('.html'));
      for (const chunk of chunks) {
        if (chunk === page || page?.imports.includes(chunk.fileName))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      }
    },
  },
};

const WORKER_QUERY = '?worker&url';

/** Builds a worker as one more entry beside the page. Vite would build it apart, with copies of all. */
const shareWithWorker: Plugin = {
  name: 'share-with-worker',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!source.endsWith(WORKER_QUERY)) return null;
    const entry = await this.resolve(source.slice(0, -WORKER_QUERY.length), importer);
    return entry && `\0worker:${entry.id}`;
  },
  load(id) {
    if (!id.startsWith('\0worker:')) return null;
    // Safari runs a worker's entry again if a chunk imports from it. A strict one exports nothing.
    const entry = { id: id.slice('\0worker:'.length), preserveSignature: 'strict' } as const;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', ...entry })};`;
  },
};

/** The service worker refuses a file that fails its checksum. Pages and icons may be altered by hosts. */
function withChecksum<Entry extends { url: string }>(entry: Entry): Entry {
  if (/\.(html|png|svg)$/.test(entry.url)) return entry;
  const hash = createHash('sha256').update(readFileSync(resolve(outDir, entry.url)));
  return { ...entry, integrity: `sha256-${hash.digest('base64')}` };
}

/** Puts a `.gz` beside each file, for `serve` and other hosts that do not compress by themselves. */
const precompress: Plugin = {
  name: 'precompress',
  apply: 'build',
  configResolved: ({ root, build }) => void (outDir = resolve(root, build.outDir)),
  closeBundle: {
    // After the service worker has been written.
    order: 'post',
    sequential: true,
    handler(error) {
      if (error) return;
      for (const name of readdirSync(outDir, { recursive: true, encoding: 'utf8' })) {
        if (!/\.(html|js|css|svg|wasm|bin)$/.test(name)) continue;
        const path = resolve(outDir, name);
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      }
    },
  },
};

export default defineConfig({
  base: './',
  build: {
    // Keep in step with public/browser-check.js and docs/hosting.md.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'],
    assetsInlineLimit: 0,
    // Preloading needs a document, and the engine's chunks also run in the worker.
    modulePreload: false,
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    shareWithWorker,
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
        // With a revision a file skips the HTTP cache, which may hold a host's fallback page for good.
        dontCacheBustURLsMatching: /^$/,
        manifestTransforms: [(entries) => ({ manifest: entries.map(withChecksum) })],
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
    precompress,
  ],
});
