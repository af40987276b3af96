// Texts that Play, Learn, Analyse and the workshop build in the same way.
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import type { Player } from '../../engine/core/players';
import {
  countPieces,
  type GameId,
  type Outcome,
  type Position,
  type Size,
} from '../../engine/core/types';
import type { Objection } from '../../store/state';
import type { Scene, Step } from '../../store/board/scene';
import type { Translate } from './translate';

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function sizeText({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}

export function playerText(t: Translate, player: Player): string {
  if (player.kind !== 'engine') return t(`player.${player.kind}`);
  const { level } = player;
  return isNumbered(level) ? t('player.numbered', { level }) : t(`player.${level}`);
}

const NAMED_LEVELS = ['easy', 'medium', 'hard', 'rules-of-thumb', 'perfect'] as const;

/** The word for an opponent's strength, for those that have one besides their name. */
export function strengthText(t: Translate, player: Player): string | undefined {
  const named = NAMED_LEVELS.find((level) => player.kind === 'engine' && player.level === level);
  return named && t(`level.${named}`);
}

function isNumbered(level: string): level is `${number}` {
  return /^\d/.test(level);
}

export function playedText(t: Translate, { before, move }: Step): string {
  return t(`played.${before.turn}`, { move: makeMove(before.size, move) });
}

export function resultText(t: Translate, { winner }: Outcome): string {
  return t(`result.${winner ?? 'draw'}`);
}

/** Why the game is over. */
export function endingText(
  t: Translate,
  game: GameId,
  position: Position,
  { ending }: Outcome,
): string {
  if (ending === 'time') return t(`outOfTime.${position.turn}`);
  const [fewer, more] = GAMES[game].sides
    .map((side) => countPieces(position, side))
    .sort((a, b) => a - b);
  return t(`ending.${ending}`, { more, fewer });
}

export function objectionText(
  t: Translate,
  game: GameId,
  scene: Scene,
  objection: Objection,
): string {
  // The result is on display, and says enough.
  if (objection === 'gameOver') return '';
  if (objection !== 'wrongKeys') return t(`objection.${objection}`);
  const { turn } = scene.position;
  const key = turn === GAMES[game].sides[0] ? 'objection.useArrows' : 'objection.useLetters';
  return t(key, { side: t(`side.${turn}`) });
}
