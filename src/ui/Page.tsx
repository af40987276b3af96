import { useState, type ComponentType, type ReactElement } from 'react';
import { showDialog } from '../store/actions';
import type { Dialog, Place } from '../store/state';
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

/**
 * Opens Import for files that are dropped on the page, and for text that is pasted into My games.
 * Returns what was given until Import closes.
 */
function useGiven(dialog: Dialog | null): readonly (File | string)[] | null {
  const { update } = useApp();
  const [given, setGiven] = useState<readonly (File | string)[] | null>(null);
  if (given && dialog !== 'import') setGiven(null);

  function take(event: Event, files: FileList | undefined, text = ''): void {
    if (!files?.length && !text) return;
    event.preventDefault();
    update(showDialog('import'));
    setGiven(files?.length ? [...files] : [text]);
  }

  useListener(window, 'dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  useListener(window, 'drop', (event) => take(event, event.dataTransfer?.files));
  useListener(window, 'paste', (event) => {
    if (dialog === 'load' && !(event.target instanceof HTMLInputElement))
      take(event, event.clipboardData?.files, event.clipboardData?.getData('text'));
  });

  return given;
}

function Screens(): ReactElement {
  const place = useAppState((state) => state.place.name);
  const dialog = useAppState((state) => state.dialog);
  const given = useGiven(dialog);
  const dialogs = useLoaded(dialog && loadDialogs, closeDialog);
  const Screen = SCREENS[place];
  // While the address that the page opened on is loading, a tap must not land in Play's game.
  const { navigations } = useApp();
  const isOpening = useAppState(
    ({ loads }) => navigations.count === 1 && loads.some(({ name }) => name === 'place'),
  );
  useShortcuts();
  return (
    <>
      <Header />
      {!isOpening && <Screen />}
      {dialog && dialogs && <dialogs.DialogHost dialog={dialog} given={given} />}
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
