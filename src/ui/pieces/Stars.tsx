import type { CSSProperties, ReactElement } from 'react';
import { STARS, type Star } from '../../store/play/state';

interface Props {
  readonly earned: readonly Star[];
  /** These arrive one by one. */
  readonly fresh?: readonly Star[];
  readonly shown?: readonly Star[];
}

/** An opponent's stars, as a picture. The words beside it must say the same. */
export function Stars({ earned, fresh = [], shown = STARS }: Props): ReactElement {
  return (
    <span className="stars" aria-hidden="true">
      {shown.map((star) => (
        <svg
          key={star}
          className={`icon${earned.includes(star) ? ' earned' : ''}${fresh.includes(star) ? ' fresh' : ''}`}
          style={{ '--turn': fresh.indexOf(star) } as CSSProperties}
          viewBox="0 0 24 24"
        >
          <use href="#icon-star" />
        </svg>
      ))}
    </span>
  );
}
