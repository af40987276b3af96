import type { CSSProperties, PointerEvent, ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { tally } from '../../engine/review';
import { goToMove, type Report } from '../../store/analyse/review';
import { pliesInMainGame, type Analysis } from '../../store/analyse/state';
import { useApp } from '../app-context';
import { Piece } from '../pieces/Piece';
import { useText } from '../text/translate';
import { VALUE_STYLES, valueText } from './values';
import './graph.css';

/** Plots who stood better after each move, with the side that usually starts at the top. */
export function Graph({ report, analysis }: { report: Report; analysis: Analysis }): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const { game, assessments, summary, fraction } = report;
  const { sides } = GAMES[game.setup.game];
  const count = game.moves.length;
  const scores = [assessments[0], ...assessments].map(
    (at, ply) => at && (at.side === sides[0] ? 1 : -1) * (ply === 0 ? at.best : at.played).score,
  );
  const peak = Math.max(1, ...scores.map((score) => Math.abs(score ?? 0)));
  const [top, caption] = VALUE_STYLES[game.setup.game].graphTop(t, peak);
  const x = (ply: number): number => (100 * ply) / count;
  const y = (score = 0): number => 50 - 50 * Math.max(-1, Math.min(1, score / top));
  const place = (ply: number): CSSProperties => ({ left: `${x(ply)}%`, top: `${y(scores[ply])}%` });
  const curve = scores.map((score, ply) => `${x(ply)} ${y(score)}`).join('L');
  const here = pliesInMainGame(analysis);
  const at = assessments[here - 1];
  const all = assessments.filter((one) => one !== undefined);
  const costliest = sides.flatMap((side) => tally(all, side).costliest);
  const dotted = all.filter(
    (one) => one.grade && (costliest.includes(one) || one.number === summary?.at?.number),
  );

  function seek({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1)
      update(goToMove(Math.max(0, Math.round((count * (clientX - left)) / width))));
  }

  return (
    <div className="graph">
      <div className="scale" aria-hidden="true">
        {sides.map((side) => (
          <span key={side} className="row">
            <Piece side={side} onBoard />
            {caption}
          </span>
        ))}
      </div>
      <div
        className="plot"
        role="slider"
        tabIndex={0}
        aria-label={t('graph')}
        aria-valuemin={0}
        aria-valuemax={count}
        aria-valuenow={here}
        aria-valuetext={
          at && `${here}, ${t(`side.${at.side}`)}: ${valueText(t, game.setup.game, at.played)}`
        }
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path className="area" d={`M0 50L${curve}L100 50Z`} />
          <path className="rule" d="M0 25H100M0 75H100" />
          <path className="zero" d="M0 50H100" />
          <path className="curve" d={`M${curve}`} />
          <path className="here" d={`M${x(here)} 0V100`} />
        </svg>
        {dotted.map(({ number, grade }) => (
          <i key={number} className={grade ?? undefined} style={place(number)} />
        ))}
      </div>
      {!summary && <progress value={fraction} aria-label={t('review.running')} />}
    </div>
  );
}
