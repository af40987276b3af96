import { expect, gameOn, test } from './fixtures';

const PGN = '[Black "Zoë O’Neil"]\n[White "Engine"]\n[Result "0-1"]\n1. F5 {Book} D6 2. C3';
const moveButton = (page, name) =>
  page.getByRole('group', { name: 'Moves', exact: true }).getByRole('button', { name });

async function tool(game, name) {
  await game.show('Tools');
  await game.press(name);
}

test('opening a save adds no row, and moving on from it adds one', async ({ game }) => {
  await game.open('#/reversi?moves=f5d6');
  await game.menu('Save');
  await expect(game.notice).toContainText('Saved as');
  for (let round = 0; round < 3; round++) {
    await game.press('New game');
    await game.myGames();
    await expect(game.rows).toHaveCount(1);
    await game.rows.getByRole('button', { name: /2 moves/ }).click();
    await game.holds('d6', 'white');
  }
  await game.click('c3');
  await game.myGames();
  await expect(game.rows).toHaveText([/3 moves/, /2 moves.*Saved/]);
});

test('rows are filtered, and searched by what they show and by moves', async ({ game, page }) => {
  await game.open('#/cat-and-mouse?moves=d8-c7+a1-b2');
  await game.open('#/reversi?friend=abc&moves=e6');
  await game.holds('e6', 'black');
  await game.importFile({ text: PGN });
  await game.holds('c3', 'black');
  await page.keyboard.press('F4');
  await expect(game.rows).toHaveText([/Zoë O’Neil – Engine.*White won/, /Your turn/, /Lucky/]);
  for (const [text, found] of [
    ["ENGINE o'neil zoe", [/Zoë/]],
    ['won white', [/Zoë/]],
    ['f5-d6', [/Zoë/]],
    ['lucky d8-c7', [/Lucky/]],
    ['lucky d8-e7', []],
  ]) {
    await page.getByRole('searchbox').fill(text);
    await expect(game.rows).toHaveText(found);
  }
  await page.getByRole('searchbox').clear();
  await game.dialog.getByRole('combobox').selectOption('Reversi');
  await expect(game.rows).toHaveCount(2);
  await game.press('Your turn');
  await expect(game.rows).toHaveText([/1 move/]);
});

test('another tab shows a new game, a move, a name and a deletion', async ({ game, context }) => {
  await game.open('#/reversi');
  const other = gameOn(await context.newPage());
  await other.open('#/reversi');
  await other.myGames();
  await game.click('f5');
  await other.rows.getByRole('button', { name: /1 move/ }).click();
  await other.holds('f5', 'black');
  await game.click('d6');
  await other.holds('d6', 'white');
  await Promise.all([game.myGames(), other.myGames()]);
  await game.press('Rename');
  await game.page.keyboard.type('Sunday\n');
  await expect(other.rows).toHaveText([/Sunday/]);
  await game.press('Delete');
  await expect(other.rows).toHaveCount(0);
  await other.press('Bin');
  await other.press('Put it back');
  await expect(game.rows).toHaveText([/Sunday/]);
});

test('an export from Play has the players and the date', async ({ game, page }) => {
  await page.clock.setFixedTime(new Date('2026-12-25T14:03:59'));
  await game.open('#/reversi?moves=f5');
  await game.menu('Share');
  await game.press('Other formats');
  await expect(game.dialog.getByRole('textbox', { name: 'PGN' })).toHaveValue(
    /Date "2026.12.25".*White "Player 2".*Black "Player 1"/s,
  );
});

test('the moves of Play from here join the study, also after a reload', async ({ game, page }) => {
  await game.open('#/reversi/analyse?moves=f5d6c3');
  await moveButton(page, '1. f5').click();
  await game.show('Play from here');
  await game.press('Two players');
  await game.click('f6');
  await game.goTo('Analyse');
  await expect(moveButton(page, /./)).toHaveText(['1f5', '2d6', '2f6', '3c3']);
  await game.goTo('Play');
  await page.reload();
  await game.goTo('Analyse');
  await expect(moveButton(page, /./)).toHaveText(['1f5', '2d6', '2f6', '3c3']);
});

test('a pasted game outlasts Set up a position, and the draft a reload', async ({ game, page }) => {
  await game.open();
  await game.importFile({ text: PGN });
  await tool(game, 'Set up a position');
  await game.click('c4');
  await page.reload();
  await game.holds('c4', 'white');
  await game.press('Use this position');
  await game.myGames();
  await game.rows.getByRole('button', { name: /Zoë/ }).click();
  await expect(page.getByText('Book')).toBeVisible();
});

test('a reload keeps a review, the engine switch and a turned board', async ({ game, page }) => {
  await game.open('#/cat-and-mouse/analyse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-a3');
  await game.press('Review');
  await expect(game.status).toContainText('could have escaped');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await tool(game, 'Turn the board');
  await page.reload();
  await expect(game.status).toContainText('could have escaped');
  await expect(page.getByRole('switch', { name: 'Engine' })).toBeChecked();
  await expect(page.getByRole('gridcell').first()).toHaveAttribute('data-square', 'd4');
});

test('a reload keeps the practice game of a lesson', async ({ game, page }) => {
  await game.open('#/cat-and-mouse/learn?lesson=test');
  await game.click('c1', 'd2');
  await game.hasMoves(3);
  await page.reload();
  await game.hasMoves(3);
});

test('a friend’s .CR of the shared game keeps one in one’s own seat', async ({
  game,
  newDevice,
}) => {
  await game.open('#/reversi?friend=abc&moves=f5');
  await game.click('d6');
  const friend = await newDevice();
  await friend.open('#/reversi?friend=abc&moves=f5d6');
  await friend.click('c3');
  await friend.myGames();
  await game.importFile(await friend.download('Download'));
  await game.holds('c3', 'black');
  await expect(game.status).toContainText(/Your turn.*white/i);
});

test.describe('sets of rules', () => {
  const WORKSHOP = '#/cat-and-mouse/workshop';
  const sets = (game) => game.page.locator('.keeping').getByRole('listitem');
  const switchedOn = (game) => game.page.getByRole('checkbox', { checked: true });

  async function keep(game, name) {
    await game.page.getByLabel('Name of these cats').fill(name);
    await game.page.keyboard.press('Enter');
    await expect(game.button('Kept')).toBeVisible();
  }

  test('from a link outlast a reload, with a game against them', async ({ game, page }) => {
    await game.open(`${WORKSHOP}?rules=closeGap`);
    await game.press('Play against them');
    await game.click('c7');
    await game.hasMoves(2);
    await page.reload();
    await game.hasMoves(2);
    await game.press('Change rules');
    await expect(switchedOn(game)).toHaveCount(1);
  });

  test('of one’s own outlast naming a friend’s, and Replace has a way back', async ({
    game,
    page,
  }) => {
    await game.open(WORKSHOP);
    await page.getByRole('checkbox', { name: 'Toward the middle' }).click();
    await game.open(`${WORKSHOP}?rules=closeGap`);
    await expect(switchedOn(game)).toHaveCount(1);
    await keep(game, 'Theirs');
    await page.getByRole('button', { name: /^Unnamed cats.*4 rules/ }).click();
    await expect(switchedOn(game)).toHaveCount(4);
    await page.getByLabel('Name of these cats').fill('Theirs');
    await game.press('Replace');
    await game.press('Put back Theirs');
    await expect(sets(game)).toHaveText([/Theirs 4 rules/, /Theirs 1 rule/]);
  });

  test('go to the bin one at a time, and stay in step in two tabs', async ({ game, context }) => {
    const other = gameOn(await context.newPage());
    await Promise.all([game.open(WORKSHOP), other.open(`${WORKSHOP}?rules=closeGap`)]);
    await Promise.all([keep(game, 'One'), keep(other, 'Two')]);
    await expect(sets(game)).toHaveCount(2);
    const first = await sets(game).first().locator('b').textContent();
    await game.button(`Delete ${first}`).dblclick();
    await expect(sets(other)).toHaveCount(1);
    await other.press('The classic three');
    await keep(other, 'Three');
    await game.page.reload();
    await expect(sets(game)).toHaveCount(2);
    await game.myGames();
    await game.press('Bin');
    await expect(game.rows).toHaveText([new RegExp(first)]);
  });
});
