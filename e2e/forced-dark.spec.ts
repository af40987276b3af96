import { launchOptions } from '../src/tools/chromium';
import { expect, test } from './fixtures';

// This is what `--enable-features=WebContentsForceDark` sets, and it works in the headless shell too.
const FORCE_DARK = '--blink-settings=forceDarkModeEnabled=true';
const usual = launchOptions();
// Chromium spares the discs of a large board, so the test needs a small one.
test.use({
  viewport: { width: 360, height: 640 },
  launchOptions: { ...usual, args: [...usual.args, FORCE_DARK] },
});

/** Whether the pixel in the middle of an element is dark on the screen. */
async function isDark(element) {
  const png = [...(await element.screenshot())];
  return element.evaluate(async (_, bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(image, -(image.width >> 1), -(image.height >> 1));
    return canvas.getImageData(0, 0, 1, 1).data[0] < 128;
  }, png);
}

test('a browser’s forced dark mode leaves the discs black and white', async ({ game, page }) => {
  await game.open('#/reversi');
  expect(await isDark(page.locator('.offer-bar')), 'the mode is on').toBe(true);
  expect([await isDark(game.square('e4')), await isDark(game.square('d4'))]).toEqual([true, false]);
});
