import type { ReactElement, ReactNode } from 'react';
import { Button } from '../Button';
import { useText } from '../text/translate';

/** Only this many games are replayed and drawn at a time, however long the list is. */
const PAGE_SIZE = 20;

interface PagerProps {
  readonly start: number;
  readonly total: number;
  readonly onChange: (start: number) => void;
}

function Pager({ start, total, onChange }: PagerProps): ReactElement | null {
  const t = useText('games');
  if (total <= PAGE_SIZE) return null;
  const end = Math.min(start + PAGE_SIZE, total);
  const lastStart = Math.floor((total - 1) / PAGE_SIZE) * PAGE_SIZE;
  const [first, last, all] = [start + 1, end, total].map((count) =>
    count.toLocaleString(t.language),
  );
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
      <span aria-live="polite">{t('page.range', { first, last, total: all })}</span>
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

export interface ListView {
  readonly search: string;
  /** The index of the first game on the page. */
  readonly start: number;
}

export const FIRST_VIEW: ListView = { search: '', start: 0 };

interface Props<Item> {
  /** Those that match the search. */
  readonly items: readonly Item[];
  readonly view: ListView;
  readonly onView: (view: ListView) => void;
  /** Gives the `li` for an item. */
  readonly children: (item: Item) => ReactNode;
}

/** A list of games under its search field. */
export function PagedList<Item>({ items, view, onView, children }: Props<Item>): ReactElement {
  const t = useText('games');
  const { search } = view;
  // Another tab may have shortened the list.
  const start = view.start < items.length ? view.start : 0;
  return (
    <>
      <input
        type="search"
        aria-label={t('list.search')}
        placeholder={t('list.search')}
        autoCapitalize="off"
        spellCheck={false}
        value={search}
        onChange={(event) => onView({ search: event.target.value, start: 0 })}
      />
      <p className="aside no-match" aria-live="polite">
        {items.length === 0 && t('list.noMatch')}
      </p>
      <Pager
        start={start}
        total={items.length}
        onChange={(next) => onView({ search, start: next })}
      />
      <ul className="game-list">{items.slice(start, start + PAGE_SIZE).map(children)}</ul>
    </>
  );
}
