// What the words around moves say: the players, the result, or only a title.
import { opponentOf, type Games } from '../core/rules';
import type { Side } from '../core/types';
import type { Tags } from './format';
import { NAME_SUFFIX, plainText, tokenOf, type Scan } from './scan';
import { resultTags } from './tags';

export const LONGEST_TITLE: number = 200;

/** Three letters, a year or a letter outside ASCII. Anything less could be a mistyped move. */
const WORD = /[a-z]{3}|\b\d{4}|[^\P{L}a-z](?!\d)/iu;
/** A square, also if it is mistyped as `cc3` or with the Cyrillic С. */
const SQUARE = /(?<!\p{L}{2})[a-p\p{sc=Cyrl}]\d\d?(?!\d)/giu;
const NAMED_SQUARE = RegExp(`\\b[a-p]\\d(?:\\)|${NAME_SUFFIX})`, 'gi');
export const TWO_SQUARES = /[a-p]\d\d?(?!\d)\P{L}{0,9}[a-p]\d\d?(?!\d)/iu;
/** Words that start like a damaged move: `c and 5`, `35 Tiger`, `cc Tiger`. */
export const STUB = RegExp(
  `^(?:\\d?[a-h\\d][a-z]?\\d{0,2}|[B-H])(?![\\p{L}\\d]|-\\p{L}{2}|${NAME_SUFFIX})`,
  'u',
);
/** Behind moves, a number is also what may be left of a square: `and 5`. */
export const HALF_SQUARE = RegExp(`${STUB.source}|^[Aa-z][a-z ]* \\d\\b`, 'u');

const NAME = /\p{L}+, \p{L}[\p{L} .]*?|(?=[^,;:|\t]*\p{L})[^,;:|\t]+?/u.source;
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
const VERDICT =
  /^\(?(?:result: ?)?(?:the )?(black|white|mouse|cats) (?:has |have )?(wins?|won|loses?|lost|resign(?:s|ed)?)\b/;

export const namesSquare = (text: string): boolean => text.search(SQUARE) >= 0;

/** Whether a text is words, rather than moves that are mistyped. */
export function isProse(text: string): boolean {
  return !namesSquare(text) || (WORD.test(text) && !TWO_SQUARES.test(text));
}

/** Whether a remark below a game could be a damaged move of it. */
export function mayHideMove(remark: string, isDirectlyBelow: boolean): boolean {
  if (remark === '' || tagIn(remark)) return false;
  return !(WORD.test(remark) || playersIn(remark)) || (isDirectlyBelow && namesSquare(remark));
}

/** Whether the words behind a line's moves could hold a further move. */
export function holdsMove(text: string, { tokens, rest }: Scan): boolean {
  const gap = text.slice(0, -rest.length).slice(-2);
  if (TWO_SQUARES.test(rest) || /\w\w$/.test(gap + rest[0]) || /^[a-z]{2}\d\b/i.test(rest))
    return true;
  const isColumn = /[\t|]| {2}/.test(gap) && !/^\p{Ll}|[\t|]| {2}/u.test(rest);
  const squares = rest.replace(NAMED_SQUARE, '').match(SQUARE) ?? [];
  return !isColumn && squares.some((square) => !tokens.includes(tokenOf(square)));
}

/** Words without the list number, quotes and separators around them. */
function trimmed(words: string): string {
  return words
    .slice(0, 3 * LONGEST_TITLE)
    .replace(/"?([,;\t])"?/g, '$1')
    .replace(/^[\s"=]+|^\d+[.)] |[-\s,;:|"=(]{1,20}$/g, '')
    .replace(/^\(([^()]*)\)$/, '$1');
}

/** The players and their score, Black first. If the words say more, all of them are the `Title`. */
function playersIn(words: string, forms = [LABELLED, VERSUS, ...SCORED]): Tags | undefined {
  const match =
    words.length <= LONGEST_TITLE && forms.find((form) => form.test(words))?.exec(words);
  if (!match) return undefined;
  const { Black, White, score } = match.groups as Tags;
  return {
    ...(match[0] !== words && { Title: words }),
    Black: Black.trim(),
    White: White.trim(),
    ...(score && { Result: score.replace(/ ?[-,;\t] ?/, '-') }),
  };
}

/** The result in `Result: 34-30`, `34 30`, `Black wins` or `White resigns`. */
function resultIn(games: Games, words: string): Tags | undefined {
  const [, black, white] = /^(\d\d?)[\s,;/]+(\d\d?)$/.exec(words) ?? [];
  if (Number(black) + Number(white) <= 64) return { Result: `${black}-${white}` };
  const score = RESULT.exec(words)?.groups?.score;
  if (score) return { Result: score.replaceAll(' ', '') };
  const [, side, verb] = (VERDICT.exec(words.toLowerCase()) ?? []) as Side[];
  const rules = Object.values(games).find(({ sides }) => sides.includes(side));
  const by = /resign/i.test(words) ? 'resignation' : /\btime/i.test(words) ? 'time' : undefined;
  return (
    rules && resultTags(rules, { winner: verb[0] === 'w' ? side : opponentOf(rules, side), by })
  );
}

/** The players or the result, or else the words under the tag `name`. Undefined if they are no words. */
export function tagsOfWords(
  games: Games,
  text: string,
  name: 'Title' | 'Opening',
): Tags | undefined {
  const words = trimmed(text);
  if (words.toLowerCase() === 'moves') return {};
  // Behind the moves, "Rose vs Toth" may be an opening.
  const players = playersIn(words);
  if (players && (players.Result || name === 'Title')) return players;
  return resultIn(games, words) ?? (WORD.test(words) ? { [name]: words } : undefined);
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
  const said = playersIn(words, [LABELLED]) ?? tagIn(line) ?? playersIn(words, [VERSUS]);
  const scored = said ? undefined : playersIn(words, SCORED);
  // Unlike a score, a range such as "games 11-20" seldom adds up to a point or a nearly full board.
  const sum = scored?.Result.split('-').reduce((all, count) => all + (Number(count) || 0), 0) ?? 0;
  return said ?? (sum <= 2 || Math.abs(sum - 60) <= 4 ? scored : undefined);
}
