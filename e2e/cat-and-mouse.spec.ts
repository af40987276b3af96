import { expect, gameOn, test } from './fixtures';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a mouse that always heads up loses to Strategy, and can undo the whole game', async ({
  game,
}) => {
  await game.open();
  await game.press('Random');
  let turns = 0;
  while (!/win/.test(await game.status.textContent())) {
    await game.click((await game.labelled('legal target'))[0]);
    await game.hasMoves(2 * ++turns);
  }
  await expect(game.status).toContainText(/The cats win!.*cannot be beaten.* The cats played/);
  for (let turn = 0; turn < turns; turn++) await game.press('Undo');
  await game.holds('d8', 'mouse');
  await expect(game.button('Undo')).toBeDisabled();
  await game.press('Redo');
  await game.hasMoves(2);
});

test('the mouse can be dragged', async ({ game }) => {
  await game.open();
  await game.square('d8').dragTo(game.square('d7'));
  await expect(game.status).toContainText('not diagonal');
  await game.square('d8').dragTo(game.square('e7'));
  await game.holds('e7', 'mouse');
  await expect(game.status).toContainText('The cats played');
});

test('Esc and a right-click cancel a drag', async ({ game, page }) => {
  await game.open();
  const esc = () => page.keyboard.press('Escape');
  const rightClick = async () => {
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
  };
  for (const cancel of [esc, rightClick]) {
    await game.square('d8').hover();
    await page.mouse.down();
    await game.square('e7').hover();
    await cancel();
    await page.mouse.up();
    await game.holds('d8', 'mouse$');
    await expect(game.dialog).toHaveCount(0);
  }
  await game.click('c7');
  await game.hasMoves(2);
});

test('the keyboard plays, also on a flipped board', async ({ game, page }) => {
  await game.open();
  await game.square('d8').focus();
  for (const key of ['Enter', 'ArrowUp', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
  await game.holds('c7', 'mouse');
  await game.show('Options');
  await page.getByLabel('Flip the board').check();
  await game.press('Close');
  await game.square('c7').focus();
  for (const key of ['Enter', 'ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await game.holds('d6', 'mouse');
});

test('Undo during a long solve drops the answer, and the next move is answered', async ({
  game,
}) => {
  await game.open('#/cat-and-mouse?size=16x16');
  await game.choose('Queen');
  await game.click('h16', 'g15');
  await game.press('Undo');
  await game.hasMoves(0);
  await game.click('h16', 'i15');
  await game.hasMoves(2, { timeout: 100_000 });
  await game.holds('i15', 'mouse');
});

test('the user can play the cats on another size', async ({ game, page }) => {
  await game.open();
  await game.show('Options');
  await game.press('Custom');
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('6');
  await game.press('Close');
  await game.choose('Be the cats');
  await game.press('Close');
  await expect(page.getByRole('gridcell')).toHaveCount(48);
  await expect(game.status).toContainText('Your turn, cats');
  await game.click('a1', 'b2');
  await game.hasMoves(3);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  async function swipe(page, from, to) {
    const input = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [from]);
    for (let step = 1; step <= 8; step++) {
      await touch('touchMove', [
        { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 },
      ]);
    }
    await touch('touchEnd', []);
  }

  test('one tap moves, and so does a drag', async ({ game, page }) => {
    await game.open();
    await game.square('c7').tap();
    await game.hasMoves(2);
    await swipe(page, await middleOf(game.square('c7')), await middleOf(game.square('d6')));
    await game.holds('d6', 'mouse');
  });

  test('on small squares, a tap or a drop just beside one legal square counts for it', async ({
    game,
    page,
  }) => {
    await game.open('#/cat-and-mouse?size=16x16');
    const beside = async (name) => {
      const { x, y, height } = await game.square(name).boundingBox();
      return { x: x - 5, y: y + height / 2 };
    };
    const between = await middleOf(game.square('h15'));
    await page.touchscreen.tap(between.x, between.y);
    await expect(game.status).toContainText('not diagonal');
    const { x, y } = await beside('g15');
    await page.touchscreen.tap(x, y);
    await game.hasMoves(2);
    await swipe(page, await middleOf(game.square('g15')), await beside('f14'));
    await game.holds('f14', 'mouse');
  });

  test('the menu and the options say nothing of keys', async ({ game }) => {
    await game.open();
    await game.button('Menu').tap();
    await expect(game.button('Save')).not.toHaveAttribute('data-key');
    await game.button('Options', game.dialog).tap();
    await expect(game.dialog).toContainText('Sound');
    await expect(game.dialog).not.toContainText(/keys/i);
  });
});

test('a win is remembered on the ladder, and the next opponent is one press away', async ({
  game,
  page,
}) => {
  await game.open('#/cat-and-mouse?size=4x4');
  // Random cats let the mouse through in one game of a few.
  while (!/You win/.test(await game.status.textContent())) {
    if (/win/.test(await game.status.textContent())) await game.press('New game');
    await game.click((await game.labelled('legal target'))[0]);
    await expect(game.status).not.toContainText('thinking');
  }
  await expect(game.status).toContainText('2 new stars!');
  await game.press('Try Nosy');
  await expect(game.button('Strategy')).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: 'Opponent Nosy' }).click();
  await expect(game.dialog.getByRole('button', { name: 'Beaten' })).toHaveText(/^Lucky/);
  await expect(game.dialog.getByRole('button', { name: 'Unbeatable' })).toHaveText([
    /^Professor/,
    /^Queen/,
  ]);
  await game.dialog.getByRole('link', { name: /Nosy’s rules/ }).click();
  await expect(game.dialog).toHaveCount(0);
  await expect(page.getByRole('main')).toContainText('Stand in front');
});

test('after a loss, Show me leads to the cheese without naming a square', async ({
  game,
  page,
}) => {
  await game.open();
  await game.choose('Shadow');
  for (let turn = 1; !/win/.test(await game.status.textContent()); turn++) {
    await game.click((await game.labelled('legal target')).at(-1));
    await game.hasMoves(2 * turn);
  }
  await game.press('Show me');
  await expect(game.status).toContainText('From here');
  await expect(game.status).toContainText(/Try [a-h]\d-[a-h]\d/);
  await expect(page.locator('.detail')).not.toContainText(/[a-h]\d/);
  while (!/win/.test(await game.status.textContent())) {
    await game.click((await game.labelled(', hint'))[0]);
    await expect(game.status).toContainText(/From here|You win/);
  }
  await expect(game.status).toContainText('A new star! For the next, do it without help');
});

test('the mouse picks its square, the cats begin, and New game keeps that', async ({
  game,
  page,
}) => {
  await game.open();
  await game.show('Options');
  await game.press('h8');
  await page.getByRole('combobox', { name: 'First move' }).selectOption('cats');
  await game.press('Close');
  await expect(game.status).toContainText('The cats played');
  await game.click('g7');
  await game.press('New game');
  await game.holds('h8', 'mouse');
  await expect(game.status).toContainText(/Your turn, mouse.*The cats played/);
});

test('a double click on a game in Load does not fall through to the board', async ({
  game,
  page,
}) => {
  await game.open('#/reversi?size=4x4&moves=a2');
  await page.keyboard.press('F3');
  await expect(game.notice).toBeVisible();
  await game.myGames();
  const { x, y } = await middleOf(game.dialog.getByRole('button', { name: /1 move/ }));
  await page.mouse.dblclick(x, y, { delay: 60 });
  await expect(game.dialog).toHaveCount(0);
  const under = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).dataset.square,
    [x, y],
  );
  expect(under).toBeTruthy();
  await expect(game.status).toContainText('White’s turn Black played a2');
});

test.describe('with a friend by link', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  async function send(game, page) {
    await game.press('Send your move');
    await expect(game.notice).toContainText('copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    return link.slice(link.indexOf('#'));
  }

  test('a second tab shows the move that the first has sent', async ({ game, page, context }) => {
    const left = gameOn(await context.newPage());
    for (const tab of [left, game]) await tab.open('#/cat-and-mouse?friend=g&moves=d8-c7');
    await game.click('a1', 'b2');
    await page.bringToFront();
    await send(game, page);
    await left.holds('b2', 'cat');
  });

  test('moves go back and forth, and Load says whose turn it is', async ({
    game,
    page,
    browser,
    baseURL,
    permissions,
  }) => {
    const elsewhere = await browser.newPage({
      baseURL,
      permissions,
      locale: 'en-GB',
      serviceWorkers: 'block',
    });
    const friend = gameOn(elsewhere);
    // As on a static host, no relay answers.
    for (const one of [page, elsewhere]) await one.routeWebSocket(/./, (socket) => socket.close());
    await game.open();
    await game.choose('Invite a friend');
    await expect(game.dialog).toContainText('no live connection');
    await game.press('Close');
    await game.click('c7');
    const first = await send(game, page);
    await expect(game.button('Undo')).toBeDisabled();
    await friend.open(first);
    await expect(friend.status).toHaveText(/Your turn, cats.*The mouse played d8-c7./);
    await friend.click('a1', 'b2');
    await game.open(await send(friend, elsewhere));
    await game.holds('b2', 'cat');
    await game.open(first);
    await expect(game.notice).toContainText('your own link');
    await game.holds('b2', 'cat');
    await game.myGames();
    await expect(game.dialog.getByRole('listitem')).toHaveText([/your turn.*2 moves/i]);
    await elsewhere.close();
  });
});
