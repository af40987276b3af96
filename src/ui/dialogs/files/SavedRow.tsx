import { useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { makeSavedGame, parseSavedGame, type SavedGame } from '../../../engine/records/saved-game';
import { downloadText } from '../../../store/files';
import { useApp } from '../../app-context';
import { Button } from '../../Button';
import { problemText } from '../../messages/problems';
import { useText } from '../../messages/text';
import { MESSAGES } from './messages';
import { GameCard } from './GameCard';

const MAX_NAME_LENGTH = 100;

interface Props {
  readonly text: string;
  readonly takesFocus?: boolean;
  readonly onOpen: (saved: SavedGame) => void;
  /** Absent where entries cannot be renamed. */
  readonly onRewrite?: (text: string) => void;
  readonly onDelete: () => void;
}

export function SavedRow({ text, takesFocus, onOpen, onRewrite, onDelete }: Props): ReactElement {
  const t = useText(MESSAGES);
  const app = useApp();
  const [renaming, setRenaming] = useState<'not yet' | 'now' | 'done'>('not yet');
  const parsed = useMemo(() => parseSavedGame(text), [text]);
  const saved = parsed.ok ? parsed.value : null;
  const time = Date.parse(saved?.savedAt ?? '') || undefined;
  const name = saved?.name ?? t('list.unreadable');

  function rename(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('name')).trim();
    if (saved && typed) onRewrite?.(makeSavedGame({ ...saved, name: typed }));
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
          match={parsed.value.kind === 'match' ? parsed.value : undefined}
          title={name}
          note={
            time
              ? new Date(time).toLocaleString(t.language, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })
              : ''
          }
          onOpen={() => onOpen(parsed.value)}
        />
      ) : (
        <p className="broken">
          <b>{name}</b> {problemText(t.language, parsed.error)}
        </p>
      )}
      <div className="row-tools" role="group" aria-label={name}>
        {saved && onRewrite && (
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
          onClick={() => downloadText(app, text, 'CR', time)}
        />
        <Button className="quiet" icon="delete" label={t('list.delete')} onClick={onDelete} />
      </div>
    </>
  );
}
