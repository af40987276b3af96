// Plays training games. It uses the kernel's bitboards, since the plain rules would double the time.
import { usualSetup } from '../../engine/games';
import { pick, type Random } from '../../engine/core/random';
import type { Kernel } from '../../engine/reversi/computer/kernel';
import { bitboardsOf } from '../../engine/reversi/computer/kernel-search';
import { CERTAIN, countEmpties, DISC } from '../../engine/reversi/computer/search';
import { reversi } from '../../engine/reversi/rules/rules';
import type { Sample } from './samples';

/** Random moves spread the games over more openings, and show what bad positions look like. */
const MAX_RANDOM_OPENING = 12;
const RANDOM_MOVE_CHANCE = 0.02;
/** Close positions matter most. So in some games, a side errs more often for each disc it leads by. */
const CLOSE_GAME_SHARE = 0.5;
const CHANCE_PER_DISC = 0.01;
/** Solved positions do not learn from later play, so endgames can have more random moves. */
const RANDOM_ENDGAME_CHANCE = 0.16;
/** Games stop at this many empty squares, where a search needs no evaluation. */
const MIN_EMPTIES = 2;
/** With more empty squares the search is two plies shallower: it costs more there, and adds less. */
const OPENING_EMPTIES = 36;
const TABLE_BITS = 12;
const START = reversi.start(usualSetup('reversi'));

export interface Strength {
  /** The search depth: two plies or more. */
  readonly depth: number;
  /** The number of empty squares from which play is perfect. */
  readonly exactFrom: number;
  /** The share of a target that comes from the next position's, not from the search: TD(λ). */
  readonly lambda: number;
}

interface Turn extends Omit<Sample, 'target'> {
  readonly score: number;
  readonly proven: boolean;
  readonly playedAtRandom: boolean;
  readonly movesAgain: boolean;
}

function squaresOf(bits: bigint): number[] {
  const squares: number[] = [];
  for (const first of [0, 32]) {
    for (let rest = Number(BigInt.asIntN(32, bits >> BigInt(first))); rest; rest &= rest - 1) {
      squares.push(first + 31 - Math.clz32(rest & -rest));
    }
  }
  return squares;
}

/** Works back from the end, so that each position learns from what happened after it. */
function toSamples(turns: readonly Turn[], lambda: number): Sample[] {
  const samples: Sample[] = [];
  for (const { score, proven, playedAtRandom, movesAgain, ...position } of turns.toReversed()) {
    const next = proven || playedAtRandom ? undefined : samples.at(-1);
    const later = next ? (movesAgain ? next.target : -next.target) : score;
    samples.push({ ...position, target: (1 - lambda) * score + lambda * later });
  }
  return samples;
}

function playGame(kernel: Kernel, method: Strength, random: Random): Sample[] {
  const randomOpening = 2 + Math.floor(random() * (MAX_RANDOM_OPENING - 1));
  const staysClose = random() < CLOSE_GAME_SHARE;
  const turns: Turn[] = [];
  let [own, other] = bitboardsOf(START);
  for (let empties = countEmpties(START); empties >= MIN_EMPTIES; empties--) {
    const moves = kernel.moves(own, other);
    if (moves === 0n) break;
    const proven = empties <= method.exactFrom;
    const midgame = empties > OPENING_EMPTIES ? Math.max(2, method.depth - 2) : method.depth;
    const depth = proven ? empties : midgame;
    kernel.forget();
    const score = kernel.scorePosition(own, other, depth, proven ? CERTAIN : 0) / DISC;
    const chance = RANDOM_MOVE_CHANCE + (staysClose ? CHANCE_PER_DISC * Math.max(0, score) : 0);
    const playedAtRandom =
      turns.length < randomOpening || random() < (proven ? RANDOM_ENDGAME_CHANCE : chance);
    const to = playedAtRandom ? pick(squaresOf(moves), random) : kernel.rememberedMove(own, other);
    const flips = kernel.flips(own, other, to);
    const [moved, next] = [own | flips | (1n << BigInt(to)), other ^ flips];
    const movesAgain = kernel.moves(next, moved) === 0n;
    turns.push({ own, other, empties, score, proven, playedAtRandom, movesAgain });
    [own, other] = movesAgain ? [moved, next] : [next, moved];
  }
  return toSamples(turns, method.lambda);
}

export function playGames(
  kernel: Kernel,
  count: number,
  method: Strength,
  random: Random,
): Sample[] {
  kernel.shrinkTable(TABLE_BITS);
  return Array.from({ length: count }, () => playGame(kernel, method, random)).flat();
}

const QUICK_GAME: Strength = { depth: 4, exactFrom: 8, lambda: 0.7 };

/** One position of a new game for each count of empty squares, unless that game ends sooner. */
export function samplePositions(
  kernel: Kernel,
  counts: readonly number[],
  random: Random,
): Sample[] {
  return counts.flatMap((count) =>
    playGames(kernel, 1, QUICK_GAME, random).filter(({ empties }) => empties === count),
  );
}
