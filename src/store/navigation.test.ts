import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { mainGame } from '../engine/core/tree';
import { GAMES, lastPosition } from '../engine/games';
import { makeLink, parseLink } from '../engine/game-records';
import { showNotice } from './actions';
import { walk } from './analyse/actions';
import { save, sharedInView } from './games/saving';
import { openRecord } from './games/open-in-analyse';
import { playFrom } from './navigation';
import { openApp } from './testing/harness';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const gameAfter = (moves) => parseLink(`#/reversi?moves=${moves}`).value.game;
const analyse = async (app, record, listed) => app.update(await openRecord(app, record, listed));
const WIPE_OUT = 'd3c3b3d2e1d6d7e3f4';

function playing(...moves) {
  const app = openApp();
  app.open('#/reversi');
  app.play(...moves);
  return app;
}

async function puzzleAddress() {
  const [{ id }] = await GAMES.reversi.loadPuzzles();
  return `#/reversi?puzzle=${id}`;
}

describe('Save', () => {
  it.each([
    ['a puzzle', puzzleAddress],
    ['the choice of game', () => '#/games'],
  ])('does not reach the game that %s hides', async (_, address) => {
    const app = playing('f5');
    await app.open(await address());
    expect([await save(app), (await app.rows())[0].saved]).toEqual([false, undefined]);
  });
});

describe('Analyse', () => {
  it('opens on a copy of the game in Play, which its moves leave alone', async () => {
    const app = playing('f5', 'd6');
    await app.open('#/reversi/analyse');
    expect(app.scene().position).toEqual(app.match().board);
    app.play('c3');
    expect(app.moves()).toBe('f5 d6');
  });

  it('is as it was left, until Play has moved on', async () => {
    const app = playing('f5');
    await app.open('#/reversi/analyse');
    app.play('f6');
    const { position } = app.scene();
    app.open('#/reversi');
    await app.open('#/reversi/analyse');
    expect(app.scene().position).toEqual(position);
    app.open('#/reversi');
    app.play('d6');
    await app.open('#/reversi/analyse');
    expect(app.scene().position).toEqual(app.match().board);
  });

  it('shares a side line as one position, in the link and on the board', async () => {
    const app = playing();
    await analyse(app, { game: gameAfter('f5d6c3'), tags: {} });
    app.update(walk(-2));
    app.play('f6');
    const { link, record } = sharedInView(app).part;
    expect(makeLink(link)).toBe('#/reversi/analyse?size=8x8&moves=f5f6');
    expect(lastPosition(mainGame(record.tree))).toEqual(app.scene().position);
  });

  it('keeps games of a list that were only looked at out of My games', async () => {
    const app = playing('f5');
    for (const moves of ['c4', 'd3', 'e6'])
      await analyse(app, { game: gameAfter(moves), tags: {} }, true);
    expect(await app.listed()).toEqual(['f5']);
    app.open('#/reversi');
    expect(app.moves()).toBe('f5');
  });

  it('takes the moves of Play from here as a variation, also from the last position', async () => {
    const app = playing();
    await analyse(app, { game: gameAfter('f5d6'), tags: {} });
    app.update(playFrom(gameAfter('f5d6'), 'both'));
    app.play('c3');
    await app.open('#/reversi/analyse');
    expect(app.scene().position).toEqual(app.match().board);
    const [{ summary }] = (await app.rows()).filter((row) => row.summary.kind === 'analysis');
    expect([summary.moves, summary.annotated]).toEqual(['f5d6', true]);
  });

  it.each(['black', 'white'])(
    'hands the middle of a finished game to Play, as %s',
    async (side) => {
      const app = playing();
      const game = gameAfter(WIPE_OUT);
      await analyse(app, { game, tags: {} });
      app.update(playFrom({ ...game, moves: game.moves.slice(0, 4) }, side));
      expect([app.state().place.name, app.moves()]).toEqual(['play', 'd3 c3 b3 d2']);
      expect(app.scene().away).toBe(side === 'black' ? 'white' : 'black');
    },
  );
});

it('takes a complaint about a link away when a good one is opened', () => {
  const app = openApp();
  app.update(showNotice({ kind: 'badLink', problem: { code: 'badSize' } }));
  app.open('#/reversi?moves=f5');
  expect(app.state().notice).toBeNull();
});

it('ends up where the user went last, though an earlier place loads more slowly', async () => {
  const app = openApp();
  await Promise.all([app.open('#/reversi/analyse'), app.open('#/cat-and-mouse')]);
  expect([app.state().place.name, app.state().game]).toEqual(['play', 'cat-and-mouse']);
});
