import { describe, expect, it } from 'vitest';
import { en } from './en';
import { nl } from './nl';
import { problemText } from './problems';
import { chooseLanguage, english, withCatalogues } from './text';
import { vi } from './vi';

const modules = import.meta.glob(['../**/*messages.ts', '../**/messages/*.ts', '!**/*.test.ts'], {
  eager: true,
});
const CATALOGUES = [
  ['the first screen', { en, nl, vi }],
  ...Object.entries(modules).flatMap(([path, exported]) =>
    Object.entries(exported)
      .filter(([, value]) => value?.en && value.vi)
      .map(([name, value]) => [`${path} ${name}`, value]),
  ),
];

const slotsOf = (phrase) => [...new Set(JSON.stringify(phrase).match(/\{\w+\}/g))].sort();
const slotsByKey = (catalogue) =>
  Object.fromEntries(Object.entries(catalogue).map(([key, phrase]) => [key, slotsOf(phrase)]));

describe.each(CATALOGUES)('the messages of %s', (_, catalogues) => {
  it.each(['nl', 'vi'])('have the English keys and slots in %s', (language) => {
    expect(slotsByKey(catalogues[language])).toEqual(slotsByKey(catalogues.en));
  });

  it('have a Dutch singular wherever English has one', () => {
    const lacking = Object.keys(catalogues.en).filter(
      (key) => catalogues.en[key].one && !catalogues.nl[key].one,
    );
    expect(lacking).toEqual([]);
  });
});

it('keeps "win" and "draw" out of Play’s messages that are no result', () => {
  const duringPlay =
    /^(turn|yourTurn|thinking|friend|goal|played|pass|hint|objection|stalled|keys)/;
  expect(
    Object.entries(en).filter(([key, text]) => duringPlay.test(key) && /win|draw/i.test(text)),
  ).toEqual([]);
});

it('picks plural forms', () => {
  const t = withCatalogues(english, {
    en: { moves: { one: '{count} move', other: '{count} moves' } },
  });
  expect([1, 2].map((count) => t('moves', { count }))).toEqual(['1 move', '2 moves']);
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
  expect(problemText('en', problem)).toBe(sentence);
});
