import type { ReactElement } from 'react';
import { lastPosition } from '../../engine/games';
import { HABITS, type Course, type RuleStep } from '../../engine/learn/lessons';
import { makeMove, makeSquare } from '../../engine/core/notation';
import type { Position, Side } from '../../engine/core/types';
import { MiniBoard } from '../board/MiniBoard';
import { Overlay } from '../board/Overlay';
import { useText } from '../text/translate';

type PieceMove = RuleStep['moves'][number];

/** Pictures a position that is an exception to the rules, with an arrow for the right move. */
function Picture({ position, move }: { position: Position; move: PieceMove }): ReactElement {
  const t = useText('learn');
  const { size, cells } = position;
  const squaresOf = (side: Side): string =>
    cells.flatMap((cell, square) => (cell === side ? makeSquare(size, square) : [])).join(', ');
  const label = t('picture', {
    cats: squaresOf('cats'),
    mouse: squaresOf('mouse'),
    move: makeMove(size, move),
  });
  return (
    <figure role="img" aria-label={label}>
      <MiniBoard game="cat-and-mouse" position={position} />
      <Overlay view={{ size, flipped: false }} shapes={[{ kind: 'arrow', ...move }]} />
    </figure>
  );
}

/** A summary of the Cat and Mouse lessons' rules, to look up during the practice game. */
export function RuleCard({ course }: { course: Course }): ReactElement {
  const t = useText('learn');
  const pictures = course.lessons
    .flatMap(({ exercises }) => exercises)
    .filter(({ teaches }) => teaches === 'pattern')
    .map(({ game }) => lastPosition(game));
  return (
    <section className="rule-card box" aria-label={t('rules')} tabIndex={0}>
      <p>{t('rules.order')}</p>
      {HABITS.map((habit) => (
        <p key={habit}>{t(`rule.${habit}`)}</p>
      ))}
      <p>{t('rule.pattern')}</p>
      {pictures.flatMap((position) =>
        course
          .coach?.(position)
          .map(({ moves: [move] }) => (
            <Picture key={position.cells.join()} position={position} move={move} />
          )),
      )}
    </section>
  );
}
