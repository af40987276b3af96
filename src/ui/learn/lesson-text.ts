import type { GameId } from '../../engine/core/types';
import { textsOf, type Translate } from '../text/translate';

/** A text of a game's lessons, or '' where an exercise leaves out an optional one. */
export function lessonText({ language }: Translate, game: GameId, key: string): string {
  return String(textsOf(language, `${game}-lessons`)[key] ?? '');
}
