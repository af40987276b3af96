import { useState, type FormEvent, type ReactElement } from 'react';
import { gameAt, MAX_LISTED_GAMES, type GameList } from '../../engine/records/listing';
import { keepList, listCollections, unusedName, type Kept } from '../../store/games/collections';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { sentences } from '../text/phrases';
import { useText, type Translate } from '../text/translate';
import { MAX_NAME_LENGTH } from './ListRow';
import { JobStatus } from './JobStatus';
import { useJob } from './use-job';
import { useStored } from './use-stored';
import './collections.css';

/** The event and the year, as far as the list's first and last game agree on them. */
function suggestedName(t: Translate<'study'>, list: GameList): string {
  const [first, last] = [0, list.setups.length - 1].map((index) => {
    const game = gameAt(list, index);
    return game.ok ? [game.value.tags.Event, /\d{4}/.exec(game.value.tags.Date ?? '')?.[0]] : [];
  });
  const [event, year] = first.map((part, at) => part === last[at] && part);
  const title = event && /\p{L}/u.test(event) ? event : t('keep.usualName');
  return (year && !title.includes(year) ? `${title} ${year}` : title).slice(0, MAX_NAME_LENGTH);
}

function keptText(t: Translate<'study'>, kept: Kept, name: string, broken: number): string {
  const counted = (count: number): { count: number; total: string; name: string } => ({
    count,
    total: count.toLocaleString(t.language),
    name,
  });
  if (kept === 'refused') return t('keep.refused');
  if (kept === 'tooMany') return t('keep.tooMany', counted(MAX_LISTED_GAMES));
  return sentences(
    t('keep.added', counted(kept.added)),
    kept.doubles > 0 && t('keep.doubles', counted(kept.doubles)),
    broken > 0 && t('keep.broken', counted(broken)),
  );
}

/** Keeps an imported list under a new name, or adds it to the collection that has the name. */
export function KeepList({ list }: { list: GameList }): ReactElement {
  const t = useText('study');
  const app = useApp();
  const job = useJob();
  const collections = useStored(listCollections)?.filter(({ deletedAt }) => !deletedAt) ?? [];
  const [typed, setTyped] = useState(() => suggestedName(t, list));
  const [result, setResult] = useState<{ kept: Kept; name: string }>();
  const name = typed.trim() || unusedName(t('keep.usualName'), collections);
  const exists = collections.some((one) => one.name === name);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (job.status === 'busy') return;
    setResult(undefined);
    job.start(async (listener) =>
      setResult({ kept: await keepList(app, list, name, listener), name }),
    );
  }

  return (
    <form className="keep-list buttons" onSubmit={submit}>
      <input
        aria-label={t('keep.name')}
        placeholder={t('keep.name')}
        maxLength={MAX_NAME_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {collections.length > 0 && (
        <select
          aria-label={t('keep.into')}
          value={exists ? name : ''}
          onChange={({ target }) => setTyped(target.value)}
        >
          <option value="">{t('keep.new')}</option>
          {collections.map((one) => (
            <option key={one.id} value={one.name}>
              {t('keep.addTo', { name: one.name })}
            </option>
          ))}
        </select>
      )}
      <Button type="submit" disabled={job.status === 'busy'}>
        {t('keep')}
      </Button>
      <JobStatus job={job} label={t('keep.busy')} />
      {result && (
        <p className={typeof result.kept === 'string' ? 'error' : 'restored'} role="alert">
          {keptText(t, result.kept, result.name, list.problems.size)}
        </p>
      )}
    </form>
  );
}
