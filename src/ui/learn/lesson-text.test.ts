import { expect, it } from 'vitest';
import { GAMES } from '../../engine/games';
import { GAME_IDS } from '../../engine/core/types';
import * as en from '../locales/en';

it.each(GAME_IDS)('has words for exactly the lessons and exercises of %s', async (game) => {
  const { lessons } = await GAMES[game].loadCourse();
  const keys = lessons.flatMap(({ id, exercises }) => [
    id,
    ...exercises.map((one) => `${id}.${one.id}`),
  ]);
  const written = Object.keys(en[`${game}-lessons`]).map((key) =>
    key.replace(/\.(done|hint)$/, ''),
  );
  expect([...new Set(written)]).toEqual(keys);
});

it.each(GAME_IDS)('hints at what is asked, where %s asks for one thing', async (game) => {
  const { lessons } = await GAMES[game].loadCourse();
  const unhinted = lessons.flatMap(({ id, exercises }) =>
    exercises.filter(
      (one) => one.answers && !one.shows && !en[`${game}-lessons`][`${id}.${one.id}.hint`],
    ),
  );
  expect(unhinted).toEqual([]);
});

it('keeps "win" and "draw", which announce a result, out of lessons and reasons', () => {
  const texts = [
    ...GAME_IDS.flatMap((game) => Object.values(en[`${game}-lessons`])),
    ...Object.values(en.reasons),
  ];
  expect(texts.filter((text) => /win|draw/i.test(text!))).toEqual([]);
});
