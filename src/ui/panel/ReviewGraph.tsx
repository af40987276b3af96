import type { MouseEvent, ReactElement } from 'react';
import type { Assessment } from '../../engine/review';
import { assessmentsOf } from '../../store/reviewing';
import { rulesOf, shownLine, type State } from '../../store/state';
import { useApp } from '../app-context';
import { LOOKS } from '../games/looks';
import { Piece } from '../games/Piece';
import { useText } from '../messages/text-context';

const WIDTH = 300;
const HEIGHT = 72;
const MARGIN = 6;

/** Who stood better after each move: the dark part is the first side's share. */
export function ReviewGraph({ state }: { state: State }): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const [first, second] = rulesOf(state).sides;
  const assessments = assessmentsOf(state);
  const total = assessments.length;
  const known = assessments.filter((assessment) => assessment !== null);
  const branch = state.study?.kind === 'walk' ? state.study.branch : null;
  const current = branch ?? shownLine(state).undoStack.length;

  const x = (ply: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * ply) / total;
  function y({ side }: Assessment, score: number): number {
    const lead = Math.tanh(
      (1.5 * (side === first ? score : -score)) / LOOKS[state.game].graphRange,
    );
    return HEIGHT / 2 - lead * (HEIGHT / 2 - MARGIN);
  }

  function jump(event: MouseEvent): void {
    const box = event.currentTarget.getBoundingClientRect();
    const at = ((event.clientX - box.left) / box.width) * WIDTH;
    actions.walkTo(Math.round(((at - MARGIN) / (WIDTH - 2 * MARGIN)) * total));
  }

  const left = known.length === 0 ? WIDTH : known[0].number === 1 ? 0 : x(known[0].number - 1);
  const heights = known.map((assessment) => y(assessment, assessment.played.score));
  const curve = known.map(({ number }, index) => `L${x(number)} ${heights[index]}`).join('');

  return (
    <>
      <div className="graph-key">
        <Piece side={second} />
        <Piece side={first} />
      </div>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="slider"
        tabIndex={0}
        aria-label={t('review.graph')}
        aria-valuemin={0}
        aria-valuemax={total}
        aria-valuenow={current}
        onClick={jump}
      >
        <rect className="second-share" x={left} width={WIDTH - left} height={HEIGHT} />
        {known.length > 0 && (
          <path
            className="first-share"
            d={`M${left} ${HEIGHT}V${y(known[0], known[0].best.score)}${curve}H${WIDTH}V${HEIGHT}Z`}
          />
        )}
        <path className="level" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <path className="now" d={`M${x(current)} 0V${HEIGHT}`} />
        {known.map(
          ({ number, mistake }, index) =>
            mistake && <circle key={number} cx={x(number)} cy={heights[index]} r="3.5" />,
        )}
      </svg>
    </>
  );
}
