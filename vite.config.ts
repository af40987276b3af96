import react from '@vitejs/plugin-react';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

let outDir: string;

const checksum = (content: string | Buffer): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** The origin of the broker that the build is given. Without one, the page uses its own host's. */
function relayOrigins(address = process.env.VITE_RELAY_URL): string[] {
  if (!address) return [];
  const origin = URL.canParse(address) ? new URL(address).origin : '';
  if (/^wss?:\/\/[\w.-]+(:\d+)?$/.test(origin)) return [origin];
  throw new Error(`VITE_RELAY_URL must be like wss://relay.example.org/mqtt, not "${address}"`);
}

/** The Content Security Policy, which allows the page's one inline script by its checksum. */
function policyFor(html: string): string {
  const [, inlineScript] = /<script>(.*?)<\/script>/s.exec(html) ?? [];
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' '${checksum(inlineScript)}'`,
    ...['style', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    ["connect-src 'self'", ...relayOrigins()].join(' '),
    // The drawings are inside the style sheet, and the sounds are made in the page.
    "img-src 'self' data:",
    'media-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts the policy in the page, so that it holds on any host. It would break hot reload in `dev`. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<meta name="viewport"',
      `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />\n    $&`,
    ),
};

/** Moves the style sheet to the end of the page. In the head, a stalled one keeps the page blank. */
const stylesLast: Plugin = {
  name: 'styles-last',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace(/(<link rel="stylesheet".*?>)(.*)(?=<\/body>)/s, '$2$1'),
  },
};

/** Vite wraps each `import()` in a helper that preloads files. This build has none to preload. */
const plainImports: Plugin = {
  name: 'plain-imports',
  apply: 'build',
  enforce: 'pre',
  load: (id) =>
    id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null,
};

/** Has Chromium compile the first scripts while they download, not during the first paint and clicks. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    // The compile hint only counts on the first line, so add it after all other plugins.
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

/** A browser's forced dark mode turns a drawing's black into white, unless the drawing opts out. */
const keepDrawingColours: Plugin = {
  name: 'keep-drawing-colours',
  transform(code, id) {
    if (!id.endsWith('.css')) return null;
    const opted = code.replaceAll('svg+xml,%3csvg', "$&%20style='color-scheme:only%20light'");
    return { code: opted, map: null };
  },
};

const WORKER_QUERY = '?worker&url';

/** Builds a worker as another entry of the page's build, so that the two share their modules. */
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

/** Adds the checksum that the service worker verifies, except to files that hosts may alter. */
function withChecksum<Entry extends { url: string }>(entry: Entry): Entry {
  if (/\.(html|png|svg)$/.test(entry.url)) return entry;
  return { ...entry, integrity: checksum(readFileSync(resolve(outDir, entry.url))) };
}

/** Puts a `.gz` beside each file, for `serve` and other hosts that do not compress by themselves. */
const precompress: Plugin = {
  name: 'precompress',
  apply: 'build',
  configResolved: ({ root, build }) => void (outDir = resolve(root, build.outDir)),
  closeBundle: {
    // Runs last, so that the service worker is compressed too.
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
    // Keep these browsers in step with the check in index.html, and with docs/hosting.md.
    target: ['safari16.4', 'ios16.4', 'chrome110', 'edge110', 'firefox121'],
    assetsInlineLimit: 0,
    // With one style sheet, a part that loads later cannot arrive without its styles.
    cssCodeSplit: false,
    // Preloading needs a document, and the engine's chunks also run in the worker.
    modulePreload: false,
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    shareWithWorker,
    contentSecurityPolicy,
    stylesLast,
    plainImports,
    compileEagerly,
    keepDrawingColours,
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
        // Fetch every file past the HTTP cache, which may hold a host's fallback page in its place.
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
