import { beforeAll, describe, expect, it } from 'vitest';
import * as en from '../locales/en';
import * as nl from '../locales/nl';
import * as vi from '../locales/vi';
import { problemText } from './problem-text';
import { chooseLanguage, english, translator, withTexts } from './translate';

beforeAll(() => withTexts(Promise.resolve()));

const slotsOf = (phrase) => [...new Set(JSON.stringify(phrase).match(/\{\w+\}/g))].sort();
const slotsByKey = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, phrase]) => [key, slotsOf(phrase)]));

describe.each(Object.keys(en))('the texts of %s', (area) => {
  const texts = { en: en[area], nl: nl[area], vi: vi[area] };

  it.each(['nl', 'vi'])('have the English keys and slots in %s', (language) => {
    expect(slotsByKey(texts[language])).toEqual(slotsByKey(texts.en));
  });

  it('have a Dutch singular wherever English has one', () => {
    const lacking = Object.keys(texts.en).filter((key) => texts.en[key].one && !texts.nl[key].one);
    expect(lacking).toEqual([]);
  });
});

it('keeps "win" and "draw" out of Play’s messages that are no result', () => {
  const duringPlay =
    /^(turn|yourTurn|thinking|friend|goal|played|pass|hint|objection|stalled|keys)/;
  expect(
    Object.entries(en.common).filter(
      ([key, text]) => duringPlay.test(key) && /win|draw/i.test(text),
    ),
  ).toEqual([]);
});

it('picks plural forms', () => {
  const t = translator('en', 'games');
  expect([1, 2].map((count) => t('list.moves', { count }))).toEqual(['1 move', '2 moves']);
});

it('leaves slots and markup in users’ text alone', () => {
  expect(english('notice.badLink', { problem: '{problem} $& <b>' })).toContain('{problem} $& <b>');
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
