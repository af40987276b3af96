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
import { useText, type Translate } from '../text/translate';
import { rowTags } from './describe';
import { showList } from './FoundList';
import { JobStatus } from './JobStatus';
import { ListRow } from './ListRow';
import { useJob } from './use-job';
import { useStored } from './use-stored';
import './collections.css';

function countText(t: Translate<'study'>, count: number): string {
  return t('games', { count, total: count.toLocaleString(t.language) });
}

function OwnRow({ game, onOpen }: { game: string; onOpen: () => void }): ReactElement {
  const t = useText('study');
  const words = useText('games');
  const app = useApp();
  const job = useJob();
  const heading = words('myGames');
  const all = useStored(useCallback((own: App) => ownGames(own, rowTags(words)), [words]));
  const games = all?.filter(({ setup }) => !game || setup.game === game) ?? [];
  const save = (): void =>
    job.start((listener) => downloadCollection(app, heading, games, listener));
  return (
    <li>
      <ListRow
        description={{ heading, facts: countText(t, games.length), notes: t('own.about') }}
        onClick={onOpen}
        onDownload={games.length > 0 ? save : undefined}
      />
      <JobStatus job={job} label={heading} />
    </li>
  );
}

function CollectionRow(props: { collection: Collection; hasLeft: boolean }): ReactElement {
  const t = useText('study');
  const app = useApp();
  const job = useJob();
  const { collection, hasLeft } = props;
  const { name, deletedAt } = collection;

  function open(): void {
    job.start(async (listener) => {
      const list = await listOfCollection(app, collection, listener);
      if (!list) throw new Error('The collection could not be listed.');
      showList(list, name);
      app.update(showDialog('list'));
    });
  }

  return (
    <li>
      <ListRow
        description={{ heading: name, facts: countText(t, sizeOf(collection)), notes: '' }}
        isBinned={deletedAt !== undefined}
        hasLeft={hasLeft}
        onClick={open}
        onDownload={() =>
          job.start((listener) => downloadCollection(app, name, collection, listener))
        }
        onChange={(change) => void changeCollection(app, collection, change)}
      />
      <JobStatus job={job} label={name} />
    </li>
  );
}

interface Props {
  readonly collections: readonly Collection[];
  /** The id of the one game to show. Empty for both. */
  readonly game: string;
  /** Shows the player's own games. Absent in the bin, which lists only deleted collections. */
  readonly onOwn?: () => void;
}

/** The collections in My games. One that is deleted or put back keeps its line for as long as the list shows. */
export function Collections({ collections, game, onOwn }: Props): ReactElement {
  const t = useText('study');
  const belongs = ({ deletedAt }: Collection): boolean => !deletedAt === !!onOwn;
  const [seen, setSeen] = useState<readonly string[]>([]);
  const shown = collections
    .filter((one) => belongs(one) || seen.includes(one.id))
    .filter(({ parts }) => parts.some(({ board }) => board.startsWith(game)));
  if (shown.some(({ id }) => !seen.includes(id))) setSeen(shown.map(({ id }) => id));
  return (
    <>
      <ul className="game-list collections">
        {onOwn && <OwnRow game={game} onOpen={onOwn} />}
        {shown.map((one) => (
          <CollectionRow key={one.id} collection={one} hasLeft={!belongs(one)} />
        ))}
      </ul>
      {onOwn && <p className="aside">{t('collections.about')}</p>}
    </>
  );
}
