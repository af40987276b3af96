import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { GAMES } from '../../engine/games';
import { PERSON } from '../../engine/core/players';
import { showDialog } from '../../store/actions';
import {
  newGame,
  nextHint,
  playComputer,
  redo,
  toggleRandom,
  undo,
} from '../../store/play/actions';
import { canUndo, linkToSend, matchOf, opponentIn } from '../../store/play/state';
import { useAppState } from '../app-context';
import { Button, Icon } from '../Button';
import { useFriendParts } from '../friend/load';
import { Character, costumeOf } from '../pieces/Piece';
import { playerText, strengthText } from '../text/phrases';
import { useText } from '../text/translate';

/** The Random/Strategy toggle, "Send your move" or "Play the computer", to suit the opponent. */
function OpponentAction(): ReactElement {
  const t = useText();
  const kind = useAppState((state) => opponentIn(matchOf(state))?.player.kind);
  const isLive = useAppState((state) => matchOf(state).live !== undefined);
  const friend = useFriendParts();

  if (kind === 'friend' || isLive) return friend ? <friend.FriendAction /> : <span />;
  if (!kind) return <Button action={playComputer}>{t('playComputer')}</Button>;
  return (
    <Button
      className={kind === 'engine' ? 'toggle switch on' : 'toggle switch'}
      title={t('toggle.title')}
      action={toggleRandom}
    >
      {t(kind === 'engine' ? 'toggle.strategy' : 'toggle.random')}
    </Button>
  );
}

function OpponentButton(): ReactElement {
  const t = useText();
  const { side, player } = useAppState(
    useShallow(
      (state) => opponentIn(matchOf(state)) ?? { side: GAMES[state.game].sides[1], player: PERSON },
    ),
  );
  const standsIn = useAppState((state) => state.standIn[state.game]) && player.kind === 'engine';
  const [name, level] = [playerText(t, player), strengthText(t, player)];
  return (
    <Button className="quiet opponent" aria-haspopup="dialog" action={showDialog('opponent')}>
      <Character side={side} name={costumeOf(player)} />
      <span className="truncate">
        <small className="truncate">
          {t('opponent')}
          {level && ` · ${level}`}
        </small>{' '}
        {standsIn ? t('player.standIn') : name}
      </span>
      <Icon name="more" />
    </Button>
  );
}

export const Controls = memo(function Controls(): ReactElement {
  const t = useText();
  const undoable = useAppState((state) => canUndo(matchOf(state)));
  const redoable = useAppState(
    (state) => matchOf(state).redoStack.length > 0 && !matchOf(state).finish,
  );
  const isOver = useAppState((state) => matchOf(state).finish !== null);
  // Hint is off during a friend's turn. It stays on in a computer's short turn, to avoid flicker.
  const waits = useAppState(
    (state) => linkToSend(matchOf(state)) !== null || matchOf(state).live?.seat === 'watcher',
  );

  return (
    <>
      <div className="controls">
        <OpponentAction />
        <Button icon="undo" disabled={!undoable} action={undo}>
          {t('undo')}
        </Button>
        <Button icon="restart" action={newGame()}>
          {t('newGame')}
        </Button>
      </div>
      <div className="tools">
        <OpponentButton />
        {redoable && (
          <Button className="quiet" icon="redo" action={redo}>
            <span className="visually-hidden">{t('redo')}</span>
          </Button>
        )}
        <Button className="quiet" icon="bulb" disabled={isOver || waits} action={nextHint}>
          {t('hint')}
        </Button>
        <Button
          className="quiet"
          icon="options"
          aria-haspopup="dialog"
          action={showDialog('options')}
        >
          <span className="visually-hidden">{t('options')}</span>
        </Button>
      </div>
    </>
  );
});
