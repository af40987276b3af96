// Analyse's two pop-up menus: Tools, and Play from here.
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { ANALYSIS } from '../../engine/analysis-definitions';
import { mainGame } from '../../engine/core/tree';
import {
  deleteMove,
  isUpright,
  mirrorBoard,
  promote,
  resetView,
  turnBoard,
  turnToF5,
} from '../../store/analyse/actions';
import { openEditor } from '../../store/analyse/editor';
import { closeReview } from '../../store/analyse/review';
import { canPromote, type Analysis } from '../../store/analyse/state';
import { outcomeAt } from '../../store/board/input';
import { playFrom } from '../../store/navigation';
import type { Action } from '../../store/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { Check } from '../dialogs/fields';
import { useText, type Translate } from '../text/translate';
import '../dialogs/dialogs.css';

export type MenuName = 'tools' | 'play';

/** A menu entry, or false or null for one that does not apply now. */
type Tool = readonly [label: string, action: Action] | false | null;

function toolsOf(t: Translate<'analyse'>, analysis: Analysis): Tool[] {
  const { tree, last, review } = analysis;
  const { game } = tree.setup;
  return [
    [t('setUp'), openEditor],
    [t(GAMES[game].isSymmetric ? 'quarterTurn' : 'flip'), turnBoard],
    [t('mirror'), mirrorBoard],
    !isUpright(analysis) && [t('upright'), resetView],
    !!ANALYSIS[game].bookSymmetry?.(mainGame(tree)) && [t('toF5'), turnToF5],
    canPromote(analysis) && [t('promote'), promote],
    last && [t('delete', { move: makeMove(tree.setup.size, last.move) }), deleteMove],
    review && [t('review.close'), closeReview],
  ];
}

function waysToPlay(t: Translate<'analyse'>, { tree, path }: Analysis, practises: boolean): Tool[] {
  return [...GAMES[tree.setup.game].sides, 'both' as const].map((side) => [
    side === 'both' ? t('player.person') : t(`playAs.${side}`),
    playFrom({ setup: tree.setup, moves: path }, side, practises),
  ]);
}

interface Props {
  readonly name: MenuName;
  readonly analysis: Analysis;
  readonly close: () => void;
}

export function PopupMenu({ name: first, analysis, close }: Props): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const element = useRef<HTMLDialogElement>(null);
  const [name, setName] = useState(first);
  const [practises, setPractises] = useState(false);
  const title = t(name === 'tools' ? 'tools' : 'playFromHere');
  const choices = name === 'tools' ? toolsOf(t, analysis) : waysToPlay(t, analysis, practises);
  const canPlay = !outcomeAt(analysis.board, analysis.tree.setup.game);

  useLayoutEffect(() => {
    if (!element.current?.open) element.current?.showModal();
    element.current?.querySelector<HTMLElement>('.menu button')?.focus();
  }, [name]);

  /** Closes the native dialog before unmounting it, so that the browser restores the focus. */
  function leave(action?: Action): void {
    element.current?.close();
    close();
    if (action) update(action);
  }

  return (
    <dialog
      ref={element}
      className="dialog-menu"
      aria-label={title}
      onClose={close}
      onClick={({ target, currentTarget }) => target === currentTarget && leave()}
      // Escape closes this dialog, and must not reach the shortcut that opens the main menu.
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
    >
      <div className="dialog-head row">
        <h2>{title}</h2>
        <Button className="quiet" icon="close" label={t('close')} onClick={() => leave()} />
      </div>
      <div className="dialog-body stack">
        <div className="menu">
          {name === 'tools' && canPlay && (
            <Button className="quiet" onClick={() => setName('play')}>
              {t('playFromHere')}
            </Button>
          )}
          {choices.map(
            (choice) =>
              choice && (
                <Button key={choice[0]} className="quiet" onClick={() => leave(choice[1])}>
                  {choice[0]}
                </Button>
              ),
          )}
        </div>
        {name === 'play' && (
          <Check label={t('practise')} checked={practises} onChange={setPractises} />
        )}
      </div>
    </dialog>
  );
}
