import { createBoard } from '../../engine/cat-and-mouse/rules/board';
import { HABITS, type Habit } from '../../engine/learn/lessons';
import { solve } from '../../engine/cat-and-mouse/computer/solver';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { findPatterns, MAX_PATTERNS, positionsHeld } from './find';

const words = process.argv.slice(2);
if (!words.every((word): word is Habit => HABITS.some((habit) => habit === word))) {
  console.error(`Usage: npm run patterns -- [HABIT...], in order, out of: ${HABITS.join(' ')}`);
  process.exit(2);
}

const habits = words.length > 0 ? words : HABITS;
const board = createBoard(DEFAULT_SIZE);
const patterns = findPatterns(board, solve(board), habits);
const held = patterns && positionsHeld(board, { habits, patterns });

console.log(patterns ? patterns.join('\n') : `Found no list of up to ${MAX_PATTERNS} patterns.`);
if (patterns) {
  console.log(
    held ? `Unbeatable, in ${held.length} positions.` : 'Beaten: a pattern fails on another row.',
  );
}
