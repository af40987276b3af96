import type { Formats } from '../records/format';
import { BOARD_LINE, MOVE_LIST } from '../records/move-list';

export const FORMATS: Formats = { readers: [], writers: [MOVE_LIST, BOARD_LINE] };
