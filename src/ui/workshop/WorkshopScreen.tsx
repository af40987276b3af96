import { useEffect, useRef, type ReactElement } from 'react';
import { useAppState, useScene } from '../app-context';
import { focusBoard } from '../keyboard';
import { TestGameScreen } from './TestGameScreen';
import { DesignScreen } from './DesignScreen';
import './workshop.css';
import './test-game.css';

export function WorkshopScreen(): ReactElement | null {
  const workshop = useAppState((state) => state.workshop);
  const scene = useScene();
  const showsBoard = scene !== null;
  const showedBoard = useRef(showsBoard);

  // Switching between rules and board removes the focused button, so focus the new screen.
  useEffect(() => {
    scrollTo(0, 0);
    if (showsBoard) focusBoard();
    else if (showedBoard.current) document.querySelector<HTMLElement>('main h2')?.focus();
    showedBoard.current = showsBoard;
  }, [showsBoard]);

  if (!workshop) return null;
  if (!scene || !workshop.testGame) return <DesignScreen workshop={workshop} />;
  return <TestGameScreen workshop={workshop} testGame={workshop.testGame} scene={scene} />;
}
