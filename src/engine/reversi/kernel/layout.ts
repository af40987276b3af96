// The kernel allocates nothing: every table has a fixed address, which compiles into its loads.

export const SQUARES = 64;
/** Patterns come in groups of four, one for each quarter turn of the board. */
export const PATTERN_GROUPS = 12;
export const INDEX_BYTES = PATTERN_GROUPS * 4 * 2;
/** One stage has its own weights, and spans four plies. */
export const STAGES = 16;
export const STAGE_BYTES = 600_000;
export const MOBILITY_STEPS = 32;
export const MOVE_BYTES = 32;
export const LIST_BYTES = SQUARES * MOVE_BYTES;
export const ENTRY_BYTES = 32;
export const TABLE_BITS = 20;
export const CACHE_BITS = 16;

export const CONSTANTS: usize = 1024;
export const RAYS: usize = CONSTANTS + 128;
export const SQUARE_DISCS: usize = RAYS + SQUARES * 64;
export const QUADRANTS: usize = SQUARE_DISCS + SQUARES * 16;
export const DIAGONALS: usize = QUADRANTS + SQUARES * 8;
export const LINE_FLIPS: usize = DIAGONALS + SQUARES * 16;
export const INDICES: usize = LINE_FLIPS + 8 * 256;
export const GROUP_OFFSETS: usize = INDICES + 128;
export const MOBILITY_WEIGHTS: usize = GROUP_OFFSETS + 128;
export const MOVE_LISTS: usize = MOBILITY_WEIGHTS + SQUARES * 2 * MOBILITY_STEPS * 2;
export const ROW_INDICES: usize = MOVE_LISTS + SQUARES * LIST_BYTES;
export const PATTERN_WEIGHTS: usize = ROW_INDICES + 8 * 256 * INDEX_BYTES;
export const CACHE: usize = PATTERN_WEIGHTS + STAGES * STAGE_BYTES;
export const TABLE: usize = CACHE + (ENTRY_BYTES << CACHE_BITS);
export const END: usize = TABLE + (ENTRY_BYTES << TABLE_BITS);
