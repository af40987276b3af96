import { expect, it } from 'vitest';
import { GAMES } from '../../engine/games';
import { GAME_IDS } from '../../engine/core/types';
import { REASONS } from '../messages/reasons';
import { LESSON_TEXTS } from './lesson-messages';

it.each(GAME_IDS)('has words for exactly the lessons and exercises of %s', async (game) => {
  const { lessons } = await GAMES[game].loadCourse();
  const keys = lessons.flatMap(({ id, exercises }) => [
    id,
    ...exercises.map((one) => `${id}.${one.id}`),
  ]);
  const written = Object.keys(LESSON_TEXTS[game].en).map((key) =>
    key.replace(/\.(done|hint)$/, ''),
  );
  expect([...new Set(written)]).toEqual(keys);
});

it.each(GAME_IDS)('hints at what is asked, where %s asks for one thing', async (game) => {
  const { lessons } = await GAMES[game].loadCourse();
  const unhinted = lessons.flatMap(({ id, exercises }) =>
    exercises.filter(
      (one) => one.answers && !one.shows && !LESSON_TEXTS[game].en[`${id}.${one.id}.hint`],
    ),
  );
  expect(unhinted).toEqual([]);
});

it('keeps "win" and "draw", which announce a result, out of lessons and reasons', () => {
  const texts = [
    ...GAME_IDS.flatMap((game) => Object.values(LESSON_TEXTS[game].en)),
    ...Object.values(REASONS.en).flatMap(({ said, idea }) => [said, idea]),
  ];
  expect(texts.filter((text) => /win|draw/i.test(text!))).toEqual([]);
});
