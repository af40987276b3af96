import type { ReactElement } from 'react';
import { matchOf, opponentIn, userSide } from '../../store/play/state';
import { finalValues } from '../../store/values';
import { useAppState } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import { MessageBox } from '../MessageBox';
import { useExplain } from '../messages/explanations';
import { useText } from '../messages/text';
import { Controls } from './Controls';
import { hintOf, messageOf } from './message';
import { NextSteps } from './NextSteps';
import { hasScoreboard, Scoreboard } from './Scoreboard';

export function PlayScreen(): ReactElement {
  const t = useText();
  const match = useAppState(matchOf);
  const step = useAppState((state) => state.play.hint);
  const values = useAppState((state) =>
    step === 'none' ? null : finalValues(state, matchOf(state).board),
  );
  const ownKeys = useAppState((state) => state.settings.splitKeys);
  const explain = useExplain(
    match.setup.game,
    step !== 'none' || opponentIn(match)?.player.kind === 'engine',
  );
  const hint =
    step === 'none' || match.finish || match.board.turn !== userSide(match)
      ? null
      : hintOf(t, match, step, values, explain);
  const message = { ...messageOf(t, match, ownKeys, explain), ...hint?.message };

  return (
    <BoardScreen
      className="play"
      shapes={hint?.shapes}
      message={
        <MessageBox message={message}>
          {hasScoreboard(match) && <Scoreboard match={match} />}
        </MessageBox>
      }
    >
      <NextSteps />
      <Controls />
    </BoardScreen>
  );
}
