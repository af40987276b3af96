import { expect, it } from 'vitest';
import { GAMES } from '../games';
import { recordedResult } from './tags';

it.each([
  [{ Result: '1-0' }, { winner: 'black' }],
  [{ Result: '30-34' }, { winner: 'white', score: [30, 34] }],
  [{ Result: '32-32' }, { winner: null, score: [32, 32] }],
  [{ Result: '1/2-1/2' }, { winner: null }],
  [
    { Result: '0-1', Termination: 'Time forfeit' },
    { winner: 'white', by: 'time' },
  ],
  [
    { Result: '64-0', Termination: 'White resigned' },
    { winner: 'black', score: [64, 0], by: 'resignation' },
  ],
  [{ Result: '-64.00:r' }, { winner: 'white', by: 'resignation' }],
  [{ Result: '+2.00:t' }, { winner: 'black', by: 'time' }],
  [{ Result: '+0.000' }, { winner: null }],
  [{ Result: 'W+6' }, { winner: 'white' }],
  [{ Result: 'B+Resign' }, { winner: 'black', by: 'resignation' }],
  [{ Result: 'Void' }, null],
  [{ Termination: 'time forfeit' }, null],
])('%j records %j', (tags, result) => {
  expect(recordedResult(GAMES.reversi, tags)).toEqual(result);
});
