import { useRef, useState, type ReactElement } from 'react';
import {
  makeRuleFile,
  MAX_NAME_LENGTH,
  type NamedRuleSet,
} from '../../engine/cat-and-mouse/workshop/rule-file';
import { makeLink } from '../../engine/game-records';
import { openSet, rename } from '../../store/workshop/design';
import { downloadSet, keptSets, openFile, storeSet } from '../../store/workshop/keeping';
import { shareLink } from '../../store/workshop/place';
import type { Workshop } from '../../store/workshop/state';
import { showNotice } from '../../store/actions';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

/** Named sets, and the ways in and out: a link and a file. */
export function Keeping({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const app = useApp();
  const kept = keptSets(useAppState((state) => state.settings.ruleSets));
  const picker = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [deleted, setDeleted] = useState<NamedRuleSet | null>(null);
  const [copyByHand, setCopyByHand] = useState(false);
  const { set } = workshop;
  const name = set.name.trim();
  const namesake = kept.find((other) => other.name === name);
  const isKept = namesake && makeRuleFile(namesake) === makeRuleFile({ ...set, name });
  const link = new URL(makeLink(shareLink(workshop)), location.href).href;

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      app.update(showNotice({ kind: 'linkCopied' }));
    } catch {
      setCopyByHand(true);
    }
  }

  function store(stored: NamedRuleSet, keeps: boolean): void {
    heading.current?.focus({ preventScroll: true });
    storeSet(app, stored.name, keeps ? stored : null);
    setDeleted(keeps ? null : stored);
  }

  return (
    <section className="keeping">
      <h3 ref={heading} tabIndex={-1}>
        {t('keeping')}
      </h3>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          storeSet(app, name, set);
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
        {kept.map((other) => (
          <li key={other.name}>
            <Button className="quiet" onClick={() => app.update(openSet(other))}>
              <b>{other.name}</b> <span>{t('rules.count', { count: other.rules.length })}</span>
            </Button>
            <Button
              className="quiet"
              icon="delete"
              label={t('keep.delete', { name: other.name })}
              onClick={() => store(other, false)}
            />
          </li>
        ))}
      </ul>
      {deleted && !kept.some((other) => other.name === deleted.name) && (
        <Button icon="undo" onClick={() => store(deleted, true)}>
          {t('keep.putBack', { name: deleted.name })}
        </Button>
      )}
      <div className="buttons">
        <Button onClick={() => void copyLink()}>{t('share.link')}</Button>
        <Button onClick={() => downloadSet(app, set)}>{t('download')}</Button>
        <Button onClick={() => picker.current?.click()}>{t('share.open')}</Button>
      </div>
      {copyByHand && <input ref={selectAll} readOnly aria-label={t('share.byHand')} value={link} />}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void openFile(app, target.files[0]);
          target.value = '';
        }}
      />
    </section>
  );
}
