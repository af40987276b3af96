import type { GameId } from '../../engine/core/types';
import type { Language } from '../../store/store';
import { TEXTS as catAndMouse } from './cat-and-mouse-lessons';
import { TEXTS as reversi } from './reversi-lessons';

/**
 * `LESSON` is its title, and `LESSON.EXERCISE` what that asks. The latter may have a `.hint`, in
 * place of the move's merit, and a `.done` to say after the intended move.
 */
export type LessonTexts = Readonly<Record<Language, Readonly<Partial<Record<string, string>>>>>;

export const LESSON_TEXTS: Readonly<Record<GameId, LessonTexts>> = {
  'cat-and-mouse': catAndMouse,
  reversi,
};

export function lessonText(
  { language }: { language: Language },
  game: GameId,
  key: string,
): string {
  return LESSON_TEXTS[game][language][key] ?? '';
}
