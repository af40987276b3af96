import { useState, type ComponentProps, type FormEvent, type ReactElement } from 'react';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { GameCard } from './GameCard';

export const MAX_NAME_LENGTH = 100;

interface RenameProps {
  readonly name: string;
  /** Gets the new name, or nothing if the user cancels. */
  readonly onDone: (name?: string) => void;
}

function Rename({ name, onDone }: RenameProps): ReactElement {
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

interface Props extends Omit<ComponentProps<typeof GameCard>, 'onChange'> {
  readonly isBinned?: boolean;
  /** It has just gone to the bin or left it, and keeps its line so that no other row moves up. */
  readonly hasLeft?: boolean;
  readonly onDownload?: () => void;
  /** Absent for a row that can be neither renamed nor deleted. */
  readonly onChange?: (change: { name: string } | { deleted: boolean }) => void;
}

/** A line of My games: the card of a game or a collection, with its tools. */
export function ListRow({ isBinned, hasLeft, onDownload, onChange, ...card }: Props): ReactElement {
  const t = useText('games');
  const [focus, setFocus] = useState<'renaming' | 'rename' | 'bin'>();
  const { heading } = card.description;

  function toggleBin(): void {
    setFocus('bin');
    onChange?.({ deleted: !isBinned });
  }

  function rename(name?: string): void {
    if (name !== undefined && name !== heading) onChange?.({ name });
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
  return (
    <>
      <GameCard {...card} onClick={isBinned ? undefined : card.onClick} />
      <div className="row-tools" role="group" aria-label={heading}>
        {onChange && !isBinned && (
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
          disabled={!onDownload}
          onClick={onDownload}
        />
        {onChange && (
          <Button
            className="quiet"
            icon={isBinned ? 'undo' : 'delete'}
            label={t(isBinned ? 'list.restore' : 'list.delete')}
            autoFocus={focus === 'bin'}
            onClick={toggleBin}
          />
        )}
      </div>
    </>
  );
}
