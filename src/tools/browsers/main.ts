// Plays both games in the browsers that `npm test` leaves out.
import { refuse } from '../options';
import { visit } from './visit';
import { withSession, type Browser } from './webdriver';

const SAFARI_AUDIO_RULES = [
  '--autoplay-policy=deny',
  '--media-playback-requires-user-gesture=true',
];

const BROWSERS: Partial<Record<string, Browser>> = {
  webkit: {
    needs: ['WebKitWebDriver', 'xvfb-run', 'xauth'],
    driver: ['xvfb-run', '-a', 'WebKitWebDriver'],
    options: { 'webkitgtk:browserOptions': { args: ['--automation', ...SAFARI_AUDIO_RULES] } },
  },
  firefox: {
    needs: ['geckodriver'],
    driver: ['geckodriver'],
    options: {
      'moz:firefoxOptions': { args: ['-headless'], prefs: { 'intl.accept_languages': 'en' } },
    },
  },
};

// A signal alone would skip the exit handlers that stop the browser.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(BROWSERS)) {
  const browser = BROWSERS[name] ?? refuse('Usage: npm run browsers -- [webkit] [firefox]');
  await withSession(browser, (page) =>
    visit(page, (step) => console.log(`✓ ${name} ${page.version}, ${step}`)),
  ).catch((error: Error) => {
    console.error(`✗ ${name}: ${error.message}`);
    process.exitCode = 1;
  });
}
