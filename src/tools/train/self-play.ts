// Plays on the kernel's bitboards: at these depths the plain rules would take half of the time.
import { usualSetup } from '../../engine/games';
import { pick, type Random } from '../../engine/random';
import type { Kernel } from '../../engine/reversi/computer/kernel';
import { bitboardsOf } from '../../engine/reversi/computer/kernel-search';
import { CERTAIN, countEmpties, DISC } from '../../engine/reversi/computer/search';
import { reversi } from '../../engine/reversi/rules';
import type { Sample } from './samples';

/** Random moves spread the games over more openings, and show what bad positions look like. */
const MAX_RANDOM_OPENING = 14;
const RANDOM_MOVE_CHANCE = 0.03;
/** A proven score needs nothing from later play, so the end of a game can stray more often. */
const RANDOM_ENDGAME_CHANCE = 0.16;
/** The search needs no estimates this close to the end. */
const MIN_EMPTIES = 3;
const TABLE_BITS = 12;
const SQUARES = Array.from({ length: 64 }, (_, square) => square);

export interface Method {
  /** Two plies or more. */
  readonly depth: number;
  /** The number of empty squares from which play is perfect. */
  readonly exactFrom: number;
  /** The share of a target that comes from the next position's, not from the search: TD(λ). */
  readonly lambda: number;
}

interface Turn {
  readonly own: bigint;
  readonly other: bigint;
  readonly score: number;
  readonly proven: boolean;
  readonly playedAtRandom: boolean;
  readonly movesAgain: boolean;
}

interface Game {
  own: bigint;
  other: bigint;
  readonly turns: Turn[];
  readonly randomOpening: number;
}

/** Works back from the end, so that each position learns from what happened after it. */
function toSamples(turns: readonly Turn[], lambda: number): Sample[] {
  const samples: Sample[] = [];
  for (const { own, other, score, proven, playedAtRandom, movesAgain } of turns.toReversed()) {
    const next = samples.at(-1);
    if (proven || playedAtRandom || !next) {
      samples.push({ own, other, target: score, result: proven ? score : null });
    } else {
      const sign = movesAgain ? 1 : -1;
      const target = (1 - lambda) * score + lambda * sign * next.target;
      samples.push({
        own,
        other,
        target,
        result: next.result === null ? null : sign * next.result,
      });
    }
  }
  return samples;
}

function playTurn(
  game: Game,
  kernel: Kernel,
  depth: number,
  proven: boolean,
  random: Random,
): void {
  const { own, other, turns, randomOpening } = game;
  const moves = kernel.moves(own, other);
  if (moves === 0n) return;
  kernel.forget();
  const score = kernel.scorePosition(own, other, depth, proven ? CERTAIN : 0) / DISC;
  const playedAtRandom =
    turns.length < randomOpening ||
    random() < (proven ? RANDOM_ENDGAME_CHANCE : RANDOM_MOVE_CHANCE);
  const square = playedAtRandom
    ? pick(
        SQUARES.filter((square) => (moves >> BigInt(square)) & 1n),
        random,
      )
    : kernel.rememberedMove(own, other);
  const flips = kernel.flips(own, other, square);
  const [moved, next] = [own | flips | (1n << BigInt(square)), other ^ flips];
  const movesAgain = kernel.moves(next, moved) === 0n;
  [game.own, game.other] = movesAgain ? [moved, next] : [next, moved];
  turns.push({ own, other, score, proven, playedAtRandom, movesAgain });
}

/** The games advance in step, which keeps one stage's weights in the processor's cache. */
export function playGames(
  kernel: Kernel,
  count: number,
  { depth, exactFrom, lambda }: Method,
  random: Random,
): Sample[] {
  kernel.shrinkTable(TABLE_BITS);
  const start = reversi.start(usualSetup('reversi'));
  const [own, other] = bitboardsOf(start);
  const games = Array.from({ length: count }, (): Game => ({
    own,
    other,
    turns: [],
    randomOpening: 2 + Math.floor(random() * (MAX_RANDOM_OPENING - 1)),
  }));
  for (let empties = countEmpties(start); empties >= MIN_EMPTIES; empties--) {
    const proven = empties <= exactFrom;
    for (const game of games) playTurn(game, kernel, proven ? empties : depth, proven, random);
  }
  return games.flatMap(({ turns }) => toSamples(turns, lambda));
}
