import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test.use({
  expectedErrors: /Failed to load resource|ERR_FAILED|fetching the script|worker stopped/,
});

const opponent = (page) => page.getByRole('button', { name: /^Opponent/ });

async function moveAgainstComputer(game) {
  await game.open('#/reversi');
  await game.press('Play the computer');
  await game.click('f5');
}

test('a stand-in plays while the weights hang, and is named until they have come', async ({
  game,
  context,
  page,
}) => {
  await context.route('**/*.bin', () => {});
  await moveAgainstComputer(game);
  await expect(opponent(page)).toContainText('Stand-in');
  await game.hasMoves(2);

  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(async () => {
    await game.press('New game');
    await game.click('f5');
    await game.hasMoves(2);
    await expect(opponent(page)).not.toContainText('Stand-in', { timeout: 1 });
  }).toPass();
});

test('without its worker the page says so, and plays on when asked again', async ({
  game,
  context,
}) => {
  await context.route('**/engine.worker-*', (route) => route.abort());
  await moveAgainstComputer(game);
  await expect(game.button('Try again')).toBeVisible();
  await game.hasMoves(1);
  await context.unrouteAll();
  await game.press('Try again');
  await game.hasMoves(2);
});

test('the page and the worker share one copy of the rules and of the search', () => {
  const scripts = readdirSync('dist/assets')
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(`dist/assets/${name}`, 'utf8'))
    .filter((code) => !/[qQ]uickJS/.test(code));
  for (const mark of ['placesPieces:!0', 'WebAssembly.instantiate'])
    expect(
      scripts.filter((code) => code.includes(mark)),
      mark,
    ).toHaveLength(1);
});
