import { expect, test } from './fixtures';

const KEYS = {
  black: {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    place: 'Enter',
  },
  white: { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', place: 'Space' },
};

test('two players play a whole game at one keyboard', async ({ game, page }) => {
  await game.open('#/reversi?size=6x6');
  await game.show('Options');
  await page.getByLabel('Clock').selectOption('No clock');
  await game.press('Close');
  await page.keyboard.press('Space');
  await expect(game.status).toContainText('Black: use the arrows and Enter');

  const cursors = { black: 'd3', white: 'c3' };
  let played = 0;
  for (let turn; (turn = /^(Black|White)’s turn/.exec(await game.status.textContent()));) {
    const side = turn[1].toLowerCase();
    const [target] = await game.labelled('legal target');
    const [across, down] = [0, 1].map(
      (index) => target.charCodeAt(index) - cursors[side].charCodeAt(index),
    );
    for (let step = 0; step < Math.abs(across); step++)
      await page.keyboard.press(KEYS[side][across < 0 ? 'left' : 'right']);
    for (let step = 0; step < Math.abs(down); step++)
      await page.keyboard.press(KEYS[side][down < 0 ? 'up' : 'down']);
    await page.keyboard.press(KEYS[side].place);
    cursors[side] = target;
    await game.hasMoves(++played);
    await expect(game.square(target).locator(`[data-cursor="${side}"]`)).toBeVisible();
  }
  const [black, white] = [
    (await game.labelled(', black')).length,
    (await game.labelled(', white')).length,
  ];
  await expect(game.status).toContainText(
    ['White wins', 'draw', 'Black wins'][Math.sign(black - white) + 1],
  );
  await expect(page.locator('.scoreboard')).toHaveText(
    new RegExp(`Black ${black}.*White ${white}$`),
  );
});

test('the clock warns, pauses in the menu, and ends the game', async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.open('#/reversi');
  await page.clock.pauseAt(3_600_000);
  await game.click('f5');
  await page.clock.runFor(26_000);
  await expect(page.getByText('Time is nearly up.')).toBeAttached();
  await game.show('Menu');
  await page.clock.runFor(60_000);
  await game.press('Resume');
  await expect(page.getByRole('timer')).toHaveText('4 s');
  await page.clock.runFor(4000);
  await expect(game.status).toHaveText('Black wins! White ran out of time.');
});

async function playTheComputer(game) {
  await game.open('#/reversi');
  await game.press('Play the computer');
  await game.click('f5');
  await game.hasMoves(2);
  await expect(game.status).toContainText('Your turn, black');
}

test('one click brings in the computer, whose engine loads only then', async ({
  game,
  page,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  await game.open('#/reversi');
  expect(fetched.join()).not.toContain('.wasm');
  await playTheComputer(game);
  expect(fetched.join()).toContain('.wasm');
  await expect(game.notice).toHaveCount(0);
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test.describe('when the engine cannot load', () => {
  test.use({ expectedErrors: /Failed to load resource|ERR_FAILED|fetching the script/ });

  test('the computer still plays without the kernel, as a stand-in', async ({
    game,
    page,
    context,
  }) => {
    await context.route('**/*.wasm', (route) => route.abort());
    await playTheComputer(game);
    await expect(game.notice).toContainText('strong engine could not load');
    await expect(page.getByRole('button', { name: 'Opponent Stand-in' })).toBeVisible();
  });
});

test('after a click on Undo, the keys belong to the players again', async ({ game, page }) => {
  await game.open('#/reversi?moves=f5d6c3');
  await game.press('Undo');
  await page.keyboard.press('Space');
  await expect(game.status).toContainText('Black: use the arrows');
  await game.hasMoves(2);
});

test('a click moves the cursor of the side that makes it', async ({ game, page }) => {
  await game.open('#/reversi?moves=f5');
  await page.keyboard.press('ArrowUp');
  const cursor = (side) => page.locator(`[data-square]:has([data-cursor="${side}"])`);
  const black = await cursor('black').getAttribute('data-square');
  await game.click('f6');
  await expect(cursor('white')).toHaveAttribute('data-square', 'f6');
  await expect(cursor('black')).toHaveAttribute('data-square', black);
});

test('a clock for the whole game shows both times', async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.open('#/reversi');
  await game.show('Options');
  await page.getByLabel('Clock').selectOption('Time for the game');
  await page.getByLabel('Minutes').fill('5');
  await page.getByLabel('Seconds added').fill('3');
  await game.press('Close');
  await page.clock.pauseAt(3_600_000);
  await game.click('f5');
  await page.clock.runFor(10_200);
  await expect(page.getByRole('timer')).toHaveText(['5:03', '4:50']);
});

test('the opening is named quietly, however it is turned', async ({ game, page }) => {
  await game.open('#/reversi?moves=d3c5f6f5e6');
  await expect(page.getByRole('link', { name: 'Moves so far' })).toContainText('Tiger');
});
