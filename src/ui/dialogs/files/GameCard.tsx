import type { ReactElement } from 'react';
import { lastPosition, GAMES } from '../../../engine/games';
import { countPieces } from '../../../engine/pieces';
import type { SavedMatch } from '../../../engine/records/saved-game';
import type { Game } from '../../../engine/types';
import { MiniBoard } from '../../board/MiniBoard';
import { LOOKS } from '../../games/looks';
import { resultText, sizeText } from '../../messages/phrases';
import { useText } from '../../messages/text';
import { MESSAGES } from './messages';

interface Props {
  readonly game: Game;
  readonly title: string;
  readonly note: string;
  readonly match?: SavedMatch;
  readonly onOpen: () => void;
}

/** A game in a list: press it to open it. */
export function GameCard({ game, title, note, match, onOpen }: Props): ReactElement {
  const t = useText(MESSAGES);
  const { game: id, size } = game.setup;
  const rules = GAMES[id];
  const position = lastPosition(game);
  const outcome = match?.finish?.outcome ?? rules.outcome(position);
  const friendsSide = rules.sides.find((_, seat) => match?.players[seat].kind === 'friend');
  const unsent = match && match.fixedPly < game.moves.length;
  const turn = friendsSide !== position.turn ? 'yourTurn' : unsent ? 'unsent' : 'friendsTurn';
  const facts = [
    `${t(`game.${id}`)} ${sizeText(size)}`,
    t('list.moves', { count: game.moves.length }),
    outcome ? resultText(t, outcome) : t(friendsSide ? `list.${turn}` : 'list.unfinished'),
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
