import { useEffect, useRef, type ReactElement } from 'react';
import { DESIGN_FILE, SCRIPT_FILE } from '../../engine/cat-and-mouse/workshop/design-file';
import { markFiles, ZIP_FILE } from '../../store/workshop/class-files';
import { openFiles } from '../../store/workshop/design-files';
import { tabOf } from '../../store/workshop/state';
import { useApp, useAppState, useScene } from '../app-context';
import { focusBoard } from '../keyboard';
import { useListener } from '../use-listener';
import { ClassScreen } from './ClassScreen';
import { Introduction } from './Introduction';
import { TestGameScreen } from './TestGameScreen';
import { DesignScreen } from './DesignScreen';
import './workshop.css';
import './code.css';
import './results.css';
import './test-game.css';

/** Takes dropped cats before Import does. One JSON file may be a backup, so Import still gets that. */
function useDroppedCats(): void {
  const app = useApp();
  function take(event: DragEvent): void {
    const { workshop, dialog } = app.store.getState();
    const files = [...(event.dataTransfer?.files ?? [])];
    const kinds = [ZIP_FILE, files.length > 1 ? DESIGN_FILE : SCRIPT_FILE];
    const areCats = (file: File): boolean =>
      workshop?.showsClass || kinds.some((kind) => kind.test(file.name));
    if (dialog || !files.some(areCats)) return;
    event.preventDefault();
    event.stopPropagation();
    void (workshop?.showsClass ? markFiles : openFiles)(app, files);
  }
  useListener(document, 'drop', take, { capture: true });
}

export function WorkshopScreen(): ReactElement | null {
  const workshop = useAppState((state) => state.workshop);
  const scene = useScene();
  useDroppedCats();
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
  if (scene && workshop.testGame)
    return <TestGameScreen workshop={workshop} testGame={workshop.testGame} scene={scene} />;
  return (
    <main className="workshop checkered">
      <Introduction tab={tabOf(workshop)} />
      {workshop.showsClass ? (
        <ClassScreen workshop={workshop} />
      ) : (
        <DesignScreen workshop={workshop} />
      )}
    </main>
  );
}
