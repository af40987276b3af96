import type { ReactElement } from 'react';
import { Button } from '../../Button';
import { useText } from '../../messages/text';
import { MESSAGES } from './messages';

/** Only this many games are replayed and drawn at a time, however long the list is. */
export const PAGE_SIZE = 20;

interface Props {
  readonly start: number;
  readonly total: number;
  readonly onChange: (start: number) => void;
}

export function Pager({ start, total, onChange }: Props): ReactElement | null {
  const t = useText(MESSAGES);
  if (total <= PAGE_SIZE) return null;
  const end = Math.min(start + PAGE_SIZE, total);
  const lastStart = Math.floor((total - 1) / PAGE_SIZE) * PAGE_SIZE;
  return (
    <div className="pager">
      <Button
        icon="first"
        label={t('page.first')}
        disabled={start === 0}
        onClick={() => onChange(0)}
      />
      <Button
        icon="previous"
        label={t('page.previous')}
        disabled={start === 0}
        onClick={() => onChange(start - PAGE_SIZE)}
      />
      <span aria-live="polite">{t('page.range', { first: start + 1, last: end, total })}</span>
      <Button
        icon="next"
        label={t('page.next')}
        disabled={end === total}
        onClick={() => onChange(end)}
      />
      <Button
        icon="last"
        label={t('page.last')}
        disabled={end === total}
        onClick={() => onChange(lastStart)}
      />
    </div>
  );
}
