import type { Formats } from '../records/format';
import { BOARD_LINE, MOVE_LIST } from '../records/move-list';
import { joinRows } from './records/diagram';
import { GGF } from './records/ggf';
import { PGN, PGN_WRITER } from './records/pgn';
import { WTHOR } from './records/wthor';

export const FORMATS: Formats = {
  readers: [WTHOR, GGF, PGN],
  writers: [MOVE_LIST, BOARD_LINE, PGN_WRITER],
  joinRows,
};
