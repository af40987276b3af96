import { memo, useMemo, useState, type ReactElement } from 'react';
import type { Slip } from '../../engine/cat-and-mouse/workshop/slips';
import { makeMove } from '../../engine/core/notation';
import { SHOWN_SLIPS, slipChanges } from '../../store/workshop/slips';
import {
  judgedDesign,
  judgementOf,
  needsRun,
  verdictOf,
  type Workshop,
} from '../../store/workshop/state';
import { replaySlip } from '../../store/workshop/test-game';
import { MiniBoard } from '../board/MiniBoard';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { MoveMark } from './MoveMark';
import { finePercent } from './words';

interface SlipProps {
  readonly slip: Slip;
  readonly number: number;
  readonly change?: 'new' | 'gone';
}

const SlipCard = memo(function SlipCard({ slip, number, change }: SlipProps): ReactElement {
  const t = useText('workshop');
  const { position, move, holds, chance } = slip;
  const { size } = position;
  const content = (
    <>
      <span className="row">
        <b>{change === 'gone' ? t('slips.wasOne') : t('slips.one', { number })}</b>{' '}
        {change === 'new' && <em>{t('slips.isNew')}</em>}
      </span>{' '}
      <span className="card-picture" aria-hidden="true">
        <MiniBoard game="cat-and-mouse" position={position} />
        <svg viewBox={`0 0 ${size.columns} ${size.rows}`}>
          {holds.map((one, at) => (
            <MoveMark key={at} size={size} move={one} kind="better" />
          ))}
          <MoveMark size={size} move={move} kind="worse" />
        </svg>
      </span>
      <span className="aside">{t('slips.chance', { share: finePercent(t, chance) })}</span>{' '}
      <span className="played">{t('slips.played', { move: makeMove(size, move) })}</span>{' '}
      <span>{t('slips.holds', { moves: holds.map((one) => makeMove(size, one)).join(', ') })}</span>
    </>
  );
  // The cats no longer play a slip that has gone, so there is nothing to replay.
  return (
    <li>
      {change === 'gone' ? (
        <div className="slip box">{content}</div>
      ) : (
        <Button className="slip" action={replaySlip(slip)}>
          {content}
        </Button>
      )}
    </li>
  );
});

/** The to-do list. It is one strip of a fixed height, so that the cards below it never move. */
export function Slips({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const { previous } = workshop;
  const verdict = verdictOf(workshop);
  const changes = useMemo(() => slipChanges(previous, verdict), [previous, verdict]);
  const [goneAfter, setGoneAfter] = useState<typeof changes>(null);
  const gone = changes && goneAfter === changes ? changes.gone : null;
  const isJudging = judgedDesign(workshop) !== null && !judgementOf(workshop);
  // The old list stays, dimmed, until the new one is known.
  const shown = isJudging ? previous : verdict;
  const slips = gone ?? shown?.slipList ?? [];
  const more = (gone?.length ?? shown?.slips ?? 0) - SHOWN_SLIPS;

  function whyEmpty(): string {
    if (!verdict) return t(isJudging ? 'verdict.judging' : 'slips.unknown');
    if (verdict.slips === undefined) return t('slips.tooLarge');
    return verdict.unbeatable ? t('slips.none') : `${t('slips.none')} ${t('size.hopeless')}`;
  }

  return (
    <section className="slips">
      <div className="heading row">
        <h3>{t(verdict && needsRun(workshop) ? 'slips.lastRun' : 'slips')}</h3>
        {changes && (
          <>
            <Button
              icon="check"
              aria-pressed={gone !== null}
              disabled={changes.gone.length === 0}
              onClick={() => setGoneAfter(gone ? null : changes)}
            >
              {t('slips.gone', { count: changes.gone.length })}
            </Button>
            <span>{t('slips.new', { count: changes.added.length })}</span>
          </>
        )}
      </div>
      <p className="aside">{t('slips.help')}</p>
      {slips.length === 0 ? (
        <p className="strip">{whyEmpty()}</p>
      ) : (
        <ol className="strip" inert={isJudging} tabIndex={gone ? 0 : undefined}>
          {slips.slice(0, SHOWN_SLIPS).map((slip, at) => (
            <SlipCard
              key={at}
              slip={slip}
              number={at + 1}
              change={gone ? 'gone' : changes?.added.includes(slip) ? 'new' : undefined}
            />
          ))}
          {more > 0 && <li className="more aside">{t('slips.more', { count: more })}</li>}
        </ol>
      )}
    </section>
  );
}
