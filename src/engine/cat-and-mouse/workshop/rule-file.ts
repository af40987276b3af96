// Reads and writes a workshop rule set, as a JSON file or as the short text in a link.
import * as v from 'valibot';
import { excerpt } from '../../core/problem';
import { fail, ok, type Result } from '../../core/result';
import { CARDS } from './cards';
import { MAX_POINTS, MODES, type Mode, type Rule, type RuleSet } from './rule-set';

const FORMAT = 'cat-and-mouse-rules';
const VERSION = 1;
/** The limit for a rules file and for a script. A file with every card takes about a kilobyte. */
export const MAX_FILE_BYTES = 100_000;
export const MAX_NAME_LENGTH = 60;

export interface NamedRuleSet extends RuleSet {
  /** The user's name for the rules, which may be empty. */
  readonly name: string;
}

export interface RuleProblem {
  readonly code:
    | 'notRules' // A file of another kind.
    | 'badJson' // A rules file with a slip in its JSON. {text} is the parser's message.
    | 'newerRules' // {text} is the version.
    | 'damagedRules' // {text} is the field.
    | 'unknownCard' // {text} is the name as written.
    | 'repeatedCard' // {text} is the card.
    | 'badPoints' // {text} is the card.
    | 'tooLong' // A file or a link past the limit.
    | 'notScript'; // A file that is not text, or a link that is cut off.
  readonly text?: string;
}

const Header = v.object({ format: v.literal(FORMAT) });
const Version = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Body = v.object({
  name: v.nullish(v.string(), ''),
  mode: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(MODES)),
  rules: v.array(v.object({ card: v.string(), points: v.optional(v.unknown()) })),
});
const Points = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_POINTS));

function checkRules(
  name: string,
  mode: Mode,
  written: readonly { card: string; points?: unknown }[],
): Result<NamedRuleSet, RuleProblem> {
  const rules: Rule[] = [];
  for (const { card: text, points = mode === 'priority' ? 1 : undefined } of written) {
    const card = CARDS.find((known) => known.toLowerCase() === text.trim().toLowerCase());
    if (!card) return fail({ code: 'unknownCard', text: excerpt(text) });
    if (rules.some((rule) => rule.card === card)) return fail({ code: 'repeatedCard', text: card });
    if (!v.is(Points, points)) return fail({ code: 'badPoints', text: card });
    rules.push({ card, points });
  }
  return ok({ name: [...name].slice(0, MAX_NAME_LENGTH).join(''), mode, rules });
}

function readRuleSet(json: unknown): Result<NamedRuleSet, RuleProblem> {
  if (!v.is(Header, json)) return fail({ code: 'notRules' });
  if (!v.is(Version, json)) return fail({ code: 'damagedRules', text: 'version' });
  if (json.version > VERSION) return fail({ code: 'newerRules', text: String(json.version) });
  const body = v.safeParse(Body, json, { abortEarly: true });
  if (!body.success)
    return fail({ code: 'damagedRules', text: v.getDotPath(body.issues[0]) ?? '' });
  return checkRules(body.output.name, body.output.mode, body.output.rules);
}

export function parseRuleFile(text: string): Result<NamedRuleSet, RuleProblem> {
  try {
    return readRuleSet(JSON.parse(text.trim()));
  } catch (error) {
    if (!text.includes(FORMAT)) return fail({ code: 'notRules' });
    return fail({ code: 'badJson', text: (error as Error).message.replace(/\s+/g, ' ') });
  }
}

export function makeRuleFile({ name, mode, rules }: NamedRuleSet): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, name, mode, rules }, null, 2)}\n`;
}

/** Writes rules for a link: `twoRows-keepLanes` by priority, `closeGap.9-rearCat.28` by points. */
export function makeRuleText({ mode, rules }: RuleSet): string {
  return rules
    .map(({ card, points }) => (mode === 'points' ? `${card}.${points}` : card))
    .join('-');
}

export function parseRuleText(text: string, name = ''): Result<NamedRuleSet, RuleProblem> {
  const written = text
    .split('-')
    .filter((part) => part !== '')
    .map((part) => {
      const [card, ...points] = part.split('.');
      return { card, points: points.length > 0 ? Number(points.join('.')) : undefined };
    });
  const mode = written.some(({ points }) => points !== undefined) ? 'points' : 'priority';
  return checkRules(name, mode, written);
}
