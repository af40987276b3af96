import { useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import type { SavedGame } from '../../engine/records/saved-text';
import { parseSavedGame } from '../../engine/records/saved-game';
import { downloadSaved, isDateName } from '../../store/games/saved-games';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { problemText } from '../text/problem-text';
import { useText } from '../text/translate';
import { GameCard, playersText } from './GameCard';

const MAX_NAME_LENGTH = 100;

interface Props {
  readonly text: string;
  readonly takesFocus?: boolean;
  readonly onOpen: (saved: SavedGame) => void;
  /** Absent where entries cannot be renamed. */
  readonly onRename?: (name: string) => void;
  /** Absent for a game that is on the board. */
  readonly onDelete?: () => void;
}

export function SavedRow({ text, takesFocus, onOpen, onRename, onDelete }: Props): ReactElement {
  const t = useText('games');
  const app = useApp();
  const [renaming, setRenaming] = useState<'not yet' | 'now' | 'done'>('not yet');
  const parsed = useMemo(() => parseSavedGame(GAMES, text), [text]);
  const saved = parsed.ok ? parsed.value : null;
  const match = saved?.kind === 'match' ? saved : undefined;
  const name = saved?.name ?? t('list.unreadable');
  const time = Date.parse(saved?.savedAt ?? '');
  const date =
    time > 0 &&
    new Date(time).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
  const players =
    (saved &&
      playersText(t, saved.game.setup.game, saved.tags, (match?.finish ?? match)?.players)) ||
    t('list.analysis');
  // A save is known by the name that Save gave it; a recent game rather by its players.
  const isNamed = onRename !== undefined || !isDateName(name);

  function rename(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('name')).trim();
    if (typed) onRename?.(typed);
    setRenaming('done');
  }

  if (renaming === 'now') {
    return (
      <form
        className="rename"
        onSubmit={rename}
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return;
          event.preventDefault();
          setRenaming('done');
        }}
      >
        <input
          name="name"
          aria-label={t('list.name')}
          defaultValue={name}
          maxLength={MAX_NAME_LENGTH}
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <Button type="submit" className="primary">
          {t('list.rename')}
        </Button>
        <Button onClick={() => setRenaming('done')}>{t('cancel')}</Button>
      </form>
    );
  }

  return (
    <>
      {parsed.ok ? (
        <GameCard
          game={parsed.value.game}
          tags={parsed.value.tags}
          match={match}
          heading={isNamed ? name : players}
          notes={[
            isNamed && players,
            !(isNamed && isDateName(name)) && date,
            !onDelete && t('list.onBoard'),
          ]}
          onClick={() => onOpen(parsed.value)}
        />
      ) : (
        <p className="broken">
          <b>{name}</b> {problemText(t.language, parsed.error)}
        </p>
      )}
      <div className="row-tools" role="group" aria-label={name}>
        {saved && onRename && (
          <Button
            className="quiet"
            icon="rename"
            label={t('list.rename')}
            autoFocus={renaming === 'done'}
            onClick={() => setRenaming('now')}
          />
        )}
        <Button
          className="quiet"
          icon="download"
          label={t('download')}
          autoFocus={takesFocus}
          onClick={() => downloadSaved(app, text, saved?.name)}
        />
        {onDelete && (
          <Button className="quiet" icon="delete" label={t('list.delete')} onClick={onDelete} />
        )}
      </div>
    </>
  );
}
