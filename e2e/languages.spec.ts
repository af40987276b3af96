import { expect, test } from './fixtures';
import * as en from '../src/ui/locales/en';
import * as nl from '../src/ui/locales/nl';
import * as vi from '../src/ui/locales/vi';

const LOCALES = { en, nl, vi };

/** The areas of `locale` whose longest text occurs in `code`. */
function areasIn(code, locale) {
  return Object.keys(locale).filter((area) => {
    const lines = Object.values(locale[area]).flatMap((text) => text.split?.(/[\n\u00a0]/) ?? []);
    return code.includes(lines.sort((a, b) => b.length - a.length)[0]);
  });
}

for (const [language, other] of [
  ['nl', 'vi'],
  ['vi', 'nl'],
]) {
  test.describe(`a page in ${language}`, () => {
    test.use({ locale: language });
    const { common, dialogs, learn, workshop, analyse } = LOCALES[language];

    test(`downloads no text in ${other}, wherever it goes`, async ({ game, page }) => {
      const scripts = [];
      page.on('response', (one) => one.url().endsWith('.js') && scripts.push(one.text()));
      const downloaded = async (locale) => areasIn((await Promise.all(scripts)).join(), locale);

      await game.open();
      expect(await downloaded(LOCALES[language])).toEqual(['common']);
      await game.press(common.hint);
      await expect(game.status).toContainText(common['hint.again']);
      await game.goTo(common.analyse);
      await expect(game.button(analyse['walk.first'])).toBeVisible();
      await game.goTo(common.learn);
      await page.getByText(learn.toWorkshop).click();
      await expect(page.getByText(workshop.introduction)).toBeVisible();
      await game.show(common.menu);
      await game.press(dialogs.help);

      expect(await downloaded(LOCALES[language])).toEqual(Object.keys(en));
      expect(await downloaded(LOCALES[other])).toEqual([]);
      // The English names of openings are also their keys in every language.
      expect(await downloaded(en)).toEqual(['common', 'openings']);
    });
  });
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the language can be switched while the workshop is open', async ({ game, page }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await page.context().setOffline(true);
    await page.reload();
    await game.goTo('Learn');
    await page.getByText(en.learn.toWorkshop).click();
    await expect(page.getByText(en.workshop.introduction)).toBeVisible();
    await game.menu('Options');
    await page.getByLabel('Language').selectOption('Nederlands');
    await expect(page.getByText(nl.workshop.introduction)).toBeVisible();
    await page.getByLabel('Taal').selectOption('English');
    await expect(page.getByText(en.workshop.introduction)).toBeVisible();
  });
});
