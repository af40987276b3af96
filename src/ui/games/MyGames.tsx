import { useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react';
import { GAME_IDS } from '../../engine/core/types';
import { showDialog } from '../../store/actions';
import {
  BIN_DAYS,
  emptyWholeBin,
  FILTERS,
  keyOf,
  listNewestRows,
  listRows,
  mayBeWiped,
  passes,
} from '../../store/games/my-games';
import type { Filter } from '../../store/games/my-games';
import { listCollections } from '../../store/games/collections';
import { drain } from '../../store/games/catch-up';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { BackUp } from './BackUp';
import { Collections } from './Collections';
import { GameRow } from './GameRow';
import { FIRST_VIEW, PagedList } from './PagedList';
import { ReviewAll, useVerdicts } from './ReviewAll';
import { useSearch } from './use-search';
import { useStored } from './use-stored';

function EmptyBin(): ReactElement {
  const t = useText('games');
  const app = useApp();
  const [asks, setAsks] = useState(false);
  // The question takes the button's place, so that a double tap cannot answer it.
  if (!asks) return <Button onClick={() => setAsks(true)}>{t('bin.empty')}</Button>;
  return (
    <>
      <p role="alert">{t('bin.question')}</p>
      <Button autoFocus onClick={() => setAsks(false)}>
        {t('cancel')}
      </Button>
      <Button onClick={() => void emptyWholeBin(app)}>{t('bin.confirm')}</Button>
    </>
  );
}

/** The one list of all that the player has played, analysed or received. */
export function MyGames(): ReactElement {
  const t = useText('games');
  const app = useApp();
  const storageFails = useAppState((state) => state.storageFails);
  const newest = useStored(listNewestRows);
  const all = useStored(newest ? listRows : null);
  const rows = all ?? newest;
  const collections = useStored(listCollections) ?? [];
  const binsCollection = collections.some(({ deletedAt }) => deletedAt);
  const [{ filter, game }, setFilters] = useState({ filter: 'all' as Filter, game: '' });
  const [view, setView] = useState(FIRST_VIEW);
  const [binned, setBinned] = useState<readonly string[]>([]);
  const text = useDeferredValue(view.search);

  useEffect(() => void drain(app, true).catch(console.error), [app]);

  const listed = useMemo(
    () =>
      (rows ?? []).filter(
        (row) =>
          (passes(row, filter) || (binned.length > 0 && binned.includes(keyOf(row)))) &&
          (!game || ('game' in row.summary && row.summary.game === game)),
      ),
    [rows, filter, game, binned],
  );
  const shown = useSearch(listed, text);
  const { reviews, verdictOf } = useVerdicts(rows);

  function choose(change: { filter: Filter } | { game: string }): void {
    setFilters({ filter, game, ...change });
    setView({ ...view, start: 0 });
    setBinned([]);
  }

  return (
    <>
      <div className="buttons tabs">
        {FILTERS.map((one) => (
          <Button key={one} aria-pressed={one === filter} onClick={() => choose({ filter: one })}>
            {t(`filter.${one}`)}
          </Button>
        ))}
        <select
          aria-label={t('filter.game')}
          value={game}
          onChange={({ target }) => choose({ game: target.value })}
        >
          <option value="">{t('filter.bothGames')}</option>
          {GAME_IDS.map((id) => (
            <option key={id} value={id}>
              {t(`game.${id}`)}
            </option>
          ))}
        </select>
      </div>
      {storageFails && (
        <p className="error" role="alert">
          {t('list.failed')}
        </p>
      )}
      <div className="my-games">
        {filter === 'collections' && (
          <Collections
            collections={collections}
            game={game}
            onOwn={() => choose({ filter: 'all' })}
          />
        )}
        {filter === 'bin' && <Collections collections={collections} game={game} />}
        {all &&
          listed.length === 0 &&
          filter !== 'collections' &&
          !(filter === 'bin' && binsCollection) && (
            <p className="aside">{t(`list.empty.${filter}`)}</p>
          )}
        {listed.length > 0 && (
          <PagedList items={shown} view={view} onView={setView}>
            {(row) => (
              <li key={keyOf(row)}>
                <GameRow
                  row={row}
                  verdict={verdictOf(row)}
                  hasLeft={!passes(row, filter)}
                  onBin={() => setBinned([...binned, keyOf(row)])}
                />
              </li>
            )}
          </PagedList>
        )}
        {!all && <progress aria-label={t('loading')} />}
      </div>
      <div className="buttons list-foot">
        {filter === 'bin' ? (
          <>
            {(binsCollection || listed.some((row) => row.deletedAt)) && <EmptyBin />}
            <p className="aside">{t('bin.about', { count: BIN_DAYS })}</p>
          </>
        ) : (
          <>
            <Button action={showDialog('import')}>{t('list.import')}</Button>
            <BackUp />
            <ReviewAll rows={shown} reviews={reviews} />
            <p className="aside">
              {t(mayBeWiped() ? 'backup.safari' : 'backup.about')}{' '}
              {collections.some(({ deletedAt }) => !deletedAt) && (
                <b>{t('backup.noCollections')}</b>
              )}
            </p>
          </>
        )}
      </div>
    </>
  );
}
