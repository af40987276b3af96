// Each game's part in Analyse. It is apart from games.ts to stay off the first screen.
import { analysis as catAndMouse } from './cat-and-mouse/analysis-definition';
import type { Games } from './core/rules';
import type { AnalysisDefinition } from './definition';
import { analysis as reversi } from './reversi/analysis-definition';

export const ANALYSIS: Games<AnalysisDefinition> = { 'cat-and-mouse': catAndMouse, reversi };
