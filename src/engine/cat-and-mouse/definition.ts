import { CAT_AND_MOUSE_LEVELS, type CatAndMouseLevel } from '../core/engine';
import type { Definition } from '../definition';
import { PERSON, RANDOM } from '../core/players';
import type { Puzzle } from '../learn/puzzles';
import { DEFAULT_SIZE } from '../core/notation';
import { sameSetup } from '../core/rules';
import type { Setup, Side, Size } from '../core/types';
import { houseStarts } from './rules/house-rules';
import { catAndMouse } from './rules/rules';

const DEFAULT_LEVEL = 'rules-of-thumb';

const CATS_LADDER: readonly CatAndMouseLevel[] = [
  'nosy',
  'dainty',
  'easy',
  'patch',
  'nanny',
  'medium',
  'skipper',
  'shadow',
  'hard',
  'rules-of-thumb',
  'perfect',
];

/** `npm run bench cat-and-mouse-ladder` prints these, and a test holds them to the judge's. */
const PARS: Partial<Record<Side, Partial<Record<CatAndMouseLevel, number>>>> = {
  cats: { nosy: 7, dainty: 11, patch: 15, nanny: 9, skipper: 7, shadow: 15 },
  mouse: { 'rules-of-thumb': 13 },
};

/** Who wins from the usual start with best play, known without solving the board. */
function winnerOf({ rows, columns }: Size): Side {
  return columns === 6 && rows >= 6 ? 'mouse' : 'cats';
}

function neverLoses(setup: Setup, level: CatAndMouseLevel, side: Side): boolean {
  const { size } = setup;
  if (setup.cells) {
    const isProven = houseStarts(DEFAULT_SIZE).some((start) => sameSetup(start, setup));
    return isProven && side === 'cats' && (level === 'perfect' || level === 'rules-of-thumb');
  }
  if (side !== winnerOf(size)) return false;
  // On two columns, or on two rows, the cats have no way to go wrong.
  const forced = size.columns === 2 || size.rows === 2;
  return level === 'perfect' || (side === 'cats' && (level === 'rules-of-thumb' || forced));
}

export const definition: Definition<CatAndMouseLevel> = {
  ...catAndMouse,
  isSymmetric: false,
  searchesInParallel: false,
  levels: CAT_AND_MOUSE_LEVELS,
  defaultLevel: DEFAULT_LEVEL,
  ladder: (side) => (side === 'mouse' ? CAT_AND_MOUSE_LEVELS : CATS_LADDER),
  par: (level, side) => PARS[side]?.[level],
  starts: houseStarts,
  usualPlayers: [PERSON, RANDOM],
  usualOptions: {
    computer: RANDOM,
    level: DEFAULT_LEVEL,
    timeTwoPlayers: null,
    timeComputer: null,
    flipped: false,
  },
  neverLoses,
  hasWorkshop: true,
  loadRuleTexts: async () => (await import('./workshop/opponent-rules')).RULE_TEXTS,
  loadEngine: async (size) => (await import('./computer/engine')).createEngine(size),
  loadFormats: async () => (await import('./formats')).FORMATS,
  loadExplainer: async () => (await import('./learn/explainer')).explainer,
  loadCourse: async () => (await import('./learn/lessons')).course,
  loadPuzzles: async () => (await import('./learn/puzzles.json')).default as Puzzle[],
  loadRecipe: async () => (await import('./learn/recipe')).recipe,
};
