import type { ReactElement, ReactNode } from 'react';
import { GAMES } from '../../engine/games';
import {
  tryMove,
  activeSquare,
  isUsersTurn,
  movableSquares,
  pickUp,
  press,
} from '../../store/board/input';
import type { Scene } from '../../store/board/scene';
import { useApp, useAppState, useScene } from '../app-context';
import { LOOKS } from '../pieces/looks';
import { useText } from '../text/translate';
import { Board } from './Board';
import { sizeVariables } from './geometry';
import type { Shape } from './Overlay';

/** Connects the board to the store, and works out from the rules which squares can be used. */
function SceneBoard({ scene, shapes }: { scene: Scene; shapes: readonly Shape[] }): ReactElement {
  const t = useText();
  const { update } = useApp();
  const game = useAppState((state) => state.game);
  const selected = useAppState((state) => state.selected);
  const marksTargets = useAppState((state) => state.settings.showTargets);
  const rules = GAMES[game];
  const { position, away, splitKeys } = scene;
  const [first, second] = rules.sides;
  const movable = movableSquares(scene, rules.placesPieces);
  const from = activeSquare(movable, selected);
  const legal = isUsersTurn(scene) ? rules.legalMoves(position) : [];

  return (
    <Board
      name={t('board', { game: t(`game.${game}`) })}
      gameKey={scene.key}
      position={position}
      last={scene.last}
      flipped={scene.flipped}
      turning={scene.turning}
      movable={movable}
      selected={selected}
      targets={legal.filter((move) => move.from === from).map(({ to }) => to)}
      marksTargets={marksTargets}
      shapes={shapes}
      keySides={splitKeys ? rules.sides : [away === first ? second : away ? first : position.turn]}
      onPress={(square, keysOf) => update(press(square, keysOf))}
      onPickUp={(square) => update(pickUp(square))}
      onDrop={(move) => update(tryMove(move))}
    />
  );
}

interface Props {
  readonly className: string;
  readonly message: ReactNode;
  readonly shapes?: readonly Shape[];
  /** A board to show instead of the playable one, such as the position editor's. */
  readonly board?: ReactNode;
  /** The panel beside or below the board. */
  readonly children: ReactNode;
}

/** The layout that every place with a board has: a message, the scene, and a panel. */
export function BoardScreen({
  className,
  message,
  shapes = [],
  board,
  children,
}: Props): ReactElement | null {
  const scene = useScene();
  const look = useAppState((state) => LOOKS[state.game]);
  if (!scene) return null;
  return (
    <main
      className={`board-screen ${className} ${look.surface}`}
      data-mood={look.moodOf?.(scene.position, scene.outcome)}
      data-winner={scene.outcome?.winner ?? undefined}
      style={sizeVariables(scene.position.size)}
    >
      {message}
      {board ?? <SceneBoard scene={scene} shapes={shapes} />}
      <div className="panel">{children}</div>
    </main>
  );
}
