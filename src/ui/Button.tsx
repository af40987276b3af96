import type { ComponentProps, ReactElement } from 'react';
import type { Action } from '../store/state';
import { useApp } from './app-context';

/** The icons that index.html defines. */
type IconName =
  | 'menu'
  | 'close'
  | 'undo'
  | 'redo'
  | 'restart'
  | 'again'
  | 'target'
  | 'bulb'
  | 'first'
  | 'previous'
  | 'next'
  | 'last'
  | 'analyse'
  | 'play'
  | 'learn'
  | 'options'
  | 'send'
  | 'more'
  | 'shield'
  | 'star'
  | 'check'
  | 'rename'
  | 'download'
  | 'delete';

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}

interface Props extends ComponentProps<'button'> {
  readonly icon?: IconName;
  /** The accessible name and tooltip of a button that shows only an icon. */
  readonly label?: string;
  /** The store action that a click runs. For anything else, use `onClick`. */
  readonly action?: Action;
}

/** Uses `aria-disabled`, since a truly disabled button would drop a keyboard user's focus. */
export function Button({ icon, label, disabled, action, ...rest }: Props): ReactElement {
  const { update } = useApp();
  const onClick = action ? () => update(action) : rest.onClick;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      {...rest}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {rest.children}
    </button>
  );
}
