import { useCallback, useState, type ReactElement } from 'react';
import { showDialog } from '../../store/actions';
import type { App } from '../../store/app';
import {
  changeCollection,
  downloadCollection,
  listOfCollection,
  ownGames,
  sizeOf,
  type Collection,
} from '../../store/games/collections';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText, type Translate } from '../text/translate';
import { rowTags } from './describe';
import { showList } from './FoundList';
import { GameCard } from './GameCard';
import { Rename } from './GameRow';
import { JobStatus } from './JobStatus';
import { useJob } from './use-job';
import { useStored } from './use-stored';
import './collections.css';

function countText(t: Translate<'study'>, count: number): string {
  return t('games', { count, total: count.toLocaleString(t.language) });
}

function OwnRow({ onOpen }: { onOpen: () => void }): ReactElement {
  const t = useText('study');
  const words = useText('games');
  const app = useApp();
  const job = useJob();
  const read = useCallback((own: App) => ownGames(own, rowTags(words)), [words]);
  const games = useStored(read) ?? [];
  const heading = words('myGames');
  const description = { heading, facts: countText(t, games.length), notes: t('own.about') };
  return (
    <li>
      <GameCard description={description} onClick={onOpen} />
      <div className="row-tools" role="group" aria-label={heading}>
        <Button
          className="quiet"
          icon="download"
          label={t('download')}
          disabled={games.length === 0}
          onClick={() => job.start((listener) => downloadCollection(app, heading, games, listener))}
        />
      </div>
      <JobStatus job={job} label={heading} />
    </li>
  );
}

function CollectionRow({ collection }: { collection: Collection }): ReactElement {
  const t = useText('study');
  const words = useText('games');
  const app = useApp();
  const job = useJob();
  const [focus, setFocus] = useState<'renaming' | 'rename'>();
  const { name, deletedAt } = collection;
  const description = {
    heading: name,
    facts: countText(t, sizeOf(collection)),
    notes: deletedAt ? words('list.deleted') : '',
  };

  function open(): void {
    job.start(async (listener) => {
      const list = await listOfCollection(app, collection, listener);
      if (!list) throw new Error('The collection could not be listed.');
      showList(list, name);
      app.update(showDialog('import'));
    });
  }

  function rename(next?: string): void {
    if (next) void changeCollection(app, collection, { name: next });
    setFocus('rename');
  }

  if (focus === 'renaming')
    return (
      <li>
        <Rename name={name} onDone={rename} />
      </li>
    );
  return (
    <li>
      <GameCard description={description} onClick={deletedAt ? undefined : open} />
      <div className="row-tools" role="group" aria-label={name}>
        {!deletedAt && (
          <Button
            className="quiet"
            icon="rename"
            label={words('list.rename')}
            autoFocus={focus === 'rename'}
            onClick={() => setFocus('renaming')}
          />
        )}
        <Button
          className="quiet"
          icon="download"
          label={t('download')}
          onClick={() =>
            job.start((listener) => downloadCollection(app, name, collection, listener))
          }
        />
        <Button
          className="quiet"
          icon={deletedAt ? 'undo' : 'delete'}
          label={words(deletedAt ? 'list.restore' : 'list.delete')}
          onClick={() => void changeCollection(app, collection, { deleted: !deletedAt })}
        />
      </div>
      <JobStatus job={job} label={name} />
    </li>
  );
}

interface Props {
  readonly collections: readonly Collection[];
  /** Shows the player's own games. Absent in the bin, which lists only deleted collections. */
  readonly onOwn?: () => void;
}

/** The collections in My games. One that is deleted or put back keeps its line for as long as the list shows. */
export function Collections({ collections, onOwn }: Props): ReactElement {
  const t = useText('study');
  const belongs = ({ deletedAt }: Collection): boolean => !deletedAt === !!onOwn;
  const [seen, setSeen] = useState<readonly string[]>([]);
  const shown = collections.filter((one) => belongs(one) || seen.includes(one.id));
  if (shown.some(({ id }) => !seen.includes(id))) setSeen(shown.map(({ id }) => id));
  return (
    <>
      <ul className="game-list collections">
        {onOwn && <OwnRow onOpen={onOwn} />}
        {shown.map((one) => (
          <CollectionRow key={one.id} collection={one} />
        ))}
      </ul>
      {onOwn && <p className="aside">{t('collections.about')}</p>}
    </>
  );
}
