import type { ReactElement } from 'react';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { startTestGame } from '../../store/workshop/test-game';
import { cancelJudging, judgeAgain, setSize } from '../../store/workshop/design';
import {
  CHALLENGES,
  FEWEST_RULES,
  judgementOf,
  meets,
  ourVerdict,
  verdictOf,
  type Workshop,
} from '../../store/workshop/state';
import { useApp } from '../app-context';
import { Icon } from '../Button';
import { RowsAndColumns } from '../dialogs/fields';
import { MessageBox, OfferBar, type Message, type Offer } from '../MessageBox';
import { sizeText } from '../text/phrases';
import { useText, type Translate } from '../text/translate';
import { Cards } from './Cards';
import { Keeping } from './Keeping';
import { RuleList } from './RuleList';

const LENGTHS = [2, 4, 6, 8, 10, 12, 14, 16];

/** Formats a share as a percentage, rounded down so that 99.99% does not read as 100%. */
function percent(t: Translate<'workshop'>, share: number): string {
  const format = new Intl.NumberFormat(t.language, { style: 'percent', maximumFractionDigits: 1 });
  const isTiny = share > 0 && share < 0.001;
  return isTiny ? `<${format.format(0.001)}` : format.format(Math.floor(share * 1000) / 1000);
}

function verdictMessage(t: Translate<'workshop'>, workshop: Workshop): Message {
  const judgement = judgementOf(workshop);
  const size = sizeText(workshop.size);
  if (typeof judgement !== 'object') {
    const state = judgement ?? 'judging';
    return { headline: t(`verdict.${state}`), detail: t(`verdict.${state}.detail`), side: 'cats' };
  }
  const { unbeatable, againstRandom, recovers, noStarts, estimated } = judgement;
  const share = (value: number, isExact: boolean): string =>
    `${isExact ? '' : '≈ '}${percent(t, value)}`;
  const lines = [
    t('verdict.random', { share: share(againstRandom, unbeatable || !estimated) }),
    noStarts
      ? t('verdict.noStarts')
      : t('verdict.recovers', { share: share(recovers, !estimated) }),
  ];
  return {
    headline: t(unbeatable ? 'verdict.unbeatable' : 'verdict.beatable', { size }),
    detail: lines.join('\n'),
    side: unbeatable ? 'cats' : 'mouse',
    tone: unbeatable ? 'won' : undefined,
  };
}

function Challenges({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const ours = ourVerdict(workshop);
  const slots = { count: FEWEST_RULES, share: ours ? `(${percent(t, ours.recovers)})` : '' };
  return (
    <section className="challenges">
      <h3>{t('challenges', { size: sizeText(DEFAULT_SIZE) })}</h3>
      <ul>
        {CHALLENGES.map((challenge) => {
          const isMet = meets(workshop, challenge);
          return (
            <li key={challenge} className={isMet ? 'met' : undefined}>
              <Icon name="star" />
              <span>
                {t(`challenge.${challenge}`, slots)}
                {isMet && <b> {t('challenge.met')}</b>}
              </span>
            </li>
          );
        })}
      </ul>
      <p className="aside">{t('scrambled')}</p>
    </section>
  );
}

function BoardSize({ workshop: { size } }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  const isHopeless = size.columns === 6 && size.rows >= 6;
  return (
    <section className="board-size">
      <h3>{t('size')}</h3>
      <div className="buttons">
        <RowsAndColumns size={size} lengths={LENGTHS} onChange={(to) => update(setSize(to))} />
      </div>
      {isHopeless && <p className="aside">{t('size.hopeless')}</p>}
    </section>
  );
}

export function DesignScreen({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  const { set, problem } = workshop;
  const offers: Offer[] = [
    { label: t('offer.play'), onPress: () => update(startTestGame('game')) },
  ];
  const excels = meets(workshop, 'fewest') || meets(workshop, 'recovers');
  const hasEscape = verdictOf(workshop)?.escape !== undefined;
  if (hasEscape)
    offers.unshift({ label: t('offer.escape'), onPress: () => update(startTestGame('escape')) });
  if (judgementOf(workshop) === 'cancelled')
    offers.unshift({ label: t('offer.judge'), onPress: () => update(judgeAgain) });

  return (
    <main className="workshop checkered">
      <div className="introduction">
        <h2 tabIndex={-1}>{t('title')}</h2>
        <p>{t('introduction')}</p>
      </div>
      <div className="sidebar">
        <div className={excels ? 'verdict stack excels' : 'verdict stack'}>
          <MessageBox message={verdictMessage(t, workshop)} />
          <OfferBar offers={offers} noPrimary={!judgementOf(workshop)} cancel={cancelJudging} />
          {problem && (
            <p className="error" role="alert">
              {t(`problem.${problem.code}`, { text: problem.text })} {t('problem.unchanged')}
            </p>
          )}
        </div>
        <RuleList workshop={workshop} />
        <Challenges workshop={workshop} />
      </div>
      <Cards rules={set.rules} />
      <div className="extras">
        <Keeping workshop={workshop} />
        <BoardSize workshop={workshop} />
      </div>
    </main>
  );
}
