import type { Problem } from '../../engine/records/problem';
import type { Level } from '../../engine/brain';
import type { Size } from '../../engine/types';
import { PROBLEMS } from './problems';
import { isMessageKey, type Translate } from './translate';

export function sizeText({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}

export function levelText(t: Translate, level: Level): string {
  const key = `level.${level}`;
  return isMessageKey(key) ? t(key) : t('level.numbered', { level });
}

/** Names what is wrong with its place: "Game 3, move 14: c4 flips nothing." */
export function problemText(t: Translate, problem: Problem): string {
  const { code, game, line, move, ...slots } = problem;
  const place = [
    game !== undefined && t('place.game', { number: game }),
    line !== undefined && t('place.line', { number: line }),
    move !== undefined && t('place.move', { number: move }),
  ].filter(Boolean);
  const key = `problem.${code}`;
  const what = isMessageKey(key)
    ? t(key, slots)
    : PROBLEMS.en[code].replace('{text}', () => slots.text ?? '');
  const sentence = [place.join(', '), what].filter(Boolean).join(': ');
  return sentence[0].toUpperCase() + sentence.slice(1);
}
