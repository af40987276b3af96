import { createBoard } from '../../engine/cat-and-mouse/rules/board';
import { HABITS, type Habit } from '../../engine/learn/lessons';
import { solve } from '../../engine/cat-and-mouse/computer/solver';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { refuse } from '../options';
import { findPatterns, MAX_PATTERNS, positionsHeld } from './find';

const words = process.argv.slice(2);
if (!words.every((word): word is Habit => HABITS.some((habit) => habit === word))) {
  refuse(`Usage: npm run patterns -- [HABIT...], in order, out of: ${HABITS.join(' ')}`);
}

const habits = words.length > 0 ? words : HABITS;
const board = createBoard(DEFAULT_SIZE);
const patterns = findPatterns(board, solve(board), habits);
if (!patterns) console.log(`Found no list of up to ${MAX_PATTERNS} patterns.`);
else {
  const held = positionsHeld(board, { habits, patterns });
  console.log(patterns.join('\n'));
  console.log(
    held ? `Unbeatable, in ${held.length} positions.` : 'Beaten: a pattern fails on another row.',
  );
}
