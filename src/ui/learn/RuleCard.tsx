import type { ReactElement } from 'react';
import { HABITS } from '../../engine/cat-and-mouse/method';
import { lastPosition } from '../../engine/games';
import type { Course } from '../../engine/lessons';
import { MiniBoard } from '../board/MiniBoard';
import { Overlay } from '../board/Overlay';
import { useText } from '../messages/text';
import { MESSAGES } from './messages';

/** The third picture is the second again, with the back cat elsewhere. */
const PICTURES = 2;

/** All that the lessons of Cat and Mouse teach, to look up during the practice game. */
export function RuleCard({ course }: { course: Course }): ReactElement {
  const t = useText(MESSAGES);
  const pictures = course.lessons
    .flatMap(({ exercises }) => exercises)
    .filter(({ teaches }) => teaches === 'pattern')
    .slice(0, PICTURES)
    .map(({ game }) => lastPosition(game));
  return (
    <details className="rule-card">
      <summary>{t('rules')}</summary>
      <div>
        {HABITS.map((habit) => (
          <p key={habit}>{t(`rule.${habit}`)}</p>
        ))}
        <p>{t('rule.pattern')}</p>
        {pictures.map((position, index) => (
          <figure key={index} role="img" aria-label={t(index === 0 ? 'roof.build' : 'roof.widen')}>
            <MiniBoard game="cat-and-mouse" position={position} />
            <Overlay
              view={{ size: position.size, flipped: false }}
              shapes={(course.coach?.(position) ?? []).flatMap(({ move: { from, to } }) =>
                from === null ? [] : { kind: 'arrow', from, to },
              )}
            />
          </figure>
        ))}
      </div>
    </details>
  );
}
