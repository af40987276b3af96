import { useState, type ComponentType, type ReactElement } from 'react';
import { showDialog } from '../store/actions';
import type { Place } from '../store/state';
import type { App } from '../store/app';
import { AppContext, useApp, useAppState } from './app-context';
import { Header } from './Header';
import { useShortcuts } from './keyboard';
import { TextProvider, withTexts, type Translate } from './text/translate';
import { Loading } from './Loading';
import { NoticeBar } from './NoticeBar';
import { onDemand, useLoaded } from './on-demand';
import { PlayScreen } from './play/PlayScreen';
import { Recovery } from './Recovery';
import { useListener } from './use-listener';

const SCREENS: Record<Place['name'], ComponentType> = {
  play: PlayScreen,
  learn: onDemand(async () => (await withTexts(import('./learn/LearnScreen'))).LearnScreen),
  workshop: onDemand(
    async () => (await withTexts(import('./workshop/WorkshopScreen'))).WorkshopScreen,
  ),
  analyse: onDemand(async () => (await withTexts(import('./analyse/AnalyseScreen'))).AnalyseScreen),
  games: onDemand(async () => (await withTexts(import('./ChooseGameScreen'))).ChooseGameScreen),
};
const loadDialogs = (): Promise<typeof import('./dialogs/DialogHost')> =>
  withTexts(import('./dialogs/DialogHost'));
const closeDialog = showDialog(null);

/** Opens Import when files are dropped on the page, and returns them until Import closes. */
function useDroppedFiles(importing: boolean): readonly File[] | null {
  const { update } = useApp();
  const [files, setFiles] = useState<readonly File[] | null>(null);
  if (files && !importing) setFiles(null);

  useListener(window, 'dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  useListener(window, 'drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    update(showDialog('import'));
    setFiles([...event.dataTransfer.files]);
  });

  return files;
}

function Screens(): ReactElement {
  const place = useAppState((state) => state.place.name);
  const dialog = useAppState((state) => state.dialog);
  const droppedFiles = useDroppedFiles(dialog === 'import');
  const dialogs = useLoaded(dialog && loadDialogs, closeDialog);
  const Screen = SCREENS[place];
  useShortcuts();
  return (
    <>
      <Header />
      <Screen />
      {dialog && dialogs && <dialogs.DialogHost dialog={dialog} droppedFiles={droppedFiles} />}
      {/* An open dialog covers the notices, so it shows loading itself. */}
      <NoticeBar>{!dialogs && <Loading />}</NoticeBar>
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
