import { describe, expect, it } from 'vitest';
import { REASONS } from '../../engine/cat-and-mouse/reasons';
import { en } from './en';
import { nl } from './nl';
import { problemText } from './phrases';
import { chooseLanguage, english, loadTranslator } from './translate';
import { vi } from './vi';

const forms = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const slots = (message) =>
  [
    ...new Set(
      forms(message)
        .join()
        .match(/\{\w+\}/g),
    ),
  ].sort();
const slotsByKey = (catalogue) =>
  Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, slots(message)]));

describe.each(Object.entries({ nl, vi }))('the catalogue for %s', (language, catalogue) => {
  it('has exactly the English keys, with the same slots', () => {
    expect(slotsByKey(catalogue)).toEqual(slotsByKey(en));
  });

  it('has the plural forms that the language needs', () => {
    const needed = new Intl.PluralRules(language).resolvedOptions().pluralCategories.length;
    const plurals = Object.keys(en).filter((key) => typeof en[key] !== 'string');
    expect(plurals.filter((key) => forms(catalogue[key]).length !== needed)).toEqual([]);
  });
});

it('has words for exactly the reasons that the rules of thumb give', () => {
  const keys = Object.keys(en).filter((key) => key.startsWith('reason.'));
  expect(keys.sort()).toEqual(REASONS.map((reason) => `reason.${reason}`).sort());
});

it('keeps "win" and "draw" out of messages that are no result', () => {
  const duringPlay =
    /^(turn|yourTurn|thinking|goal|played|pass|reason|objection|walk|stalled|keys\..*Hint)/;
  expect(
    Object.entries(en).filter(([key, text]) => duringPlay.test(key) && /win|draw/i.test(text)),
  ).toEqual([]);
});

it('picks plural forms', async () => {
  const dutch = await loadTranslator('nl');
  expect([1, 2].map((count) => dutch('list.moves', { count }))).toEqual(['1 zet', '2 zetten']);
});

it('leaves slots and markup in users’ text alone', () => {
  expect(english('notice.saved', { name: '{name} $& <b>' })).toBe('Saved as {name} $& <b>.');
});

it.each([
  [null, ['fr', 'nl-BE', 'en'], 'nl'],
  [null, ['fr'], 'en'],
  ['vi', ['nl'], 'vi'],
])('with setting %s and browser %j speaks %s', (setting, preferred, language) => {
  expect(chooseLanguage(setting, preferred)).toBe(language);
});

it.each([
  [{ code: 'flipsNothing', move: 14, text: 'c4' }, 'Move 14: c4 flips nothing.'],
  [{ code: 'truncated', game: 3 }, 'Game 3: the file ends inside this game.'],
  [{ code: 'noGames' }, 'No game was found.'],
])('words %j with its place', (problem, sentence) => {
  expect(problemText(english, problem)).toBe(sentence);
});
