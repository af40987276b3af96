import {
  useLayoutEffect,
  useRef,
  type ComponentType,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import type { Dialog } from '../../store/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';
import { About } from './About';
import { Export } from './Export';
import { Help } from './Help';
import { Import } from './Import';
import { Load } from './Load';
import { Menu } from './Menu';
import { Options } from './Options';
import { Puzzles } from './Puzzles';
import { Quit } from './Quit';

interface Props {
  readonly dialog: Dialog;
  readonly droppedFile: File | null;
}

const CONTENTS: Record<Dialog, ComponentType<Props>> = {
  menu: Menu,
  options: Options,
  help: Help,
  about: About,
  load: Load,
  import: Import,
  export: Export,
  puzzles: Puzzles,
  quit: Quit,
};

const KEEPS_HELP_OPEN = /^(Tab|Arrow.*|Page.*|Home|End| |Shift|Control|Alt|Meta|CapsLock|Insert)$/;

/** One dialog whose content changes, so that focus returns to where the first one was opened. */
export function DialogHost(props: Props): ReactElement {
  const { dialog } = props;
  const t = useText();
  const { actions } = useApp();
  const element = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const Content = CONTENTS[dialog];
  const close = (): void => actions.showDialog(null);

  useLayoutEffect(() => {
    const opened = element.current;
    opened?.showModal();
    return () => opened?.close();
  }, []);

  useLayoutEffect(() => {
    const body = element.current?.querySelector<HTMLElement>('.dialog-body');
    (body?.querySelector<HTMLElement>('[data-first-focus]') ?? body)?.focus();
  }, [dialog]);

  function closeHelp(event: KeyboardEvent): void {
    if (dialog !== 'help' || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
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
      onPointerDown={(event) => (pressedBackdrop.current = event.target === element.current)}
      onClick={(event) => pressedBackdrop.current && event.target === element.current && close()}
    >
      <div className="dialog-head">
        <h2 id="dialog-title">{t(dialog)}</h2>
        <Button className="quiet" icon="close" label={t('close')} onClick={close} />
      </div>
      <div
        className="dialog-body"
        key={dialog}
        tabIndex={dialog === 'help' || dialog === 'about' ? 0 : -1}
      >
        <Content {...props} />
      </div>
    </dialog>
  );
}
