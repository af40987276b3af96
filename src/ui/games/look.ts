import type { Value } from '../../engine/brain';
import type { Translate } from '../messages/translate';

/** How a game appears on the page. */
export interface Look {
  /** The class that gives the board its colours. */
  readonly surface: 'checkered' | 'felt';
  readonly showsCounts: boolean;
  readonly canFlip: boolean;
  /** The score that fills the review's graph. */
  readonly graphRange: number;
  /** A move's value in a few characters, to stand on the board. */
  badge(value: Value): string;
  valueText(t: Translate, value: Value): string;
}
