// @vitest-environment happy-dom
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, it } from 'vitest';
import { GAMES } from '../../engine/games';
import { course } from '../../engine/cat-and-mouse/learn/lessons';
import { gameFromStart } from '../../engine/learn/puzzles';
import { nothing } from '../../store/actions';
import { start } from '../../store/learn/attempt';
import { openApp } from '../../store/testing/harness';
import { realEngine } from '../../store/testing/real-engine';
import { english } from '../text/translate';
import { Page } from '../Page';

afterEach(cleanup);

async function show(address, action = nothing) {
  const app = await openApp({ engine: realEngine });
  await app.open(address);
  app.update(action);
  render(<Page app={app} text={english} />);
  await screen.findByRole('button', { name: 'All lessons and puzzles' }, { timeout: 20_000 });
  return (move) => act(async () => app.play(move));
}

const lesson = (id, step, game = 'cat-and-mouse') => `#/${game}/learn?lesson=${id}&step=${step}`;
const status = () => screen.getByRole('status').textContent;
const says = (text) => waitFor(() => expect(status()).toMatch(text), { timeout: 20_000 });
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

it('lets no hint hide Try again or the way back', async () => {
  const play = await show(lesson('gap', 2));
  await press('Hint');
  await press('Hint');
  await says('Try e3-f4');
  await play('b4-a5');
  await says('You played b4-a5');
  expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull();
  await press('Try again');
  await says('Close it.');
  await press('Hint');
  await press('All lessons and puzzles');
  await screen.findByRole('heading', { name: 'Lessons' });
}, 30_000);

it('names no rule before the lesson that teaches it', async () => {
  await show(lesson('gap', 3));
  await press('Hint');
  await says('There is a gap to close.');
});

it('draws the gap that the hint of a puzzle speaks of', async () => {
  await show('#/cat-and-mouse?puzzle=751faa');
  await press('Hint');
  await press('Hint');
  await says('a gap stays open');
  await waitFor(() => expect(document.querySelector('.overlay .gap')).not.toBeNull());
});

it('shows the moves among which the rule of a hint decides', async () => {
  await show(lesson('way', 3));
  await press('Hint');
  await says('Rule 5');
  expect(status()).toMatch(/c3-b4, c3-d4, e3-d4$/);
  expect(document.querySelectorAll('.lanes .overlay .arrow')).toHaveLength(3);
});

it('names the first rule that a slip breaks, and not the one that decides', async () => {
  const play = await show(lesson('way', 2));
  await play('e3-f4');
  await says('You played e3-f4. Rule 2');
});

it('does not blame a learner whom the rules fail after an earlier move of their own', async () => {
  const game = gameFromStart(GAMES['cat-and-mouse'], 'd8-c7 a1-b2 c7-b6 b2-c3 b6-c5');
  const strayed = { id: 'test', exercises: [{ id: 'practice', game }] };
  const lessons = [...course.lessons, strayed];
  const source = { kind: 'lesson', course: { ...course, lessons }, lesson: strayed, index: 0 };
  const play = await show(lesson('test', 1), start(source));
  await play('c1-b2');
  await says('only sure if you follow them from the start');
});

it('answers a miss in Reversi with what was asked', async () => {
  const play = await show(lesson('edges', 3, 'reversi'));
  await play('f2');
  await says('You played f2. Look for a hole on an edge.');
});

it('numbers a puzzle within its difficulty, as the overview counts them', async () => {
  await show('#/reversi?puzzle=534d11');
  screen.getByRole('heading', { name: 'Medium puzzle 1 of 40' });
});

it('answers a wrong move beside a corner with what was asked, unless corners are the subject', async () => {
  const play = await show(lesson('flips', 2, 'reversi'));
  await play('b2');
  await says('You played b2. Count the flips');
  expect(status()).not.toMatch(/corner/);
});

it('refuses the fence from the wrong end, without claiming that the mouse gets away', async () => {
  const play = await show(lesson('fence', 1));
  await play('g1-h2');
  await says(/^Not that one You played g1-h2. Rule 1/);
});

it('gives rule 4 in full, with the lanes that it speaks of', async () => {
  await show(lesson('way', 2));
  await press('Hint');
  await says(/in the same lane\? The cat most columns away/);
  expect(document.querySelector('.lanes')).not.toBeNull();
});
