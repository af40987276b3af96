import { useState, type FormEvent, type ReactElement } from 'react';
import { changeRow, downloadRow, type Row } from '../../store/games/my-games';
import { openItem } from '../../store/navigation';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { describeRow } from './describe';
import { GameCard } from './GameCard';

export const MAX_NAME_LENGTH = 100;

interface RenameProps {
  readonly name: string;
  /** Gets the new name, or nothing if the user cancels. */
  readonly onDone: (name?: string) => void;
}

export function Rename({ name, onDone }: RenameProps): ReactElement {
  const t = useText('games');
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    onDone(String(new FormData(event.currentTarget).get('name')).trim());
  }
  return (
    <form
      className="rename"
      onSubmit={submit}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        onDone();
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
      <Button onClick={() => onDone()}>{t('cancel')}</Button>
    </form>
  );
}

interface Props {
  readonly row: Row;
  readonly verdict?: string;
  /** It has just gone to the bin or left it, and keeps its line so that no other row moves up. */
  readonly hasLeft: boolean;
  readonly onBin: (row: Row) => void;
}

/** A line of My games. */
export function GameRow({ row, verdict, hasLeft, onBin }: Props): ReactElement {
  const t = useText('games');
  const app = useApp();
  const [focus, setFocus] = useState<'renaming' | 'rename' | 'bin'>();
  const description = { ...describeRow(t, row), verdict };
  const { heading } = description;
  const summary = 'moves' in row.summary ? row.summary : undefined;
  const isOpen = useAppState((state) => state.place.item?.(state)?.revision.id === row.id);
  const isBinned = row.deletedAt !== undefined;

  function toggleBin(): void {
    setFocus('bin');
    onBin(row);
    changeRow(app, row, { deleted: !isBinned });
  }

  function rename(name?: string): void {
    if (name !== undefined && name !== heading) changeRow(app, row, { name });
    setFocus('rename');
  }

  if (focus === 'renaming') return <Rename name={heading} onDone={rename} />;
  if (hasLeft) {
    return (
      <div className="has-left row">
        <Button icon="undo" autoFocus={focus === 'bin'} onClick={toggleBin}>
          {t(isBinned ? 'list.restore' : 'undo')}
        </Button>
        <p className="aside">{t(isBinned ? 'list.deleted' : 'list.restored')}</p>
      </div>
    );
  }
  const open = summary && !isBinned ? () => void openItem(app, row) : undefined;
  return (
    <>
      <GameCard {...{ description, summary }} onClick={open} aria-current={isOpen || undefined} />
      <div className="row-tools" role="group" aria-label={heading}>
        {!isBinned && (
          <Button
            className="quiet"
            icon="rename"
            label={t('list.rename')}
            autoFocus={focus === 'rename'}
            onClick={() => setFocus('renaming')}
          />
        )}
        <Button
          className="quiet"
          icon="download"
          label={t('download')}
          onClick={() => void downloadRow(app, row)}
        />
        <Button
          className="quiet"
          icon={isBinned ? 'undo' : 'delete'}
          label={t(isBinned ? 'list.restore' : 'list.delete')}
          autoFocus={focus === 'bin'}
          onClick={toggleBin}
        />
      </div>
    </>
  );
}
