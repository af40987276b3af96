// The kernel's memory map. Nothing is allocated: each table's address is a compile-time constant.

export const SQUARES = 64;
export const ORIENTATIONS = 8;
/** The network's inputs: twelve patterns, and the number of empty squares. */
export const FEATURES = 13;
/** The number of embedding vectors: one for each value of each feature. */
export const EMBEDDINGS = 49_662;
export const CHANNELS = 32;
export const HEADS = 16;
export const UNITS = 16;
/** The size of one output head: 16-bit weights, then 32-bit biases and output weights. */
export const HEAD_BYTES = UNITS * (2 * CHANNELS + 4 + 4);
export const MOVE_BYTES = 32;
export const LIST_BYTES = SQUARES * MOVE_BYTES;
export const ENTRY_BYTES = 32;
export const TABLE_BITS = 20;
export const CACHE_BITS = 12;
export const ESTIMATE_BITS = 14;

export const CONSTANTS: usize = 1024;
export const RAYS: usize = CONSTANTS + 128;
export const SQUARE_DISCS: usize = RAYS + SQUARES * 64;
export const QUADRANTS: usize = SQUARE_DISCS + SQUARES * 16;
export const REACHES: usize = QUADRANTS + SQUARES * 8;
export const DIAGONALS: usize = REACHES + SQUARES * 8;
export const LINE_FLIPS: usize = DIAGONALS + SQUARES * 16;
export const BYTE_SPLATS: usize = LINE_FLIPS + 8 * 256;
export const FEATURE_CONSTANTS: usize = BYTE_SPLATS + 256 * 16;
export const FIRST_EMBEDDINGS: usize = FEATURE_CONSTANTS + 128;
export const INDICES: usize = FIRST_EMBEDDINGS + 256;
export const SQUARE_PRIORITIES: usize = INDICES + 256;
export const ORDERING_WEIGHTS: usize = SQUARE_PRIORITIES + SQUARES * 4;
export const DEVIATIONS: usize = ORDERING_WEIGHTS + 64;
export const ESTIMATES: usize = DEVIATIONS + SQUARES * SQUARES * 2;
export const MOVE_LISTS: usize = ESTIMATES + (8 << ESTIMATE_BITS);
export const HEAD_WEIGHTS: usize = MOVE_LISTS + SQUARES * LIST_BYTES;
export const EMBEDDING_WEIGHTS: usize = HEAD_WEIGHTS + HEADS * HEAD_BYTES;
export const CACHE: usize = EMBEDDING_WEIGHTS + EMBEDDINGS * CHANNELS;
export const TABLE: usize = CACHE + (ENTRY_BYTES << CACHE_BITS);
export const END: usize = TABLE + (ENTRY_BYTES << TABLE_BITS);
