import { expect, it } from 'vitest';
import { GAMES } from '../games';
import { gameAt, listGames } from './listing';
import { entriesIn } from './testing/samples';

it('gives each game or problem back from a copy of the list', async () => {
  const entries = await entriesIn(
    '[Black "A"] 1. f5 {so} * [Black "B"] 1. a1 * [White "A"] 1. d3 c3 *',
  );
  const list = structuredClone(listGames(GAMES, entries).value);
  const { game, tree } = entries[0].value;
  expect(list.setups.map((_, index) => gameAt(list, index))).toEqual([
    { ok: true, value: { setup: game.setup, moves: 'f5', tags: { Black: 'A' }, tree } },
    entries[1],
    { ok: true, value: { setup: game.setup, moves: 'd3c3', tags: { White: 'A' } } },
  ]);
});

it('keeps every game of a list that outgrows its first arrays', async () => {
  const numbers = [...Array(1200).keys()];
  const text = numbers.map((at) => `[Round "${at}"] 1. ${at % 2 ? 'f5' : 'd3 c3'} *\n`).join('');
  const list = listGames(GAMES, await entriesIn(text)).value;
  expect(numbers.map((at) => gameAt(list, at).value)).toMatchObject(
    numbers.map((at) => ({ moves: at % 2 ? 'f5' : 'd3c3', tags: { Round: `${at}` } })),
  );
});

it('fails with a problem of the whole input', async () => {
  expect(listGames(GAMES, await entriesIn(''))).toEqual({ ok: false, error: { code: 'noGames' } });
});
