import { useDeferredValue, useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { timeControlOf } from '../../store/play/clock';
import { wayOf } from '../../store/play/guide';
import { matchOf, opponentIn, userSide } from '../../store/play/state';
import { finalValues, HINT_EFFORT } from '../../store/board/values';
import { useAppState } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import { useFriendParts } from '../friend/load';
import { LOOKS } from '../pieces/looks';
import { costumeOf } from '../pieces/Piece';
import { Stars } from '../pieces/Stars';
import { sentences } from '../text/phrases';
import { MessageBox, type Message } from '../MessageBox';
import { Stage } from '../Stage';
import { useExplain } from '../text/explanations';
import { useText, withTexts } from '../text/translate';
import { onDemand, useLoaded } from '../on-demand';
import { Controls } from './Controls';
import { computersReason, messageOf } from './status';
import { Offers } from './Offers';
import { useRival } from './use-rival';

const loadHints = (): Promise<typeof import('./hint')> => import('./hint');
const loadScores = (): Promise<typeof import('./Scoreboard')> => import('./Scoreboard');
const PracticeWord = onDemand(
  async () => (await withTexts(import('../games/PracticeWord'))).PracticeWord,
);

export function PlayScreen(): ReactElement {
  const t = useText();
  const match = useAppState(matchOf);
  const stage = useAppState((state) => state.play.hint);
  const values = useAppState((state) =>
    stage === 'none' ? null : finalValues(state, matchOf(state).board, HINT_EFFORT),
  );
  const splitKeys = useAppState((state) => state.settings.splitKeys);
  const opponent = opponentIn(match);
  const explain = useExplain(
    match.setup.game,
    stage !== 'none' || opponent?.player.kind === 'engine',
  );
  const hints = useLoaded(stage === 'none' ? null : loadHints);
  const course = useLoaded(stage === 'none' ? null : GAMES[match.setup.game].loadCourse);
  const look = LOOKS[match.setup.game];
  const scores = useLoaded(look.showsCounts || timeControlOf(match) ? loadScores : null);
  const isHinted = stage !== 'none' && !match.finish && match.board.turn === userSide(match);
  const hint =
    isHinted && values && explain && course
      ? hints?.hintOf(t, match.board, stage, values, explain, course, look.pointsAtBoard)
      : null;
  const reason = match.finish ? null : computersReason(match, explain);
  const friend = useFriendParts();
  const presence = useAppState((state) => friend?.presenceOf(state));
  const plain = messageOf(t, match, splitKeys, reason?.said);
  const usual = friend && presence ? friend.liveMessage(t, match, plain, presence) : plain;
  // Laying out new text is the slowest part of a move, so it is deferred until the board is drawn.
  const drawn = useDeferredValue(match);
  const headline = useDeferredValue(usual.headline);
  const detail = useDeferredValue(usual.detail);
  // The random player answers within a frame, so its "thinking" headline would only flicker.
  const isRandomsTurn = opponent?.player.kind === 'random' && opponent.side === match.board.turn;
  const [word, setWord] = useState<string | null>(null);
  const deferred = match.finish
    ? { ...usual, detail: word ?? usual.detail }
    : { ...usual, detail, ...(isRandomsTurn && { headline }) };
  const loadFailed = useAppState(({ loads }) => loads.some(({ status }) => status === 'failed'));
  const message: Message =
    hint || (isHinted && !loadFailed)
      ? {
          ...usual,
          detail: hint?.detail ?? t('hint.looking'),
          spoken: hint?.spoken,
          tone: 'advice',
        }
      : deferred;
  const marks = reason?.marks;
  const { rival, stars, words } = useRival();
  const achievements = useAppState((state) => state.achievements);
  const way = useAppState(wayOf);
  const isGuided =
    way !== undefined && !isHinted && (match.finish || match.board.turn === rival?.user);
  const guided = isGuided ? words?.guidance(t, match.board, way, !!match.finish) : undefined;
  const won = rival &&
    words &&
    !word &&
    message.tone === 'won' && {
      badge: stars && <Stars {...stars} />,
      detail: words.starsText(t, match, rival, achievements, stars?.fresh ?? []),
      spoken: sentences(message.detail, message.spoken),
    };
  const costume =
    rival && opponent ? ` dressed-${opponent.side} costume-${costumeOf(opponent.player)}` : '';

  return (
    <BoardScreen
      className={`play staged${costume}`}
      shapes={
        isHinted
          ? hint?.shapes
          : (guided?.shapes ?? (marks && look.opponentsMarks(marks, match.board)))
      }
      message={
        <>
          <Stage>{stars && <Stars {...stars} />}</Stage>
          <MessageBox message={{ ...message, ...won, ...guided?.message }}>
            {scores && <scores.Scoreboard match={drawn} />}
          </MessageBox>
        </>
      }
    >
      {friend && match.live ? <friend.FriendBar live={match.live} /> : <Offers />}
      <Controls />
      {match.practice && match.finish && <PracticeWord match={match} onWord={setWord} />}
    </BoardScreen>
  );
}
