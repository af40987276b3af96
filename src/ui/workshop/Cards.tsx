import { memo, type ReactElement } from 'react';
import { positionOf } from '../../engine/cat-and-mouse/rules/board';
import { CARDS, type Card } from '../../engine/cat-and-mouse/workshop/cards';
import type { Rule } from '../../engine/cat-and-mouse/workshop/rule-set';
import { columnOf, parseSquare, rowOf } from '../../engine/core/notation';
import { switchCard } from '../../store/workshop/design';
import { useApp } from '../app-context';
import { MiniBoard } from '../board/MiniBoard';
import { useText } from '../text/translate';
import { PICTURE_SIZE, PICTURES } from './pictures';

/** An arrow for the better move, and a crossed-out line for the worse. */
const PATHS = { better: 'M.45 0H1.5M1.15-.3 1.5 0l-.35.3', worse: 'M.45 0h.3m.37 0h.6m-.3-.3v.6' };

const squareOf = (name: string): number => parseSquare(PICTURE_SIZE, name) ?? 0;

function Mark({ move, kind }: { move: string; kind: keyof typeof PATHS }): ReactElement {
  const [from, to] = move.split('-').map(squareOf);
  const [x, y] = [columnOf(PICTURE_SIZE, from), rowOf(PICTURE_SIZE, from)];
  const degrees = columnOf(PICTURE_SIZE, to) > x ? 45 : 135;
  return (
    <g className={kind} transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`}>
      <path className="halo" d={PATHS[kind]} />
      <path d={PATHS[kind]} />
    </g>
  );
}

const CardPicture = memo(function CardPicture({ card }: { card: Card }): ReactElement {
  const { cats, mouse, better, worse, guide } = PICTURES[card];
  const pieces = { cats: cats.map(squareOf), mouse: squareOf(mouse) };
  return (
    <span className="card-picture" aria-hidden="true">
      <MiniBoard game="cat-and-mouse" position={positionOf(PICTURE_SIZE, pieces, 'cats')} />
      <svg viewBox="0 0 4 4">
        {guide && <path className="guide" d={guide} />}
        <Mark move={worse} kind="worse" />
        <Mark move={better} kind="better" />
      </svg>
    </span>
  );
});

/** Lists every rule card with a checkbox, in a fixed order so that none moves when switched. */
export function Cards({ rules }: { rules: readonly Rule[] }): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  return (
    <section className="rule-cards">
      <h3 tabIndex={-1}>{t('cards')}</h3>
      <p className="aside">{t('cards.help')}</p>
      <ul>
        {CARDS.map((card) => (
          <li key={card}>
            <label className="box">
              <CardPicture card={card} />
              <b id={`card-${card}`}>{t(`card.${card}`)}</b>
              <input
                type="checkbox"
                aria-labelledby={`card-${card}`}
                aria-describedby={`card-${card}-says`}
                checked={rules.some((rule) => rule.card === card)}
                onChange={() => update(switchCard(card))}
              />
              <span className="says aside" id={`card-${card}-says`}>
                {t(`card.${card}.says`)}
              </span>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}
