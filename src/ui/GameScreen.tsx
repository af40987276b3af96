import { useEffect, type ReactElement } from 'react';
import { shownBoard, shownGameKey } from '../store/state';
import { useAppState } from './app-context';
import { GameBoard } from './board/GameBoard';
import { sizeVariables } from './board/geometry';
import { LOOKS } from './games/looks';
import { Controls } from './panel/Controls';
import { History } from './panel/History';
import { MessageBox } from './panel/MessageBox';
import { MoreLinks } from './panel/MoreLinks';
import { OpponentRow } from './panel/OpponentRow';
import { OptionsLine } from './panel/OptionsLine';
import { Scoreboard } from './panel/Scoreboard';

export function GameScreen(): ReactElement {
  const game = useAppState((state) => state.game);
  const size = useAppState((state) => shownBoard(state).size);
  const gameKey = useAppState(shownGameKey);
  const reviewing = useAppState((state) => state.review !== null);
  const inPuzzle = useAppState((state) => state.study?.kind === 'puzzle');

  // On a phone, games and puzzles are opened from below the board. A frame later, since a closing
  // dialog first scrolls back to its button.
  useEffect(() => {
    const frame = requestAnimationFrame(() => window.scrollTo(0, 0));
    return () => cancelAnimationFrame(frame);
  }, [gameKey]);

  return (
    <main className={`game ${LOOKS[game].surface}`} style={sizeVariables(size)}>
      <div className="status">
        <MessageBox />
        <Scoreboard />
      </div>
      <GameBoard />
      <div className="panel">
        <Controls />
        {!reviewing && <OpponentRow />}
        {!reviewing && !inPuzzle && <OptionsLine />}
        <History />
        <MoreLinks />
      </div>
    </main>
  );
}
