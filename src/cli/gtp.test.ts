import { describe, expect, it } from 'vitest';
import { afterThinking, startClock, timeForMove } from './gtp-clock';
import { call } from './testing/call';

async function replies(...commands: string[]): Promise<string[]> {
  const { code, out } = await call('gtp --level 2 --seed 1', ...commands);
  expect([code, out.slice(-2)]).toEqual([0, '\n\n']);
  return out
    .slice(0, -2)
    .split('\n\n')
    .map((reply) => reply.trimEnd());
}

const plays = (moves: string): string[] =>
  moves.split(' ').map((move, ply) => `play ${'bw'[ply % 2]} ${move}`);
/** Black has no move after these. */
const BEFORE_PASS = plays('d3 c3 b3 b2 f5 a3 a1 c1');

it('repeats ids, skips comments and empty lines, and stops at quit', async () => {
  expect(
    await replies(
      '',
      '# hello',
      '7\tprotocol_\0version # why',
      ' 8 nothing',
      'toString',
      'quit',
      'name',
    ),
  ).toEqual(['=7 2', '?8 unknown command', '? unknown command', '=']);
});

it('knows the commands that it lists', async () => {
  const listed = (await replies('list_commands'))[0].slice(2).split('\n');
  expect(listed).toEqual(expect.arrayContaining(['genmove', 'undo', 'time_left', 'set_game']));
  expect(await replies(...[...listed, 'loadsgf'].map((name) => `known_command ${name}`))).toEqual([
    ...listed.map(() => '= true'),
    '= false',
  ]);
});

it.each([
  ['boardsize 19', 'unacceptable size'],
  ['boardsize eight', 'syntax error'],
  ['set_game Go', 'unsupported game'],
  ['komi much', 'syntax error'],
  ['play black', 'syntax error'],
  ['play red f5', 'syntax error'],
  ['play black a1', 'illegal move'],
  ['play black k9', 'illegal move'],
  ['play black pass', 'illegal move'],
  ['play white e3', 'illegal move'],
  ['genmove white', 'black is to move'],
  ['undo', 'cannot undo'],
  ['time_settings 60 0', 'syntax error'],
  ['final_score', 'cannot score'],
])('answers "%s" with "%s", and changes nothing', async (command, message) => {
  const [before, reply, after] = await replies('showboard', command, 'showboard');
  expect([reply, after]).toEqual([`? ${message}`, before]);
});

it.each([[[]], [['play B PASS']], [['genmove black']]])('takes a pass as %j', async (pass) => {
  const undos = pass.map(() => 'undo');
  const all = await replies(
    ...BEFORE_PASS,
    'showboard',
    ...pass,
    'play WHITE E3',
    'undo',
    ...undos,
    'showboard',
  );
  expect(all.filter((reply) => reply.startsWith('?'))).toEqual([]);
  expect(all.at(-1)).toBe(all[BEFORE_PASS.length]);
});

it('scores a wipe-out, after which both sides pass', async () => {
  const all = await replies(
    ...plays('d3 c3 b3 d2 e1 d6 d7 e3 f4'),
    'final_score',
    'genmove w',
    'genmove b',
  );
  expect(all.slice(-3)).toEqual(['= B+64', '= pass', '= pass']);
});

it.each([4, 8])(
  'plays a whole game on size %i with no time left, and takes it back',
  async (size) => {
    const turns = Array.from({ length: 2 * size * size }, (_, ply) => `genmove ${'bw'[ply % 2]}`);
    const all = await replies(
      ...[`boardsize ${size}`, 'time_settings 0 0 0', 'showboard', 'reg_genmove b'],
      ...[...turns, 'final_score', ...turns.map(() => 'undo'), 'showboard'],
    );
    expect(all.filter((reply) => reply.startsWith('?'))).toEqual([]);
    expect(all.at(-1)).toBe(all[2]);
  },
);

describe('the clock', () => {
  it.each([
    [5000, 0, 0],
    [0, 1000, 1],
    [2000, 3000, 5],
  ])('never runs out with %i ms, then %i ms for %i moves', (mainMs, periodMs, moves) => {
    let clock = startClock(mainMs, periodMs, moves);
    for (let empties = 60; empties > 0; empties -= 2) {
      const ms = timeForMove(clock, empties);
      expect(ms).toBeGreaterThan(0);
      expect(ms).toBeLessThan(clock.leftMs + (clock.movesDue === 0 ? periodMs : 0));
      clock = afterThinking(clock, ms);
    }
  });

  it('has no limit when a period has time but no moves', () => {
    expect(timeForMove(startClock(0, 1000, 0), 60)).toBe(Infinity);
  });
});
