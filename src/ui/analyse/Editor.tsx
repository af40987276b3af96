import { useEffect, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { makeSize, makeSquare } from '../../engine/core/notation';
import { ANALYSIS } from '../../engine/analysis-definitions';
import type { GameId, Size } from '../../engine/core/types';
import {
  chooseBrush,
  clearBoard,
  closeEditor,
  isOver,
  paint,
  resetBoard,
  resize,
  setTurn,
  setupOf,
  shift,
} from '../../store/analyse/editor';
import { analyseSetup } from '../../store/analyse/place';
import type { Analysis, Draft } from '../../store/analyse/state';
import { useApp } from '../app-context';
import { Board } from '../board/Board';
import { BoardScreen } from '../board/BoardScreen';
import { Button } from '../Button';
import { Piece } from '../pieces/Piece';
import { focusBoard } from '../keyboard';
import { MessageBox } from '../MessageBox';
import { sizeText } from '../text/phrases';
import { problemText } from '../text/problem-text';
import { useText, type Translate } from '../text/translate';

/** What is wrong with the edited position, and whether that prevents analysing it. */
function faultOf(
  t: Translate<'analyse'>,
  game: GameId,
  draft: Draft,
): { text: string; blocks: boolean } | null {
  const setup = setupOf(game, draft);
  if (!setup.ok) return { text: problemText(t.language, setup.error), blocks: true };
  const start = GAMES[game].start(setup.value);
  if (isOver(setup.value)) return { text: t('draft.over'), blocks: true };
  const odd = ANALYSIS[game].unreachableSquare?.(start);
  if (odd)
    return {
      text: t(`draft.${odd.why}`, { square: makeSquare(start.size, odd.square) }),
      blocks: false,
    };
  const { turn } = draft.position;
  return start.turn === turn
    ? null
    : { text: t('passes', { side: t(`side.${turn}`) }), blocks: false };
}

export function Editor({ analysis, draft }: { analysis: Analysis; draft: Draft }): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const { flipped, turning, tree } = analysis;
  const { game } = tree.setup;
  const { sides, sizes } = GAMES[game];
  const { position, brush } = draft;
  const squares = [...position.cells.keys()];
  const setup = setupOf(game, draft);
  const fault = faultOf(t, game, draft);
  const sizeNamed = (name: string): Size =>
    sizes.find((size) => makeSize(size) === name) ?? position.size;

  // Opening and closing the editor both remove the focused button, so the board takes the focus.
  useEffect(() => {
    focusBoard();
    return () => void requestAnimationFrame(focusBoard);
  }, []);

  const board = (
    <Board
      name={t('board', { game: t(`game.${game}`) })}
      gameKey={makeSize(position.size)}
      {...{ position, flipped, turning }}
      last={null}
      movable={squares.filter((square) => position.cells[square])}
      selected={null}
      targets={squares}
      marksTargets={false}
      shapes={[]}
      keySides={[position.turn]}
      onPress={(square) => update(paint(square))}
      onPickUp={() => {}}
      onDrop={(move) => update(shift(move))}
    />
  );
  const message = {
    headline: t('setUp'),
    detail: fault?.text ?? t('draft.how'),
    tone: fault ? ('warning' as const) : undefined,
    side: position.turn,
  };

  return (
    <BoardScreen
      className={`analyse editor${turning.mirrored ? ' mirrored' : ''}`}
      board={board}
      message={<MessageBox message={message} />}
    >
      <div className="editor-row" role="group" aria-label={t('draft.brush')}>
        {[...sides, null].map((cell) => (
          <Button
            key={cell}
            icon={cell ? undefined : 'delete'}
            label={cell ? t(`draft.place.${cell}`) : t('draft.remove')}
            aria-pressed={brush === cell}
            action={chooseBrush(cell)}
          >
            {cell && <Piece side={cell} onBoard />}
          </Button>
        ))}
        <Button className="quiet" action={clearBoard}>
          {t('draft.clear')}
        </Button>
        <Button className="quiet" action={resetBoard}>
          {t('draft.reset')}
        </Button>
      </div>
      <div className="editor-row">
        <select
          aria-label={t('draft.turn')}
          value={position.turn}
          onChange={({ target }) => update(setTurn(sides[target.selectedIndex]))}
        >
          {sides.map((side) => (
            <option key={side} value={side}>
              {t(`turn.${side}`)}
            </option>
          ))}
        </select>
        <select
          aria-label={t('draft.size')}
          value={makeSize(position.size)}
          onChange={({ target }) => update(resize(sizeNamed(target.value)))}
        >
          {sizes.map((size) => (
            <option key={makeSize(size)} value={makeSize(size)}>
              {sizeText(size)}
            </option>
          ))}
        </select>
      </div>
      <div className="editor-row">
        <Button
          className="primary"
          disabled={fault?.blocks}
          onClick={() => setup.ok && update(analyseSetup(setup.value))}
        >
          {t('draft.done')}
        </Button>
        <Button action={closeEditor}>{t('cancel')}</Button>
      </div>
    </BoardScreen>
  );
}
