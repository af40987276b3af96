import type { ReactElement } from 'react';
import {
  CHALLENGES,
  FEWEST_RULES,
  isCopy,
  OUR_RECOVERY,
} from '../../engine/cat-and-mouse/workshop/challenges';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { challengeKey } from '../../store/workshop/judging';
import { needsRun, verdictOf, type Workshop } from '../../store/workshop/state';
import { useAppState } from '../app-context';
import { Icon } from '../Button';
import { sizeText } from '../text/phrases';
import { useText } from '../text/translate';
import { percent } from './words';

export function Challenges({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const achievements = useAppState((state) => state.achievements);
  const verdict = !needsRun(workshop) && verdictOf(workshop);
  const slots = { count: FEWEST_RULES, share: percent(t, OUR_RECOVERY) };
  return (
    <section className="challenges">
      <h3>{t('challenges', { size: sizeText(DEFAULT_SIZE) })}</h3>
      {verdict && isCopy(workshop.set, verdict.likeness) && (
        <p className="aside">{t('challenges.copy')}</p>
      )}
      <ul>
        {CHALLENGES.map((challenge) => {
          const isWon = Boolean(achievements[challengeKey(challenge)]?.value);
          return (
            <li key={challenge} className={isWon ? 'met' : undefined}>
              <Icon name="star" />
              <span>
                {typeof challenge === 'number'
                  ? t('challenge.flawless', { share: percent(t, challenge / 100) })
                  : t(`challenge.${challenge}`, slots)}
                {isWon && <b> {t('challenge.met')}</b>}
              </span>
            </li>
          );
        })}
      </ul>
      <p className="aside">{t('scrambled')}</p>
    </section>
  );
}
