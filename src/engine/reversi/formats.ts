import type { Formats } from '../records/format';
import { BOARD_LINE, MOVE_LIST } from '../records/move-list';
import { joinRows } from './records/diagram';
import { GGF } from './records/ggf';
import { OTHELLO_QUEST } from './records/othello-quest';
import { PGN } from './records/pgn';
import { PGN_WRITER } from './records/pgn-writer';
import { SCORE_SHEET } from './records/score-sheet';
import { SCORE_SHEET_WRITERS } from './records/score-sheet-writer';
import { SGF } from './records/sgf';
import { WTHOR } from './records/wthor';

export const FORMATS: Formats = {
  readers: [WTHOR, SGF, GGF, PGN, OTHELLO_QUEST, SCORE_SHEET],
  writers: [MOVE_LIST, BOARD_LINE, PGN_WRITER, ...SCORE_SHEET_WRITERS],
  joinRows,
};
