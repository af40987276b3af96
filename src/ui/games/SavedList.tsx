import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { summarise, type SavedSummary } from '../../engine/records/saved-game';
import { openSaved } from '../../store/navigation';
import {
  deleteEntry,
  isOnBoard,
  putBack,
  rename,
  type Entry,
  type ListName,
} from '../../store/games/saved-games';
import { folded, matches, parseQuery } from '../../store/games/search';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText, type Translate } from '../text/translate';
import { playersText } from './GameCard';
import { FIRST_VIEW, PagedList } from './PagedList';
import { SavedRow } from './SavedRow';

interface Row extends Entry {
  /** A deleted game is kept here, so that it can be put back. */
  readonly state?: 'deleted' | 'deletedToRecent' | 'restored';
}

const summaries = new WeakMap<Entry, SavedSummary | null>();

function search(t: Translate<'games'>, rows: readonly Row[], text: string): readonly Row[] {
  if (text.trim() === '') return rows;
  const query = parseQuery(text);
  return rows.filter((row) => {
    const game = summaries.get(row) ?? summarise(GAMES, row.text);
    summaries.set(row, game);
    if (!game) return false;
    const { name, setup, tags, players } = game;
    const texts = [name, t(`game.${setup.game}`), playersText(t, setup.game, tags, players)];
    const all = folded([...texts, ...Object.values(tags)].join('\n'));
    return matches(query, game, (word) => all.includes(word));
  });
}

interface Props {
  readonly name: ListName;
  readonly entries: readonly Entry[];
  readonly onFail: () => void;
}

export function SavedList({ name, entries, onFail }: Props): ReactElement {
  const t = useText('games');
  const app = useApp();
  const [rows, setRows] = useState<readonly Row[]>(entries);
  const [view, setView] = useState(FIRST_VIEW);
  const text = useDeferredValue(view.search);
  const shown = useMemo(() => search(t, rows, text), [t, rows, text]);

  function change(stored: Promise<Row>): void {
    stored.then(
      (next) => setRows((all) => all.map((row) => (row.id === next.id ? next : row))),
      onFail,
    );
  }

  function renderRow({ state, ...entry }: Row): ReactElement {
    if (state === 'deleted' || state === 'deletedToRecent') {
      const restore = (): Promise<Row> =>
        putBack(app, name, entry).then(() => ({ ...entry, state: 'restored' }));
      return (
        <>
          <p className="broken">{t(`list.${state}`)}</p>
          <Button autoFocus onClick={() => change(restore())}>
            {t('list.restore')}
          </Button>
        </>
      );
    }
    const remove = (): Promise<Row> =>
      deleteEntry(app, name, entry).then((stays) => ({
        ...entry,
        state: stays ? 'deletedToRecent' : 'deleted',
      }));
    const isSave = name === 'saved';
    return (
      <SavedRow
        text={entry.text}
        takesFocus={state === 'restored'}
        // A recent game goes on in its own entry; a saved one stays as it was saved.
        onOpen={(saved) => void openSaved(app, saved, isSave ? undefined : entry)}
        onRename={isSave ? (typed) => change(rename(app, entry, typed)) : undefined}
        onDelete={isSave || !isOnBoard(app, entry) ? () => change(remove()) : undefined}
      />
    );
  }

  return (
    <PagedList items={shown} view={view} onView={setView}>
      {(row) => <li key={row.id}>{renderRow(row)}</li>}
    </PagedList>
  );
}
