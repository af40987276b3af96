// A review's verdict in words, for Analyse and for My games. It never names the better move, which Try again asks for.
import type { Side } from '../../engine/core/types';
import type { Tags } from '../../engine/records/format';
import type { ReviewSummary } from '../../store/games/reviews';
import type { Translate } from '../text/translate';

/** The player's name from the record's tags, if it gives one. */
export function recordedName({ tags }: { tags: Tags }, side: Side): string | undefined {
  const name = tags[side[0].toUpperCase() + side.slice(1)]?.trim();
  return name && name !== '?' ? name : undefined;
}

export function verdictText(
  t: Translate<'analyse'>,
  review: Pick<ReviewSummary, 'verdict' | 'side' | 'isOwn'> & { tags: Tags },
): string {
  const { verdict, side, isOwn } = review;
  const { kind, number, played } = verdict;
  const who = isOwn ? t('you') : (recordedName(review, side) ?? t(`who.${side}`));
  const key = kind === 'missedWin' && side === 'mouse' ? 'missedEscape' : kind;
  return t(`summary.${key}`, { who, number, played });
}
