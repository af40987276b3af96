import type { ComponentProps, ReactElement } from 'react';

const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'm6 6 12 12M18 6 6 18',
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
  restart: 'M12 5v14M5 12h14',
  target: 'M12 4a8 8 0 1 0 .1 0Zm0 5a3 3 0 1 0 .1 0Z',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4',
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  analyse: 'M4 5v14h16M8 14l4-5 3 3 5-6',
  play: 'M4 4h16v16H4ZM4 12h16M12 4v16M6 6l4 4m4 4 4 4',
  learn: 'M12 6C9 4 6 4 3 5v13c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v13',
  options: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .1 0ZM9 15a2 2 0 1 0 .1 0Z',
  send: 'M21 3 3 10l7 4 4 7Zm0 0L10 14',
  more: 'm7 10 5 5 5-5',
  shield: 'm12 3 8 3c0 8-3 12-8 15-5-3-8-7-8-15Z',
  star: 'm12 3 2.7 5.9 6.3 .7-4.7 4.4 1.3 6.3L12 17l-5.6 3.3L7.7 14 3 9.6l6.3-.7Z',
  check: 'm5 13 5 5 9-11',
  rename: 'm5 19 1-4L16 5l3 3L9 18Z',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  delete: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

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
