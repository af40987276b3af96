import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];
const REACT = ['react', 'react/*', 'react-dom', 'react-dom/*'];
const NODE = ['node:*'];

/** Forbids a layer to import from the given layers and packages, so imports point one way. */
function layer(name, layers, packages, more = []) {
  const patterns = [
    ...more,
    { regex: `^(\\.\\./)+(${layers.join('|')})/`, message: 'Imports point toward the engine.' },
    { group: packages, message: `src/${name} does not use this.` },
  ];
  return {
    files: [`src/${name}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** Keeps a place's folder from the other places. Navigation knows them all. */
function places(name, layers, packages) {
  const all = ['play', 'learn', 'workshop', 'analyse'];
  return all.map((place) => {
    const others = all.filter((other) => other !== place).join('|');
    const apart = {
      regex: `^(\\.\\./)+(store/)?(${others})/`,
      message: 'Places hand over through navigation.',
    };
    return layer(`${name}/${place}`, layers, packages, [apart]);
  });
}

const GAME = '/^(cat-and-mouse|reversi)$/';
const ASK = 'Put what a game knows on its definition, and ask that.';

/** Telling games apart by name. Only the definitions know which game is which. */
const GAME_TESTS = [
  `BinaryExpression > Literal[value=${GAME}]`,
  `SwitchCase > Literal.test[value=${GAME}]`,
  `CallExpression[callee.property.name=/^(includes|has|indexOf|startsWith|endsWith)$/] Literal[value=${GAME}]`,
  'Identifier[name="scoresDiscs"]',
];

/** Reaching into one game: its folder, by any kind of import, or its entry in a table of games. */
const GAME_USES = [
  ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType) > Literal.source[value=/(^|\\x2f)(cat-and-mouse|reversi)\\x2f/]',
  `MemberExpression[object.name=/^[A-Z_]+$/]:matches([property.name="reversi"], [property.value=${GAME}])`,
];

/** The lists of games, and the code that is about one game by its nature. */
const MAY_USE_A_GAME = [
  'src/engine/{games,analysis-definitions,index}.ts',
  'src/engine/library/{rules,judging}.ts',
  'src/ui/pieces/looks.ts',
  'src/cli/{games,gtp*,judge*}.ts',
  'src/{store,ui}/workshop/**',
  'src/worker/{judging,protocol}.ts',
  'src/storage/contents.ts',
  'src/tools/**',
];

function forbid(selectors, ignores) {
  const entries = selectors.map((selector) => ({ selector, message: ASK }));
  return {
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...TESTS, ...ignores],
    rules: { 'no-restricted-syntax': ['error', ...entries] },
  };
}

const STORE = [
  ['ui', 'cli', 'tools'],
  [...REACT, ...NODE],
];
const UI = [['worker', 'storage', 'relay', 'cli', 'tools'], NODE];

export default defineConfig(
  globalIgnores(['dist', 'lib', '.cache', 'test-results', 'playwright-report', 'docs/starters']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['public/*.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: { 'no-undef': 'off' },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  // AssemblyScript's integer literals have all 64 bits.
  { files: ['src/engine/reversi/kernel/**'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['src/ui/**'], ...reactHooks.configs.flat.recommended },
  forbid(GAME_TESTS, []),
  forbid([...GAME_TESTS, ...GAME_USES], MAY_USE_A_GAME),
  layer(
    'engine',
    ['ui', 'store', 'worker', 'storage', 'relay', 'cli', 'tools'],
    [...REACT, ...NODE, 'zustand', 'zustand/*'],
  ),
  layer('worker', ['ui', 'store', 'relay', 'cli', 'tools'], [...REACT, ...NODE, 'zustand']),
  layer(
    'storage',
    ['ui', 'store', 'worker', 'relay', 'cli', 'tools'],
    [...REACT, ...NODE, 'zustand'],
  ),
  // The relay carries texts, and knows no rules.
  layer(
    'relay',
    ['ui', 'store', 'worker', 'storage', 'engine', 'cli', 'tools'],
    [...REACT, ...NODE, 'zustand'],
  ),
  layer('store', ...STORE),
  ...places('store', ...STORE),
  layer('ui', ...UI),
  ...places('ui', ...UI),
  layer('cli', ['ui', 'store', 'worker', 'storage', 'tools'], [...REACT, 'zustand']),
  layer('tools', ['ui', 'store', 'worker', 'storage'], [...REACT, 'zustand']),
  {
    files: ['src/engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'self', 'navigator', 'localStorage', 'fetch', 'process'],
        ...['setTimeout', 'setInterval', 'performance', 'Date', 'Buffer'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seeded generator as an argument.' },
      ],
    },
  },
);
