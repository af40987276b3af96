import { REVERSI_LEVELS, type ReversiLevel } from '../core/engine';
import type { Definition } from '../definition';
import { PERSON } from '../core/players';
import type { Puzzle } from '../learn/puzzles';
import { reversi } from './rules/rules';

const DEFAULT_LEVEL = '3';

export const definition: Definition<ReversiLevel> = {
  ...reversi,
  isSymmetric: true,
  searchesInParallel: true,
  levels: REVERSI_LEVELS,
  defaultLevel: DEFAULT_LEVEL,
  ladder: () => REVERSI_LEVELS,
  usualPlayers: [PERSON, PERSON],
  usualOptions: {
    computer: { kind: 'engine', level: DEFAULT_LEVEL },
    level: DEFAULT_LEVEL,
    timeTwoPlayers: { per: 'move', seconds: 30 },
    timeComputer: null,
    flipped: false,
  },
  neverLoses: () => false,
  loadEngine: async (size, loadAsset) =>
    (await import('./computer/engine')).createEngine(size, loadAsset),
  loadFormats: async () => (await import('./records/formats')).FORMATS,
  loadExplainer: async () => (await import('./learn/explainer')).explainer,
  loadCourse: async () => (await import('./learn/lessons')).course,
  loadOpeningNames: async () => (await import('./openings/openings')).nameOfOpening,
  randomOpening: async (random) =>
    (await import('./openings/random-opening')).randomOpening(random),
  loadPuzzles: async () => (await import('./learn/puzzles.json')).default as Puzzle[],
  loadRecipe: async () => (await import('./learn/recipe')).recipe,
};
