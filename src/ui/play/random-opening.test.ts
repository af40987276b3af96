import { expect, it } from 'vitest';
import { changeOptions, newGame, playComputer } from '../../store/play/actions';
import { openApp } from '../../store/testing/harness';
import { until } from '../../store/testing/real-engine';
import { english } from '../text/translate';
import { computersReason, messageOf } from './status';

it('tells of a random opening as that, and not as a move that the computer chose', async () => {
  const app = openApp({ seed: 1 });
  app.open('#/reversi');
  [playComputer, changeOptions({ randomOpening: true }), newGame()].forEach(app.update);
  await until(app, () => app.match().undoStack.length === 8);
  expect(computersReason(app.match(), () => ({ said: 'A reason.' }))).toBeNull();
  expect(messageOf(english, app.match(), false).detail).toMatch(/^The game starts from a random/);
});
