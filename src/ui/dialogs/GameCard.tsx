import type { ReactElement } from 'react';
import { lastPosition, opponentOf, GAMES } from '../../engine/games';
import { countPieces } from '../../engine/pieces';
import type { Game } from '../../engine/types';
import { MiniBoard } from '../board/MiniBoard';
import { LOOKS } from '../games/looks';
import { sizeText } from '../messages/phrases';
import { useText } from '../messages/text-context';

interface Props {
  readonly game: Game;
  readonly title: string;
  readonly note: string;
  readonly timedOut?: boolean;
  readonly onOpen: () => void;
}

/** A game in a list: press it to open it. */
export function GameCard({ game, title, note, timedOut, onOpen }: Props): ReactElement {
  const t = useText();
  const { game: id, size } = game.setup;
  const rules = GAMES[id];
  const position = lastPosition(game);
  const winner = timedOut ? opponentOf(rules, position.turn) : rules.outcome(position)?.winner;
  const facts = [
    `${t(`game.${id}`)} ${sizeText(size)}`,
    t('list.moves', { count: game.moves.length }),
    winner === undefined ? t('list.unfinished') : t(`result.${winner ?? 'draw'}`),
    LOOKS[id].showsCounts && rules.sides.map((side) => countPieces(position, side)).join('–'),
  ];

  return (
    <button type="button" className="card" onClick={onOpen}>
      <MiniBoard game={id} position={position} />
      <span>
        <b>{title}</b> <span>{facts.filter(Boolean).join(' · ')}</span> <span>{note}</span>
      </span>
    </button>
  );
}
