import type { ComponentProps, ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

interface Props extends ComponentProps<'button'> {
  readonly icon?: IconName;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
}

/** When disabled it can still hold the focus, which a keyboard user would otherwise lose. */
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
