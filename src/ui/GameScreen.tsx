import type { ReactElement } from 'react';
import { GameBoard } from './board/GameBoard';
import { Controls } from './panel/Controls';
import { History } from './panel/History';
import { MessageBox } from './panel/MessageBox';
import { MoreLinks } from './panel/MoreLinks';
import { OpponentRow } from './panel/OpponentRow';
import { OptionsLine } from './panel/OptionsLine';
import { Scoreboard } from './panel/Scoreboard';

export function GameScreen(): ReactElement {
  return (
    <main className="game">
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
