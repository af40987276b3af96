import { opponentOf, lastPosition, type Rules } from '../core/rules';
import type { Game, Outcome, Side } from '../core/types';
import type { Tags } from './format';
import type { GameLink } from './link';

export const MAX_TAGS = 50;
export const MAX_TAG_LENGTH = 500;

/** How a record says that its game ended, which may be before the board does. */
interface RecordedResult {
  /** The side that won, or null for a draw. */
  readonly winner: Side | null;
  /** The final counts, in the order of the game's sides. */
  readonly score?: readonly [number, number];
  readonly by?: 'resignation' | 'time';
}

const TERMINATIONS = { resignation: 'resignation', time: 'time forfeit' };
const COUNTS = /^(\d{1,3}) ?[-–:] ?(\d{1,3})$/;
/** A GGF result such as `-12.00:r`: Black's margin, then a letter for how the game ended. */
const MARGIN = /^([-+]?\d{1,3}(?:\.\d+)?)(?::([a-z]))?$/;
/** SGF's `W+12`, `W+R` and `W+Time`. */
const NAMED_WINNER = /^([bw])\+([a-z]?)/;
const DRAW = /^(?:1\/2-1\/2|½-½|draw|jigo)$/;

export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Keeps the first `MAX_TAGS` tags, and shortens any that is too long to store. */
export function limitedTags(tags: Tags): Tags {
  const names = Object.keys(tags);
  const fits = (name: string): boolean => name.length + tags[name].length <= MAX_TAG_LENGTH;
  if (names.length <= MAX_TAGS && names.every(fits)) return tags;
  return Object.fromEntries(
    names
      .slice(0, MAX_TAGS)
      .map((name) => [shortened(name, MAX_TAG_LENGTH), shortened(tags[name], MAX_TAG_LENGTH)]),
  );
}

/** Reads `Result`, as PGN, GGF or SGF spell it, and `Termination`. Null if no result is recorded. */
export function recordedResult(rules: Rules, tags: Tags): RecordedResult | null {
  const { Result = '', Termination = '' } = tags;
  const result = Result.trim().toLowerCase();
  const [counts, margin, named] = [COUNTS, MARGIN, NAMED_WINNER].map((form) => form.exec(result));
  const score = counts && ([Number(counts[1]), Number(counts[2])] as const);
  let lead = 0;
  if (score) lead = score[0] - score[1];
  else if (margin) lead = Number(margin[1]);
  else if (named) lead = named[1] === 'b' ? 1 : -1;
  else if (!DRAW.test(result)) return null;

  const flag = (margin ?? named)?.[2];
  const resigned = flag === 'r' || /resign/i.test(Termination);
  const timedOut = flag === 't' || /\btime/i.test(Termination);
  return {
    winner: lead === 0 ? null : rules.sides[lead > 0 ? 0 : 1],
    // Results such as `1-0`, `1-1` and `2-0` are match points, not disc counts.
    ...(score && score[0] + score[1] > 2 && { score }),
    ...((resigned || timedOut) && { by: resigned ? 'resignation' : 'time' }),
  };
}

/** The tags that record a result. `1-0` is a win for the side that usually moves first. */
export function resultTags(rules: Rules, { winner, score, by }: RecordedResult): Tags {
  const points = winner === null ? '1/2-1/2' : winner === rules.sides[0] ? '1-0' : '0-1';
  return { Result: score?.join('-') ?? points, ...(by && { Termination: TERMINATIONS[by] }) };
}

/** The tags for an ending that the board does not show: a resignation, or a loss on time. */
export function endingTags(rules: Rules, outcome: Outcome | undefined): Tags | undefined {
  const by = outcome?.ending;
  const isOffBoard = outcome && (by === 'time' || by === 'resignation');
  return isOffBoard ? resultTags(rules, { winner: outcome.winner, by }) : undefined;
}

/** The tags for a game that the side to move has lost on time. */
export function timeForfeitTags(rules: Rules, game: Game): Tags {
  return resultTags(rules, {
    winner: opponentOf(rules, lastPosition(rules, game).turn),
    by: 'time',
  });
}

/** The fields by which a link carries a recorded result that the board does not show. */
export function linkedResult(
  rules: Rules,
  game: Game,
  tags: Tags,
): Pick<GameLink, 'result' | 'by'> {
  const recorded = recordedResult(rules, tags);
  if (!recorded || (!recorded.by && rules.outcome(lastPosition(rules, game)))) return {};
  return { result: resultTags(rules, recorded).Result, by: recorded.by };
}

/** The tags for the result that a link carries. */
export function tagsOfLink(rules: Rules, { game, timedOut, result = '', by = '' }: GameLink): Tags {
  if (timedOut) return timeForfeitTags(rules, game);
  const recorded = recordedResult(rules, { Result: result, Termination: by });
  return recorded ? resultTags(rules, recorded) : {};
}
