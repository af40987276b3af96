import type { KeyboardEvent, ReactElement } from 'react';
import { inOrder, showDialog } from '../../store/actions';
import { quit, save, snapshotInView } from '../../store/games/saving';
import { follow } from '../../store/navigation';
import { newGame } from '../../store/play/actions';
import { PLAY } from '../../store/play/place';
import type { Dialog } from '../../store/state';
import { useApp, useAppState, useScene } from '../app-context';
import { Button } from '../Button';
import { hasKeyboard } from '../keyboard';
import { useText } from '../text/translate';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll('button')];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const targets: Record<string, number | undefined> = {
    ArrowDown: at + 1,
    ArrowUp: at - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  items.at(target % items.length)?.focus();
}

/** The main menu, without the entries that would do nothing in the current place. */
export function Menu(): ReactElement {
  const t = useText('dialogs');
  const app = useApp();
  const place = useAppState((state) => state.place);
  const hasBoard = useScene() !== null;
  const functionKeys = useAppState((state) => state.settings.functionKeys) && hasKeyboard();
  const isChoosing = place.name === 'games';
  const isRefusedDraft = place.name === 'analyse' && snapshotInView(app) === null;
  const open = (dialog: Dialog | null) => (): void => app.update(showDialog(dialog));
  const entries: [label: Parameters<typeof t>[0], act: (() => void) | false, key?: string][] = [
    ['resume', isChoosing ? () => void follow(app, { kind: 'last' }) : open(null)],
    ['newGame', place === PLAY && (() => app.update(inOrder(showDialog(null), newGame()))), 'F2'],
    ['options', open('options')],
    ['save', snapshotInView(app) !== null && (() => void save(app)), 'F3'],
    ['menu.load', open('load'), 'F4'],
    ['share', hasBoard && !isRefusedDraft && open('share')],
    ['help', open('help'), 'F1'],
    ['about', open('about')],
    ['quit', !isChoosing && (() => void quit(app))],
  ];

  return (
    <div className="menu" onKeyDown={moveFocus}>
      {entries.map(
        ([label, act, key], index) =>
          act && (
            <Button
              key={label}
              className="quiet"
              data-first-focus={index === 0 || undefined}
              data-key={functionKeys ? key : undefined}
              aria-label={t(label)}
              aria-keyshortcuts={functionKeys ? key : undefined}
              onClick={act}
            >
              {t(label)}
            </Button>
          ),
      )}
    </div>
  );
}
