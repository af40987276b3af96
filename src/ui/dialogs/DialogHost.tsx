import {
  useLayoutEffect,
  useRef,
  type ComponentType,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { showDialog } from '../../store/actions';
import { sceneOf } from '../../store/board/input';
import type { Dialog } from '../../store/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { focusBoard, isTaken } from '../keyboard';
import { Loading } from '../Loading';
import { onDemand } from '../on-demand';
import { useText } from '../text/translate';
import { About } from './About';
import { LastList } from '../games/FoundList';
import { Import } from '../games/Import';
import { MyGames } from '../games/MyGames';
import { Share } from './Share';
import { Help } from './Help';
import { Menu } from './Menu';
import { Opponent } from './Opponent';
import { Options } from './Options';
import { Quit } from './Quit';
import './dialogs.css';
import '../games/games.css';

interface Props {
  readonly dialog: Dialog;
  /** What was dropped or pasted, for Import. */
  readonly given: readonly (File | string)[] | null;
}

const CONTENTS: Record<Dialog, ComponentType<Props>> = {
  menu: Menu,
  options: Options,
  help: Help,
  about: About,
  load: MyGames,
  import: Import,
  list: LastList,
  share: Share,
  opponent: Opponent,
  invite: onDemand(async () => (await import('../friend/Invite')).Invite),
  quit: Quit,
};

const KEEPS_HELP_OPEN = /^(Tab|Arrow.*|Page.*|Home|End| |Shift|Control|Alt|Meta|CapsLock|Insert)$/;

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 20;

/** Ignores the second tap of a double tap that closed a dialog, which would hit the page below. */
function swallowSecondTap(first: MouseEvent): void {
  function check(second: MouseEvent): void {
    const apart = Math.hypot(second.x - first.x, second.y - first.y);
    if (second.timeStamp - first.timeStamp > DOUBLE_TAP_MS || apart > DOUBLE_TAP_PIXELS) return;
    second.stopPropagation();
    second.preventDefault();
  }
  addEventListener('click', check, { capture: true, once: true });
}

/** Shows all dialogs in one element, so that the focus returns to where the first was opened. */
export function DialogHost(props: Props): ReactElement {
  const { dialog } = props;
  const t = useText('dialogs');
  const { store, update } = useApp();
  const element = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const lastClick = useRef<MouseEvent | null>(null);
  const Content = CONTENTS[dialog];
  const close = (): void => update(showDialog(null));

  useLayoutEffect(() => {
    const opened = element.current;
    opened?.showModal();
    return () => {
      opened?.close();
      if (!lastClick.current) return;
      swallowSecondTap(lastClick.current);
      // When two share the keyboard, Space plays a move, so the opening button must not get the
      // focus.
      if (sceneOf(store.getState())?.splitKeys) focusBoard();
    };
  }, [store]);

  useLayoutEffect(() => {
    const body = element.current?.querySelector<HTMLElement>('.dialog-body');
    (body?.querySelector<HTMLElement>('[data-first-focus]') ?? body)?.focus();
  }, [dialog]);

  function closeHelp(event: KeyboardEvent): void {
    if (dialog !== 'help' || event.repeat || isTaken(event.nativeEvent)) return;
    if (KEEPS_HELP_OPEN.test(event.key)) return;
    event.preventDefault();
    close();
  }

  return (
    <dialog
      ref={element}
      className={`dialog-${dialog}`}
      aria-labelledby="dialog-title"
      onCancel={close}
      onKeyDown={closeHelp}
      onKeyDownCapture={() => (lastClick.current = null)}
      onClickCapture={({ nativeEvent }) =>
        nativeEvent.detail > 0 && (lastClick.current = nativeEvent)
      }
      onPointerDown={(event) => (pressedBackdrop.current = event.target === element.current)}
      onClick={(event) => pressedBackdrop.current && event.target === element.current && close()}
    >
      <div className="dialog-head row">
        <h2 id="dialog-title">{t(dialog)}</h2>
        <Button className="quiet" icon="close" label={t('close')} onClick={close} />
      </div>
      <div
        className="dialog-body stack"
        key={dialog}
        tabIndex={dialog === 'help' || dialog === 'about' ? 0 : -1}
      >
        <Content {...props} />
      </div>
      <div aria-live="polite">
        <Loading />
      </div>
    </dialog>
  );
}
