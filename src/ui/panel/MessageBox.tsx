import type { ReactElement } from 'react';
import { makeMove } from '../../engine/notation';
import { reviewProgress } from '../../store/reviewing';
import { isUsersTurn, shownBoard, shownOutcome, shownValues, type State } from '../../store/state';
import { useApp, useStateExcept } from '../app-context';
import { Button } from '../Button';
import { focusBoard } from '../focus';
import { LOOKS } from '../games/looks';
import { Piece } from '../games/Piece';
import { useText } from '../messages/text-context';
import type { Translate } from '../messages/translate';
import { boxMessage } from './message';
import { offersOf } from './offers';

function hintText(t: Translate, state: State): string {
  if (!state.showHint || !isUsersTurn(state)) return '';
  const best = shownValues(state)?.[0];
  if (!best) return t('hint.looking');
  return t('hint.text', {
    move: makeMove(shownBoard(state).size, best.move),
    value: LOOKS[state.game].valueText(t, best),
  });
}

function searchText(t: Translate, state: State): string {
  if (state.progress?.kind !== 'search') return '';
  const { depth, value, line } = state.progress;
  const moves = line.slice(0, 4).map((move) => makeMove(shownBoard(state).size, move));
  return t('progress.search', {
    depth,
    score: LOOKS[state.game].badge(value),
    line: moves.join(' '),
  });
}

/** These buttons go away when pressed, and would take the focus with them. */
function leaveFor(action: () => void): void {
  focusBoard();
  action();
}

/** The foot of the box: a long job, a hint, or what to do next. */
function Foot(): ReactElement {
  const state = useStateExcept('selected');
  const t = useText();
  const { actions } = useApp();
  const solved = state.progress?.kind === 'solving' ? state.progress.fraction : null;
  const reviewed =
    state.review && !state.stalled && reviewProgress(state) < 1 ? reviewProgress(state) : null;
  const fraction = solved ?? reviewed;
  const hint = fraction === null ? hintText(t, state) : '';
  const offers = fraction === null && !hint ? offersOf(t, state, actions) : [];
  const job = t(solved === null ? 'review' : 'progress.solving');

  return (
    <div className="message-foot">
      <p className="hint-text" aria-live="polite">
        {hint}
      </p>
      {fraction !== null && (
        <div className="job">
          <span>{job}</span>
          <progress value={fraction} aria-label={job} />
          <Button onClick={() => leaveFor(actions.cancelWork)}>{t('cancel')}</Button>
        </div>
      )}
      {offers.map(({ label, take }, index) => (
        <Button
          key={label}
          className={index === 0 ? 'offer first' : 'offer'}
          onClick={() => leaveFor(take)}
        >
          {label}
        </Button>
      ))}
      {offers.length === 0 && !hint && (
        <p className="search" aria-hidden="true">
          {searchText(t, state)}
        </p>
      )}
    </div>
  );
}

export function MessageBox(): ReactElement {
  const t = useText();
  const state = useStateExcept('progress', 'selected');
  const outcome = shownOutcome(state);
  const { headline, detail, spoken } = boxMessage(t, state);
  const tone = outcome ? 'over' : state.objection ? 'objects' : state.study ? 'studies' : '';
  const side = outcome ? outcome.winner : shownBoard(state).turn;

  return (
    <div className={`message ${tone}`}>
      <div className="portrait">{side ? <Piece side={side} /> : '='}</div>
      <div role="status">
        <p className="headline">{headline}</p> <p className="detail">{detail}</p>
        {spoken && <p className="unseen"> {spoken}</p>}
      </div>
      <Foot />
    </div>
  );
}
