import type { ReactElement } from 'react';
import { shownBoard } from '../store/state';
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
  return (
    <main className={`game ${LOOKS[game].surface}`} style={sizeVariables(size)}>
      <div className="status">
        <MessageBox />
        <Scoreboard />
      </div>
      <GameBoard />
      <div className="panel">
        <Controls />
        <OpponentRow />
        <OptionsLine />
        <History />
        <MoreLinks />
      </div>
    </main>
  );
}
