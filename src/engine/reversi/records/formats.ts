import { reversi } from '../rules/rules';
import type { Formats } from '../../records/format';
import { plainWriters } from '../../records/move-list-writer';
import { joinRows } from './diagram';
import { GGF } from './ggf';
import { OTHELLO_QUEST } from './othello-quest';
import { PGN } from './pgn';
import { PGN_WRITER } from './pgn-writer';
import { SCORE_SHEET } from './score-sheet';
import { SCORE_SHEET_WRITERS } from './score-sheet-writer';
import { SGF } from './sgf';
import { WTHOR } from './wthor';

export const FORMATS: Formats = {
  readers: [WTHOR, SGF, GGF, PGN, OTHELLO_QUEST, SCORE_SHEET],
  writers: [...plainWriters(reversi), PGN_WRITER, ...SCORE_SHEET_WRITERS],
  joinRows,
};
