import { memo, type ReactElement } from 'react';
import { positionOf } from '../../engine/cat-and-mouse/rules/board';
import { CARDS, type Card } from '../../engine/cat-and-mouse/workshop/cards';
import type { Rule } from '../../engine/cat-and-mouse/workshop/rule-set';
import { parseMove, parseSquare } from '../../engine/core/notation';
import type { Move } from '../../engine/core/types';
import { switchCard } from '../../store/workshop/design';
import { useApp } from '../app-context';
import { MiniBoard } from '../board/MiniBoard';
import { useText } from '../text/translate';
import { MoveMark } from './MoveMark';
import { PICTURE_SIZE, PICTURES } from './pictures';

const squareOf = (name: string): number => parseSquare(PICTURE_SIZE, name) ?? 0;

const moveOf = (name: string): Move => parseMove(PICTURE_SIZE, name) ?? { from: 0, to: 0 };

const CardPicture = memo(function CardPicture({ card }: { card: Card }): ReactElement {
  const { cats, mouse, better, worse, guide } = PICTURES[card];
  const pieces = { cats: cats.map(squareOf), mouse: squareOf(mouse) };
  return (
    <span className="card-picture" aria-hidden="true">
      <MiniBoard game="cat-and-mouse" position={positionOf(PICTURE_SIZE, pieces, 'cats')} />
      <svg viewBox="0 0 4 4">
        {guide && <path className="guide" d={guide} />}
        <MoveMark size={PICTURE_SIZE} move={moveOf(worse)} kind="worse" />
        <MoveMark size={PICTURE_SIZE} move={moveOf(better)} kind="better" />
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
