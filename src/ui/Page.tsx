import { useEffect, type ReactElement } from 'react';
import type { App } from '../store/store';
import { AppContext, useAppState } from './app-context';
import { focusBoard } from './focus';
import { GameScreen } from './GameScreen';
import { Header } from './Header';
import { TextProvider } from './messages/text-context';
import type { Translate } from './messages/translate';
import { NoticeBar } from './NoticeBar';
import { onDemand } from './on-demand';
import { Recovery } from './Recovery';
import { useDroppedFile } from './use-dropped-file';
import { useShortcuts } from './use-shortcuts';

const HomeScreen = onDemand(async () => (await import('./HomeScreen')).HomeScreen);
const DialogHost = onDemand(async () => (await import('./dialogs/DialogHost')).DialogHost);

function Screens(): ReactElement {
  const screen = useAppState((state) => state.screen);
  const dialog = useAppState((state) => state.dialog);
  const droppedFile = useDroppedFile();
  useShortcuts();
  // The home screen's links go away when followed, and would take the focus with them.
  useEffect(() => {
    if (screen === 'home') return () => void requestAnimationFrame(focusBoard);
  }, [screen]);
  return (
    <>
      <Header />
      {screen === 'game' ? <GameScreen /> : <HomeScreen />}
      {dialog && <DialogHost dialog={dialog} droppedFile={droppedFile} />}
      <NoticeBar />
    </>
  );
}

export function Page({ app, text }: { app: App; text: Translate }): ReactElement {
  return (
    <AppContext value={app}>
      <TextProvider initial={text}>
        <Recovery>
          <Screens />
        </Recovery>
      </TextProvider>
    </AppContext>
  );
}
