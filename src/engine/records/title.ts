import type { Tags } from './format';
import { plainText } from './scan';

const SCORE = /\(?\b(\d{1,3}) ?[-:] ?(\d{1,3})\b(?![-:.]\d)\)?/;
/** Two numbers with no dash between them. They are a score if a board can hold so many discs. */
const TWO_COUNTS = /(?<=^|[\s,;])(\d\d?)(?:[\s,;/]{1,9}| to )(\d\d?)(?=[\s,;]|$)/;
const MOST_DISCS = 64;
const DATE_OR_TIME = /\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?:\d\d:\d\d/g;
const LIST_NUMBER = /^\d{1,6}[.)] /;
const VERSUS = /\s(?:vs?\.?|versus)\s/i;
/** The likeliest first. */
const BETWEEN_NAMES = [VERSUS, /\s-\s|\t/, /[,;](?! )/];
/** With a score and nothing else, two words are two players. */
const TWO_WORDS = /^(\p{Lu}[^\s-]*)[ -]{1,9}(\p{Lu}[^\s-]*)$/u;
/** "Ann 34 Ben 30" and "Ann (34) - Ben (30)". */
const COUNTED_NAMES =
  /^(\D+)[\s,;]\(?(\d\d?)\)?(?: vs?\.? |[\s,;-]{1,4})(\p{L}\D*)[\s,;]\(?(\d\d?)\)?\W*$/u;
const COUNTED_SIDES = /^(black|white):? ?(\d\d?)\W{1,9}(?:black|white):? ?(\d\d?)$/i;
const NAMED_SIDES = /^black ?: ?(.+?)[\s,;]+white ?: ?/i;
const NO_NAME = /^(?:black|white|result|score|final score)$/i;
const TAG_LINE = /^\s{0,99}(Event|Date|Black|White|Result|Termination) {0,9}:\s{0,9}(\S.*)$/i;
export const LONGEST_TITLE: number = 200;

/** Writes `33 31` as `33-31`. */
export function withDashedScore(text: string): string {
  return text.replace(TWO_COUNTS, (counts, black: string, white: string) =>
    Number(black) + Number(white) <= MOST_DISCS ? `${black}-${white}` : counts,
  );
}

function trimmed(name: string): string {
  return name.replace(/^[\s,;:|"=-]+|(?:\s[-+]\d\d?)?[\s,;:|"=-]*$/g, '');
}

/** Reads "Black 33, White 31", in either order. */
export function countedSides(text: string): Tags | undefined {
  const [, side, ...counts] = COUNTED_SIDES.exec(text) ?? [];
  return side ? { Result: (/^b/i.test(side) ? counts : counts.reverse()).join('-') } : undefined;
}

/** Reads "Ann 34-30 Ben" and "Ann vs Ben 34-30". Black is named first. */
export function tagsOfTitle(written: string): Tags | undefined {
  if (COUNTED_SIDES.test(written.trim())) return countedSides(written.trim());
  const plain = written
    .slice(0, LONGEST_TITLE)
    .replace(DATE_OR_TIME, '')
    .replace(/"?([,;\t])"?/g, '$1')
    .replace(LIST_NUMBER, '')
    .replace(NAMED_SIDES, '$1 vs ')
    .replace(COUNTED_NAMES, '$1 $2-$4 $3');
  const title = SCORE.test(plain) ? plain : withDashedScore(plain);
  const score = SCORE.exec(title);
  const [before, after = ''] = (score ? title.split(score[0]) : [title]).map(trimmed);
  const names = BETWEEN_NAMES.flatMap((sign) => [before.split(sign), after.split(sign)])
    .concat([[before, after], (score && TWO_WORDS.exec(before + after)?.slice(1)) ?? []])
    .map((pair) => pair.map(trimmed))
    .find(
      (pair) =>
        pair.length === 2 && pair.every((name) => /\p{L}/u.test(name) && !NO_NAME.test(name)),
    );
  if (!names && !score) return undefined;
  return {
    ...(names && { Black: names[0], White: names[1] }),
    ...(score && { Result: `${score[1]}-${score[2]}` }),
  };
}

export function isTagLine(line: string): boolean {
  return TAG_LINE.test(line);
}

/** What a line above a game says of it: `Black: Ann`, or players with a score or a `vs`. */
export function tagsOfLine(line: string): Tags | undefined {
  if (!/[\d:]|\sv/i.test(line)) return undefined;
  const title = plainText(line.slice(0, LONGEST_TITLE)).trim();
  if (NAMED_SIDES.test(title)) return tagsOfTitle(title);
  const [, name, value] = TAG_LINE.exec(line) ?? [];
  if (name) return { [name[0].toUpperCase() + name.slice(1).toLowerCase()]: value.trim() };
  const tags = tagsOfTitle(title);
  // Unlike a score, a time of day or "games 11-20" seldom counts up to a nearly full board.
  const discs = (tags?.Result ?? '').split('-').reduce((sum, count) => sum + Number(count), 0);
  const isScore = discs === 1 || Math.abs(discs - 60) <= 4;
  return tags?.Black && (isScore || VERSUS.test(title)) ? tags : undefined;
}
