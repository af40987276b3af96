import copy from 'copy-to-clipboard';
import { useRef, useState, type ReactElement } from 'react';
import { isScript, makeDesignText } from '../../engine/cat-and-mouse/workshop/design';
import { MAX_NAME_LENGTH } from '../../engine/cat-and-mouse/workshop/rule-file';
import { makeLink } from '../../engine/game-records';
import { rename } from '../../store/workshop/design';
import { label } from '../../store/games/stored-items';
import { openItem } from '../../store/navigation';
import { keepSet, listSets, type StoredSet } from '../../store/workshop/keeping';
import { downloadSet, openFiles } from '../../store/workshop/design-files';
import { shareLink } from '../../store/workshop/place';
import type { Workshop } from '../../store/workshop/state';
import { showNotice } from '../../store/actions';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useStored } from '../games/use-stored';
import { useText } from '../text/translate';
import { FileButton } from '../FileButton';
import { selectAll } from '../keyboard';

const keyOf = ({ row }: StoredSet): string => JSON.stringify([row.id, row.headEdits]);

/** Named sets, and the ways in and out: a link and a file. */
export function Keeping({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const app = useApp();
  const sets = useStored(listSets) ?? [];
  const heading = useRef<HTMLHeadingElement>(null);
  // A deleted set keeps its line, so that the second half of a double tap meets no other set.
  const [deleted, setDeleted] = useState<readonly StoredSet[]>([]);
  const [copyByHand, setCopyByHand] = useState(false);
  const { set } = workshop;
  const name = set.name.trim();
  const namesake = sets.find(
    (other) => other.row.saved && other.set.name === name && isScript(other.set) === isScript(set),
  );
  const isKept = namesake && makeDesignText(namesake.set) === makeDesignText({ ...set, name });
  const link = new URL(makeLink(shareLink(workshop)), location.href).href;

  async function copyLink(): Promise<void> {
    if (await copy(link)) app.update(showNotice({ kind: 'linkCopied' }));
    else setCopyByHand(true);
  }

  function setBinned(stored: StoredSet, binned: boolean): void {
    heading.current?.focus({ preventScroll: true });
    label(app, stored.row, { deleted: binned });
    // Putting it back must be dated after deleting it, whatever the clock says.
    const gone = {
      ...stored,
      row: { ...stored.row, latest: Math.max(stored.row.latest + 1, app.services.date()) },
    };
    setDeleted(binned ? [...deleted, gone] : deleted.filter((other) => other !== stored));
  }

  const lines = [...sets.filter((one) => !deleted.map(keyOf).includes(keyOf(one))), ...deleted];
  lines.sort((a, b) => b.row.changedAt - a.row.changedAt || keyOf(a).localeCompare(keyOf(b)));

  return (
    <section className="keeping">
      <h3 ref={heading} tabIndex={-1}>
        {t('keeping')}
      </h3>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (isKept) return;
          keepSet(app, namesake);
          if (namesake) setDeleted([...deleted, namesake]);
        }}
      >
        <input
          required
          pattern=".*\S.*"
          maxLength={MAX_NAME_LENGTH}
          aria-label={t('keep.name')}
          placeholder={t('keep.name')}
          value={set.name}
          onChange={({ target }) => app.update(rename(target.value))}
        />
        <Button type="submit" icon={isKept ? 'check' : undefined} aria-live="polite">
          {t(isKept ? 'keep.kept' : namesake ? 'keep.replace' : 'keep')}
        </Button>
      </form>
      <ul>
        {lines.map((line) => {
          const name = line.set.name || t('keep.unnamed');
          const facts = [
            !line.row.saved && t('keep.draft'),
            isScript(line.set)
              ? t('keep.script')
              : t('rules.count', { count: line.set.rules.length }),
          ];
          return deleted.includes(line) ? (
            <li key={keyOf(line)} className="deleted">
              <Button icon="undo" onClick={() => setBinned(line, false)}>
                {t('keep.putBack', { name })}
              </Button>
            </li>
          ) : (
            <li key={keyOf(line)}>
              <Button className="quiet" onClick={() => void openItem(app, line.row)}>
                <b>{name}</b> <span>{facts.filter(Boolean).join(' · ')}</span>
              </Button>
              <Button
                className="quiet"
                icon="delete"
                label={t('keep.delete', { name })}
                onClick={() => setBinned(line, true)}
              />
            </li>
          );
        })}
      </ul>
      <div className="buttons">
        <Button onClick={() => void copyLink()}>{t('share.link')}</Button>
        <Button onClick={() => downloadSet(app, set)}>{t('download')}</Button>
        <FileButton onFiles={(files) => void openFiles(app, files)}>{t('share.open')}</FileButton>
      </div>
      {copyByHand && <input ref={selectAll} readOnly aria-label={t('share.byHand')} value={link} />}
    </section>
  );
}
