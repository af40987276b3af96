import type { ComponentProps, ReactElement } from 'react';
import { GAMES, lastPosition } from '../../engine/games';
import type { Players } from '../../engine/core/players';
import type { Tags } from '../../engine/records/format';
import type { SavedMatch } from '../../engine/records/saved-text';
import { recordedResult } from '../../engine/records/tags';
import { countPieces, type Game, type GameId, type Position } from '../../engine/core/types';
import { MiniBoard } from '../board/MiniBoard';
import { LOOKS } from '../pieces/looks';
import { playerText, sizeText } from '../text/phrases';
import { useText, type Translate } from '../text/translate';

/** Who played, in the order of the sides. Empty if the game does not say. */
export function playersText(
  t: Translate<'games'>,
  game: GameId,
  tags: Tags,
  players?: Players,
): string {
  const names = [tags.Black, tags.White];
  if (names.some(Boolean)) return names.map((name) => name || '?').join(' – ');
  if (!players) return '';
  if (players.every(({ kind }) => kind === 'person')) return t('player.person');
  const you = (seat: number): string =>
    t('list.you', { side: t(`side.${GAMES[game].sides[seat]}`).toLowerCase() });
  return players
    .map((player, seat) => (player.kind === 'person' ? you(seat) : playerText(t, player)))
    .join(' – ');
}

/** Whom a game by link waits for. */
function waitText(t: Translate<'games'>, match: SavedMatch, { turn }: Position): string | null {
  const { game, players, fixedPly, finish } = match;
  const seat = players.findIndex(({ kind }) => kind === 'friend');
  if (seat < 0) return null;
  if (!finish && GAMES[game.setup.game].sides[seat] !== turn) return t('list.yourTurn');
  if (fixedPly < game.moves.length) return t('list.unsent');
  return finish ? null : t('list.friendsTurn');
}

/** How the game ended: on the board, or else as its record says. */
function resultFacts(
  t: Translate<'games'>,
  game: Game,
  end: Position,
  tags: Tags,
  match?: SavedMatch,
): string[] {
  const id = game.setup.game;
  const outcome = match?.finish?.outcome ?? GAMES[id].outcome(end);
  const recorded = outcome ? null : recordedResult(GAMES[id], tags);
  const result = outcome ?? recorded;
  const by = outcome?.ending === 'time' ? 'time' : recorded?.by;
  const counts = LOOKS[id].showsCounts ? GAMES[id].sides.map((side) => countPieces(end, side)) : [];
  // The discs of a game that was broken off are not its score.
  const score = (recorded ? recorded.score : by ? [] : counts)?.join('–') ?? '';
  return [
    result ? t(`list.result.${result.winner ?? 'draw'}`) : t('list.unfinished'),
    by ? t(`list.by.${by}`) : '',
    score,
  ];
}

interface Props extends ComponentProps<'button'> {
  readonly game: Game;
  readonly tags: Tags;
  readonly heading: string;
  readonly notes: readonly (string | false | undefined)[];
  readonly match?: SavedMatch;
}

/** A game in a list: press it to open it. */
export function GameCard({ game, tags, heading, notes, match, ...rest }: Props): ReactElement {
  const t = useText('games');
  const { game: id, size } = game.setup;
  const position = lastPosition(game);
  const wait = match && waitText(t, match, position);
  const facts = [
    `${t(`game.${id}`)} ${sizeText(size)}`,
    t('list.moves', { count: game.moves.length }),
    ...(wait && !match.finish ? [] : resultFacts(t, game, position, tags, match)),
  ];

  return (
    <button type="button" className="card" {...rest}>
      <MiniBoard game={id} position={position} />
      <span>
        <b>{heading}</b> {wait && <strong>{wait}</strong>}{' '}
        <span>{facts.filter(Boolean).join(' · ')}</span>{' '}
        <span>{notes.filter(Boolean).join(' · ')}</span>
      </span>
    </button>
  );
}
