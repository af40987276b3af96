import type { Problem } from '../../engine/core/problem';
import type { Language } from '../../store/store';
import { translator } from './translate';

/** Says what is wrong in a record, and where: "Game 3, move 14: c4 flips nothing." */
export function problemText(language: Language, problem: Problem): string {
  const t = translator(language, 'problems');
  const where = (['game', 'line', 'move'] as const)
    .filter((unit) => problem[unit] !== undefined)
    .map((unit) => t(`at.${unit}`, { number: problem[unit] }));
  const what = t(problem.code, { text: problem.text });
  const sentence = [where.join(', '), what].filter(Boolean).join(': ');
  if (problem.file) return `${problem.file}: ${sentence}`;
  return sentence[0].toUpperCase() + sentence.slice(1);
}
