// A finished review as an item. Its id comes from the game's moves, so it belongs to every copy of
// that game, and a save or a friend's game gets one without being changed.
import * as v from 'valibot';
import { GAME_IDS, SIDES, type Game } from '../engine/core/types';
import { makeMoves } from '../engine/game-records';
import { GAMES } from '../engine/games';
import { parseJson } from '../engine/records/saved-text';
import { makeSetupFields } from '../engine/records/setup';
import type { Summary } from '../engine/review';
import { idFromText } from './item';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const VERDICTS: Summary['kind'][] = [
  ...(['missedWin', 'missedDraw', 'turned', 'costliest', 'decided'] as const),
  ...(['endedAhead', 'neverWinning', 'noWinFound', 'clean'] as const),
];

const Review = v.object({
  kind: v.literal('review'),
  game: v.picklist(GAME_IDS),
  setup: v.record(v.string(), v.string()),
  /** The game's move list. */
  line: v.string(),
  deep: v.boolean(),
  /** Whom the verdict is about, and whether that is the user. */
  side: v.picklist(SIDES),
  isOwn: v.boolean(),
  verdict: v.object({
    kind: v.picklist(VERDICTS),
    number: v.optional(Count),
    played: v.optional(v.string()),
  }),
  /** The user's own, each with its move number and every move that was good enough. */
  mistakes: v.array(v.object({ number: Count, answers: v.array(v.string()) })),
  /** For each position, its moves, the best first: the move, its score, whether that is proven, and its plies. */
  values: v.array(v.array(v.tuple([v.string(), v.number(), v.boolean(), v.nullable(Count)]))),
});

export type KeptReview = v.InferOutput<typeof Review>;
export type ReviewSummary = Omit<KeptReview, 'values'>;

export function parseReview(text: string): KeptReview | null {
  const review = v.safeParse(Review, parseJson(text));
  return review.success ? review.output : null;
}

/** A game as a list or a review has it, without replaying it. */
interface WrittenGame {
  readonly game: KeptReview['game'];
  readonly setup: object;
  readonly moves: string;
}

export function writtenGame(played: Game): WrittenGame {
  const { game } = played.setup;
  return { game, setup: makeSetupFields(GAMES[game], played.setup), moves: makeMoves(played) };
}

function textOf({ game, setup, moves }: WrittenGame): string {
  return [game, ...Object.values(setup).filter(Boolean), moves].join(' ');
}

export function reviewId(game: WrittenGame): string {
  return `review.${idFromText(textOf(game))}`;
}

/** Whether a review is of this game, or of its first moves. */
export function isReviewOf(game: WrittenGame, review: ReviewSummary): boolean {
  return textOf(game).startsWith(textOf({ ...review, moves: review.line }));
}

/** A deeper review stands for a shallower one, and one that knows the user's side for one that does not. */
export function outranks(whole: ReviewSummary, part: ReviewSummary): boolean {
  return whole.isOwn === part.isOwn ? whole.deep || !part.deep : whole.isOwn;
}
