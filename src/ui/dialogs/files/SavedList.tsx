import { useEffect, useState, type ReactElement } from 'react';
import { openSaved } from '../../../store/navigation';
import { useApp } from '../../app-context';
import { Button } from '../../Button';
import { useText } from '../../messages/text';
import { MESSAGES } from './messages';
import { PAGE_SIZE, Pager } from './Pager';
import { SavedRow } from './SavedRow';

export type ListName = 'saved' | 'recent';

interface Row {
  readonly id: string;
  readonly text: string;
  /** Gone from storage, but kept here so that it can be put back. */
  readonly deleted?: boolean;
  readonly restored?: boolean;
}

export function SavedList({ name }: { name: ListName }): ReactElement {
  const t = useText(MESSAGES);
  const app = useApp();
  const { library, autosave: recent } = app.services;
  const list = name === 'saved' ? library : recent;
  const [ids, setIds] = useState<readonly string[] | null>(null);
  const [start, setStart] = useState(0);
  const [rows, setRows] = useState<readonly Row[]>([]);
  const [changed, setChanged] = useState<Readonly<Record<string, Row>>>({});
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    list.ids().then(setIds, () => setFailed(true));
  }, [list]);

  useEffect(() => {
    const page = ids?.slice(start, start + PAGE_SIZE);
    if (!page) return;
    list.read(page).then(
      (texts) => setRows(page.map((id, index) => ({ id, text: texts[index] }))),
      () => setFailed(true),
    );
  }, [list, ids, start]);

  async function write({ id, text, deleted }: Row): Promise<void> {
    await (deleted ? list.remove(id) : list.put(id, text));
    // A deleted save stays among the recent games, as a way back that outlasts this dialog.
    if (list !== recent) await (deleted ? recent.put(id, text) : recent.remove(id)).catch(() => {});
  }

  function store(row: Row): void {
    write(row).then(
      () => setChanged((earlier) => ({ ...earlier, [row.id]: row })),
      () => setFailed(true),
    );
  }

  function renderRow({ id, text, deleted, restored }: Row): ReactElement {
    if (deleted) {
      return (
        <>
          <p className="broken">{t(name === 'saved' ? 'list.deletedToRecent' : 'list.deleted')}</p>
          <Button autoFocus onClick={() => store({ id, text, restored: true })}>
            {t('list.restore')}
          </Button>
        </>
      );
    }
    return (
      <SavedRow
        text={text}
        takesFocus={restored}
        // A recent game goes on in its own entry; a saved one stays as it was saved.
        onOpen={(saved) => void openSaved(app, saved, name === 'recent' ? { id, text } : undefined)}
        onRewrite={name === 'saved' ? (renamed) => store({ id, text: renamed }) : undefined}
        onDelete={() => store({ id, text, deleted: true })}
      />
    );
  }

  return (
    <>
      {failed && (
        <p className="error" role="alert">
          {t('list.failed')}
        </p>
      )}
      {ids?.length === 0 && <p className="aside">{t(`list.empty.${name}`)}</p>}
      <Pager start={start} total={ids?.length ?? 0} onChange={setStart} />
      <ul className="game-list">
        {rows.map((row) => (
          <li key={row.id}>{renderRow(changed[row.id] ?? row)}</li>
        ))}
      </ul>
    </>
  );
}
