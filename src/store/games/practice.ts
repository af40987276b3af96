// How a practised position went, measured against best play.
import { ANALYSIS } from '../../engine/analysis-definitions';
import type { MoveValue } from '../../engine/core/engine';
import { GAMES, positionsOf } from '../../engine/games';
import { assessGame, tally, type Assessment } from '../../engine/review';
import type { App } from '../app';
import { positionKey } from '../board/values';
import { gameOf, opponentIn, userSide, type Match } from '../play/state';
import type { Listener } from './backup-requests';
import { valuePositions } from './reviews';

export type PracticeVerdict = {
  /** What best play got from the user's first turn. */
  readonly best: MoveValue;
} & (
  | { readonly kind: 'flawless' | 'sound'; readonly at?: undefined }
  /** `turned` gave up the result for good, and `slipped` is the costliest marked move. */
  | { readonly kind: 'turned' | 'slipped'; readonly at: Assessment }
);

/** Null if the user made no move. Between two people it is about the side that moved first. */
export async function judgePractice(
  app: App,
  match: Match,
  listener: Listener,
): Promise<PracticeVerdict | null> {
  const game = gameOf(match);
  const id = game.setup.game;
  const positions = positionsOf(game);
  const open = positions.slice(match.fixedPly).filter((one) => !GAMES[id].outcome(one));
  const found = await valuePositions(app, id, open, listener);
  const known = positions.map((position) => found.get(positionKey(position))?.moves);
  const side = opponentIn(match) ? userSide(match) : positions[match.fixedPly].turn;
  const own = assessGame(game, known).flatMap((at) => (at?.side === side ? at : []));
  if (own.length === 0) return null;

  const { best } = own[0];
  const hasWon = match.finish?.outcome.winner === side;
  const turned = !hasWon && own.findLast((at) => ANALYSIS[id].spoilsResult(at.best, at.played));
  if (turned) return { best, kind: 'turned', at: turned };
  const [costliest] = tally(own, side).costliest;
  if (costliest?.grade) return { best, kind: 'slipped', at: costliest };
  const isProven = own.every((at) => at.best.proven);
  return { best, kind: isProven && !costliest ? 'flawless' : 'sound' };
}
