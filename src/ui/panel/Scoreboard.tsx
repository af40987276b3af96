import type { ReactElement } from 'react';
import { countPieces } from '../../engine/pieces';
import type { Side } from '../../engine/types';
import { allowanceMs } from '../../store/match';
import { matchOf, rulesOf, shownBoard, shownOutcome } from '../../store/state';
import { useStateExcept } from '../app-context';
import { LOOKS } from '../games/looks';
import { Piece } from '../games/Piece';
import { useText } from '../messages/text-context';
import { ClockFace } from './ClockFace';

export function Scoreboard(): ReactElement | null {
  const t = useText();
  const state = useStateExcept('progress', 'analysis', 'selected', 'objection');
  const [match, board] = [matchOf(state), shownBoard(state)];
  const { showsCounts } = LOOKS[state.game];
  const allowance = allowanceMs(match);
  if (!showsCounts && allowance === null) return null;

  const count = (side: Side): ReactElement => (
    <span className={side === board.turn && !shownOutcome(state) ? 'count to-move' : 'count'}>
      <Piece side={side} />
      {t(`side.${side}`)} <b>{countPieces(board, side)}</b>
    </span>
  );

  return (
    <div className="scoreboard">
      {showsCounts && count(rulesOf(state).sides[0])}
      <span className="clock-place">
        {allowance !== null && !state.study && (
          <ClockFace clock={match.clock} allowanceMs={allowance} />
        )}
      </span>
      {showsCounts && count(rulesOf(state).sides[1])}
    </div>
  );
}
