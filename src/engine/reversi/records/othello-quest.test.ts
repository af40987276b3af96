import { expect, it } from 'vitest';
import { listsIn, recordIn, WITH_PASS } from '../../records/testing/samples';

const quest = (position, rest = {}) => JSON.stringify({ ...rest, position }, null, 1);

it('plays the start first, and takes a dash for a pass', async () => {
  const text = quest({
    startPos: WITH_PASS.slice(0, -2),
    moves: [{ m: '-' }, { m: 'E3', s: 'SCORE:2' }],
  });
  expect(await listsIn(`[${text},${text}]`)).toEqual([WITH_PASS, WITH_PASS]);
  expect(await listsIn(`{"games":[${text},${text}]}`)).toEqual([WITH_PASS, WITH_PASS]);
});

it.each([
  ['LOSE:RESIGN', 'resignation'],
  ['LOSE:TIMEUP', 'time forfeit'],
])('keeps the players, and %s of the side to move', async (s, Termination) => {
  const players = [{ id: 'a', name: 'Ann' }, { id: 'ben' }];
  const { tags } = await recordIn(quest({ moves: [{ m: 'f5' }, { s }] }, { players }));
  expect(tags).toEqual({ Black: 'Ann', White: 'ben', Result: '1-0', Termination });
});

it.each([
  [quest({ moves: [{ m: 'B[ee]' }] }, { gtype: 'go9' }), { code: 'otherGame', text: 'go9' }],
  [quest({ moves: [{ m: 'f5' }, { m: 'a1' }] }), { code: 'flipsNothing', move: 2 }],
  [quest({ moves: [{ move: 'f5' }] }), { code: 'unreadable', move: 1 }],
  [quest({ moves: [{ m: 5 }] }), { code: 'unreadable' }],
  [quest({ moves: [{ m: 'f5' }] }).slice(0, -9), { code: 'truncated' }],
])('names the mistake in %j', async (text, problem) => {
  expect(await listsIn(text)).toMatchObject([problem]);
});
