import type { Definition } from '../definition';
import { PERSON } from '../players';
import type { Puzzle } from '../puzzles';
import { findBoardLine, makeBoardLine, parseBoardLine } from './board-line';
import { reversi } from './rules';

export const LEVELS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;
export type ReversiLevel = (typeof LEVELS)[number];
const DEFAULT_LEVEL = '3';

export const definition: Definition<ReversiLevel> = {
  ...reversi,
  moveSeparator: '',
  boardText: { find: findBoardLine, parse: parseBoardLine, make: makeBoardLine },
  scoresDiscs: true,
  analysisMs: [200, 2000, 20_000],
  levels: LEVELS,
  defaultLevel: DEFAULT_LEVEL,
  ladder: () => LEVELS,
  usualPlayers: [PERSON, PERSON],
  usualOptions: {
    computer: { kind: 'engine', level: DEFAULT_LEVEL },
    level: DEFAULT_LEVEL,
    timeTwoPlayers: { per: 'move', seconds: 30 },
    timeComputer: null,
    flipped: false,
  },
  neverLoses: () => false,
  loadBrain: async (size, loadAsset) => (await import('./brain')).createBrain(size, loadAsset),
  loadFormats: async () => (await import('./formats')).FORMATS,
  loadExplainer: async () => (await import('./explainer')).explainer,
  loadCourse: async () => (await import('./lessons')).course,
  loadOpeningNames: async () => (await import('./openings')).nameOfOpening,
  randomOpening: async (random) => (await import('./random-opening')).randomOpening(random),
  loadPuzzles: async () => (await import('./puzzles.json')).default as Puzzle[],
};
