import { useEffect, useState, type ReactElement } from 'react';
import { showDialog } from '../../store/actions';
import { friendOf, matchOf } from '../../store/play/state';
import {
  downloadBackup,
  mayBeWiped,
  recentGames,
  savedEntries,
  type Entry,
  type ListName,
} from '../../store/games/saved-games';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { SavedList } from './SavedList';

/** It is read anew each time that it is shown, since deleting moves games between the lists. */
function List({
  name,
  onFail,
}: {
  name: ListName;
  onFail: (failed: true) => void;
}): ReactElement | null {
  const t = useText('games');
  const app = useApp();
  const [entries, setEntries] = useState<readonly Entry[] | null>(() =>
    name === 'saved' ? null : recentGames(app, name),
  );
  useEffect(() => {
    if (name === 'saved') savedEntries(app).then(setEntries, () => onFail(true));
  }, [name, app, onFail]);

  if (entries?.length === 0) return <p className="aside">{t(`list.empty.${name}`)}</p>;
  return entries && <SavedList name={name} entries={entries} onFail={() => onFail(true)} />;
}

export function Load(): ReactElement {
  const t = useText('games');
  const app = useApp();
  const [byLink] = useState(() => recentGames(app, 'byLink').length);
  // Where a friend's game is under way, or there is nothing else, whose turn it is comes first.
  const isFriendly = useAppState((state) => friendOf(matchOf(state)) !== undefined);
  const [hasNoSaves, setHasNoSaves] = useState(false);
  const [chosen, setShown] = useState<ListName | null>(null);
  const shown = chosen ?? (byLink > 0 && (isFriendly || hasNoSaves) ? 'byLink' : 'saved');
  const [failed, setFailed] = useState(false);
  const lists: ListName[] = byLink > 0 ? ['saved', 'recent', 'byLink'] : ['saved', 'recent'];

  useEffect(() => {
    // The list itself reports a failure.
    if (byLink > 0)
      app.services.savedList.ids().then(
        (ids) => setHasNoSaves(ids.length === 0),
        () => {},
      );
  }, [app, byLink]);

  return (
    <>
      <div className="buttons tabs">
        {lists.map((name) => (
          <Button key={name} aria-pressed={name === shown} onClick={() => setShown(name)}>
            {t(`list.${name}`, { count: byLink })}
          </Button>
        ))}
      </div>
      {failed && (
        <p className="error" role="alert">
          {t('list.failed')}
        </p>
      )}
      <List key={shown} name={shown} onFail={setFailed} />
      <div className="load-foot">
        <div className="buttons">
          <Button onClick={() => app.update(showDialog('import'))}>{t('list.fromFile')}</Button>
          <Button
            icon="download"
            onClick={() => void downloadBackup(app).catch(() => setFailed(true))}
          >
            {t('backup.make')}
          </Button>
        </div>
        <p className="aside">{t(mayBeWiped() ? 'backup.safari' : 'backup.about')}</p>
      </div>
    </>
  );
}
