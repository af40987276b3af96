// The forms in which words name the players or the result. Any other words are only a title.
import { opponentOf, type Games } from '../core/rules';
import type { Tags } from './format';
import { plainText } from './scan';
import { resultTags } from './tags';

export const LONGEST_TITLE: number = 200;

const NAME = /\p{L}+, \p{L}[\p{L} .]*?|[^,;:|\t]+?/u.source;
const SCORE = /\(?(?<score>\d{1,3} ?- ?\d{1,3}|1\/2-1\/2|½-½)\)?/.source;
const [BLACK, WHITE] = ['Black', 'White'].map((side) => `(?<${side}>${NAME})`);
/** Each form may stand among other fields, such as a date or a round. */
const [LABELLED, VERSUS, ...SCORED] = [
  `black ?: ?${BLACK}[\\s,;]+white ?: ?${WHITE}(?:[\\s,;]+${SCORE})?`,
  `${BLACK} (?:vs\\.?|versus) ${WHITE}(?:[\\s,;:]+${SCORE})?`,
  `${BLACK}\\s${SCORE}\\s${WHITE}`,
  `${BLACK}[,;\\t]${WHITE}[,;\\t] ?(?<score>\\d{1,3}[-,;\\t] ?\\d{1,3})`,
].map((form) => RegExp(`(?<=^|[,;:|\\t])${form}(?=$|[,;:|\\t])`, 'iu'));
export const TAG_NAME = /(?:Event|Date|Black|White|Result|Termination)/;
const TAG_LINE = RegExp(`^\\s{0,99}(${TAG_NAME.source}) {0,9}:(.*)`, 'i');
const RESULT = RegExp(`^(?:(?:result|(?:final )?score):? ?)?${SCORE}\\.?$`, 'i');
const COUNTS = /^(\d\d?)[\s,;/]+(\d\d?)$/;
const VERDICT =
  /^\(?(?:result: ?)?(?:the )?(black|white|mouse|cats) (?:has |have )?(wins?|won|loses?|lost|resign(?:s|ed)?)\b/i;

function sumOf(score: string): number {
  return score.split('-').reduce((sum, count) => sum + (Number(count) || 0.5), 0);
}

/** Words without the list number, quotes and separators around them. */
export function trimmed(words: string): string {
  return words
    .slice(0, 3 * LONGEST_TITLE)
    .replace(/"?([,;\t])"?/g, '$1')
    .replace(/^[\s"=]+|^\d+[.)] |[-\s,;:|"=(]{1,20}$/g, '')
    .replace(/^\(([^()]*)\)$/, '$1');
}

/** The players and their score, Black first. If the words say more, all of them are the `Title`. */
export function playersIn(words: string): Tags | undefined {
  if (words.length > LONGEST_TITLE) return undefined;
  for (const form of [LABELLED, VERSUS, ...SCORED]) {
    const match = form.exec(words);
    const { Black = '', White = '', score } = match?.groups ?? {};
    if (!match || ![Black, White].every((name) => /\p{L}/u.test(name))) continue;
    return {
      ...(match[0] !== words && { Title: words }),
      Black: Black.trim(),
      White: White.trim(),
      ...(score && { Result: score.replace(/ ?[-,;\t] ?/, '-') }),
    };
  }
  return undefined;
}

/** The result in `Result: 34-30`, `34 30`, `Black wins` or `White resigns`. */
export function resultIn(games: Games, words: string): Tags | undefined {
  const [, black, white] = COUNTS.exec(words) ?? [];
  if (Number(black) + Number(white) <= 64) return { Result: `${black}-${white}` };
  const score = RESULT.exec(words)?.groups?.score;
  if (score) return { Result: score.replaceAll(' ', '') };
  const [, name, verb] = VERDICT.exec(words.toLowerCase()) ?? [];
  for (const rules of name ? Object.values(games) : []) {
    const side = rules.sides.find((known) => known === name);
    const by = /resign/i.test(words) ? 'resignation' : /\btime/i.test(words) ? 'time' : undefined;
    if (side)
      return resultTags(rules, { winner: verb[0] === 'w' ? side : opponentOf(rules, side), by });
  }
  return undefined;
}

/** Reads a line such as `Black: Ann`, whatever its value holds. */
export function tagIn(line: string): Tags | undefined {
  const [, name, value] = TAG_LINE.exec(line) ?? [];
  if (!name) return undefined;
  return value.trim()
    ? { [name[0].toUpperCase() + name.slice(1).toLowerCase()]: value.trim() }
    : {};
}

/** What a line of its own says of a game: a tag, or the players. */
export function tagsOfLine(line: string): Tags | undefined {
  const words = trimmed(plainText(line.slice(0, LONGEST_TITLE + 1)));
  if (LABELLED.test(words)) return playersIn(words);
  const tag = tagIn(line);
  const players = tag ? undefined : playersIn(words);
  // Unlike a score, a range such as "games 11-20" seldom adds up to a nearly full board.
  const sum = sumOf(players?.Result ?? '');
  const isScore = sum <= 2 || Math.abs(sum - 60) <= 4;
  return players && (isScore || VERSUS.test(words)) ? players : tag;
}
