import { CAT_AND_MOUSE_LEVELS, type CatAndMouseLevel } from '../core/engine';
import type { Definition } from '../definition';
import { PERSON, RANDOM } from '../core/players';
import type { Puzzle } from '../learn/puzzles';
import type { Side, Size } from '../core/types';
import { catAndMouse } from './rules/rules';

const DEFAULT_LEVEL = 'rules-of-thumb';

/** Who wins from the usual start with best play, known without solving the board. */
function winnerOf({ rows, columns }: Size): Side {
  return columns === 6 && rows >= 6 ? 'mouse' : 'cats';
}

function neverLoses(size: Size, level: CatAndMouseLevel, side: Side): boolean {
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
  ladder: (side) =>
    side === 'mouse'
      ? CAT_AND_MOUSE_LEVELS
      : ['easy', 'medium', 'hard', 'rules-of-thumb', 'perfect'],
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
  loadEngine: async (size) => (await import('./computer/engine')).createEngine(size),
  loadFormats: async () => (await import('./formats')).FORMATS,
  loadExplainer: async () => (await import('./learn/explainer')).explainer,
  loadCourse: async () => (await import('./learn/lessons')).course,
  loadPuzzles: async () => (await import('./learn/puzzles.json')).default as Puzzle[],
  loadRecipe: async () => (await import('./learn/recipe')).recipe,
};
