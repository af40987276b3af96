import type { ReactElement } from 'react';
import { isScript } from '../../engine/cat-and-mouse/workshop/design';
import type { Verdict } from '../../engine/cat-and-mouse/workshop/judge';
import { cancelJudging, judgeAgain } from '../../store/workshop/design';
import { judgementOf, needsRun, verdictOf, type Workshop } from '../../store/workshop/state';
import { startTestGame } from '../../store/workshop/test-game';
import { useApp } from '../app-context';
import { MessageBox, OfferBar, type Message, type Offer } from '../MessageBox';
import { sizeText } from '../text/phrases';
import { useText } from '../text/translate';
import { faultText, finePercent, percent, problemText, type Text } from './words';

function figures(t: Text, verdict: Verdict): string {
  const { unbeatable, flawless, slips, againstRandom, recovers, noStarts, estimated } = verdict;
  const share = (value: number, isExact: boolean): string =>
    `${isExact ? '' : '≈ '}${percent(t, value)}`;
  return [
    flawless !== undefined &&
      t('verdict.flawless', { share: finePercent(t, flawless), count: slips }),
    t('verdict.random', { share: share(againstRandom, unbeatable || !estimated) }),
    noStarts
      ? t('verdict.noStarts')
      : t('verdict.recovers', { share: share(recovers, !estimated) }),
  ]
    .filter(Boolean)
    .join('\n');
}

function verdictMessage(t: Text, workshop: Workshop): Message {
  const judgement = needsRun(workshop) ? 'notRun' : (judgementOf(workshop) ?? 'judging');
  if (typeof judgement !== 'object') {
    const state = judgement === 'overtime' ? 'tooLarge' : judgement;
    return { headline: t(`verdict.${state}`), detail: t(`verdict.${state}.detail`), side: 'cats' };
  }
  if ('fault' in judgement)
    return {
      headline: t('fault'),
      detail: faultText(t, judgement.fault),
      side: 'cats',
      tone: 'warning',
    };
  const { unbeatable } = judgement;
  return {
    headline: t(unbeatable ? 'verdict.unbeatable' : 'verdict.beatable', {
      size: sizeText(workshop.size),
    }),
    detail: figures(t, judgement),
    side: unbeatable ? 'cats' : 'mouse',
    tone: unbeatable ? 'won' : undefined,
  };
}

export function VerdictBox({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  const { set, problem } = workshop;
  const judgement = judgementOf(workshop);
  const verdict = needsRun(workshop) ? undefined : verdictOf(workshop);
  const offers: Offer[] = [];
  if (judgement === 'cancelled')
    offers.push({ label: t('offer.judge'), onPress: () => update(judgeAgain) });
  if (verdict?.escape)
    offers.push({ label: t('offer.escape'), onPress: () => update(startTestGame('escape')) });
  if (verdict || !isScript(set))
    offers.push({ label: t('offer.play'), onPress: () => update(startTestGame('game')) });

  return (
    <div className={verdict ? 'verdict stack judged' : 'verdict stack'}>
      <MessageBox message={verdictMessage(t, workshop)} />
      <OfferBar offers={offers} noPrimary={!judgement || isScript(set)} cancel={cancelJudging} />
      {problem && (
        <p className="error" role="alert">
          {problemText(t, problem)} {t('problem.unchanged')}
        </p>
      )}
    </div>
  );
}
