import type { ComponentProps, ReactElement } from 'react';

/** The icons that index.html defines. */
type IconName =
  | 'menu'
  | 'close'
  | 'undo'
  | 'redo'
  | 'restart'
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
}

/** Uses `aria-disabled`, since a truly disabled button would drop a keyboard user's focus. */
export function Button({ icon, label, disabled, onClick, children, ...rest }: Props): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
