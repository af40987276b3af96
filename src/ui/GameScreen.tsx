import { useEffect, type MouseEvent, type ReactElement } from 'react';
import { hasSplitKeys, shownBoard, shownGameKey } from '../store/state';
import { useApp, useAppState } from './app-context';
import { GameBoard } from './board/GameBoard';
import { sizeVariables } from './board/geometry';
import { focusBoard } from './focus';
import { LOOKS } from './games/looks';
import { Controls } from './panel/Controls';
import { History } from './panel/History';
import { LearningTools } from './panel/LearningTools';
import { MessageBox } from './panel/MessageBox';
import { MoreLinks } from './panel/MoreLinks';
import { OpponentRow } from './panel/OpponentRow';
import { OptionsLine } from './panel/OptionsLine';
import { Scoreboard } from './panel/Scoreboard';

export function GameScreen(): ReactElement {
  const { store } = useApp();
  const game = useAppState((state) => state.game);
  const size = useAppState((state) => shownBoard(state).size);
  const gameKey = useAppState(shownGameKey);
  const reviewing = useAppState((state) => state.review !== null);
  const hinting = useAppState((state) => state.showHint);
  const inPuzzle = useAppState((state) => state.study?.kind === 'puzzle');

  // On a phone these are asked for from below the board. A frame later, since a closing dialog
  // first scrolls back to its button.
  useEffect(() => {
    const frame = requestAnimationFrame(() => window.scrollTo(0, 0));
    return () => cancelAnimationFrame(frame);
  }, [gameKey, reviewing, hinting]);

  // Otherwise a friend's next Space would press the same button again.
  function handKeysBack({ detail, target }: MouseEvent): void {
    const state = store.getState();
    const clickedButton = detail > 0 && (target as Element).closest('button, input');
    if (clickedButton && hasSplitKeys(state) && !state.dialog) focusBoard();
  }

  return (
    <main className={`game ${LOOKS[game].surface}`} style={sizeVariables(size)}>
      <div className="status">
        <MessageBox />
        <Scoreboard />
      </div>
      <GameBoard />
      <div className="panel" onClick={handKeysBack}>
        <Controls />
        {!reviewing && <OpponentRow />}
        {!reviewing && !inPuzzle && <OptionsLine />}
        {!reviewing && <LearningTools />}
        <History />
        {reviewing && <LearningTools />}
        <MoreLinks />
      </div>
    </main>
  );
}
