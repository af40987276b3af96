import type { GameId } from '../../engine/core/types';
import type { Language } from '../../store/store';
import { textsOf } from '../text/translate';

/** A text of a game's lessons, or '' where an exercise leaves out an optional one. */
export function lessonText(
  { language }: { language: Language },
  game: GameId,
  key: string,
): string {
  return String(textsOf(language, `${game}-lessons`)[key] ?? '');
}
