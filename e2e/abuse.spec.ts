import { pick, seededRandom } from '../src/engine/core/random';
import { expect, test } from './fixtures';

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
const KEYS = [
  ...[
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'Enter',
    'Enter',
    'Space',
    'Escape',
    'Escape',
  ],
  ...['w', 'a', 's', 'd', 'F2', 'F3', 'F4', 'F1', 'Shift+ArrowLeft', 'Shift+ArrowRight', 'Tab'],
];

/** The middle of something that can be clicked, often a legal move. */
function pickPlace([kind, which]) {
  const controls = 'button, a, input[type=checkbox], [role=slider]';
  const selector = kind < 0.45 ? '.target, .movable' : kind < 0.6 ? '[data-square]' : controls;
  const dialog = document.querySelector('dialog');
  const elements = (dialog ?? document).querySelectorAll(dialog ? controls : selector);
  const box = (
    elements[Math.floor(which * elements.length)] ?? document.body
  ).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

test(`${STEPS} rapid random clicks and keys give no error, and leave a playable game`, async ({
  game,
  page,
}) => {
  test.setTimeout(120_000 + STEPS * 200);
  const random = seededRandom(1);
  page.on('filechooser', () => {});
  await game.open();
  for (let step = 0; step < STEPS; step++) {
    if (random() < 0.4) await page.keyboard.press(pick(KEYS, random));
    else await page.mouse.click(...(await page.evaluate(pickPlace, [random(), random()])));
  }
  await game.open('#/reversi?size=4x4&board=XO--------------+X');
  await expect(page.locator('[data-square]')).toHaveCount(16);
  await expect(game.dialog).toHaveCount(0);
  await game.click('c1');
  await expect(page.locator('.pieces .black')).toHaveCount(3);
});

test('the page may not reach another origin or run inline script', async ({ page }) => {
  await page.goto('./');
  const policy = await page
    .locator('meta[http-equiv="Content-Security-Policy"]')
    .getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/\*|https?:|'unsafe-/);
  const ran = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    return window.ran;
  });
  expect(ran).toBeUndefined();
});
