import type { KeyboardEvent, ReactElement } from 'react';
import { useApp, useAppState } from '../app-context';
import { useText } from '../messages/text-context';
import type { MessageKey } from '../messages/translate';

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

export function Menu(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const game = useAppState((state) => state.game);
  const atHome = useAppState((state) => state.screen === 'home');
  const functionKeys = useAppState((state) => state.settings.functionKeys);
  const entries: [label: MessageKey, act: () => void, key?: string][] = [
    ['resume', () => (atHome ? actions.switchGame(game) : actions.showDialog(null))],
    ['newGame', () => actions.newGame(), 'F2'],
    ['options', () => actions.showDialog('options')],
    ['save', () => void actions.save(), 'F3'],
    ['load', () => actions.showDialog('load'), 'F4'],
    ['help', () => actions.showDialog('help'), 'F1'],
    ['about', () => actions.showDialog('about')],
    ['quit', () => void actions.quit()],
  ];

  return (
    <div className="menu" onKeyDown={moveFocus}>
      {entries.map(([label, act, key], index) => (
        <button
          key={label}
          type="button"
          data-first-focus={index === 0 || undefined}
          data-key={functionKeys ? key : undefined}
          aria-label={t(label)}
          aria-keyshortcuts={functionKeys ? key : undefined}
          onClick={act}
        >
          {t(label)}
        </button>
      ))}
    </div>
  );
}
