import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddress } from '../store/address';
import { createBrowserServices } from '../store/browser-services';
import { createApp } from '../store/store';
import { soundChange } from './game-sounds';
import { chooseLanguage, english, loadTranslator } from './messages/translate';
import { workOffline } from './offline';
import { Page } from './Page';
import { unlockSound } from './sound';
import './styles/index.css';

// Not a top-level await: chunks loaded on demand import from this one, and would wait for it.
async function main(): Promise<void> {
  const app = createApp(createBrowserServices());
  const language = chooseLanguage(app.store.getState().settings.language, navigator.languages);
  const [text] = await Promise.all([
    loadTranslator(language).catch(() => english),
    followAddress(app, window),
  ]);

  unlockSound();
  app.store.subscribe(soundChange);
  window.addEventListener('pagehide', app.actions.saveClock);
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <Page app={app} text={text} />
    </StrictMode>,
  );
  if (import.meta.env.PROD) workOffline();
}

void main();
