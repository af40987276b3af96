import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddress } from '../store/effects/address';
import { keepInSync } from '../store/effects/sync';
import { createBrowserServices } from '../store/services';
import { createApp } from '../store/store';
import type { Effect } from '../store/app';
import { chooseLanguage, english, loadTranslator } from './text/translate';
import { SHOW_LOADING_MS } from './Loading';
import { workOffline } from './offline';
import { Page } from './Page';
import { playSound, unlockSound } from './sound';
import './styles/index.css';

const sounds: Effect = ({ settings }, events) => {
  for (const event of settings.sound ? events : []) {
    if (event.kind === 'moved') playSound('move');
    if (event.kind === 'ended') playSound(event.as);
  }
};

// Not a top-level await: chunks loaded on demand import from this one, and would wait for it.
async function main(): Promise<void> {
  const services = createBrowserServices();
  const isFirstVisit = services.device.keys().length + services.tab.keys().length === 0;
  const restoring = isFirstVisit ? null : await import('../store/games/restore');
  const app = createApp(services, restoring?.restoreState);
  const language = chooseLanguage(app.store.getState().settings.language, navigator.languages);
  const [text] = await Promise.all([
    loadTranslator(language).catch(() => english),
    // If the place in the address is slow to load, draw the page anyway: it shows the loading.
    Promise.race([
      followAddress(app, window),
      new Promise((go) => setTimeout(go, SHOW_LOADING_MS)),
    ]),
  ]);

  unlockSound();
  app.addEffect(sounds);
  keepInSync(app, window);
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <Page app={app} text={text} />
    </StrictMode>,
  );
  if (import.meta.env.PROD) workOffline();
}

void main();
