import { useId, useRef, useState, type ReactElement } from 'react';
import { GAMES } from '../../../engine/games';
import { makeLink } from '../../../engine/records/link';
import { treeOf } from '../../../engine/tree';
import { downloadGame, downloadText, sharedInView } from '../../../store/files';
import { useApp } from '../../app-context';
import { Button } from '../../Button';
import { useText } from '../../messages/text';
import { useLoaded } from '../../on-demand';
import { MESSAGES } from './messages';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly copyLabel: string;
  readonly extension?: string;
}

function Copyable({ label, text, copyLabel, extension }: Props): ReactElement {
  const t = useText(MESSAGES);
  const app = useApp();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'share.copied' | 'share.copyByHand' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('share.copied');
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome('share.copyByHand');
    }
  }

  return (
    <div className="copyable" role="group" aria-labelledby={id}>
      <h3 id={id}>{label}</h3>
      <textarea ref={box} readOnly rows={2} value={text} aria-labelledby={id} />
      <div className="buttons">
        <Button onClick={() => void copy()}>{copyLabel}</Button>
        {extension && (
          <Button onClick={() => downloadText(app, text, extension)}>{t('download')}</Button>
        )}
        <span aria-live="polite">{outcome && t(outcome)}</span>
      </div>
    </div>
  );
}

export function Share(): ReactElement {
  const t = useText(MESSAGES);
  const app = useApp();
  const [{ link, record }] = useState(() => sharedInView(app));
  const formats = useLoaded(record && GAMES[record.shown.setup.game].loadFormats);
  const address = new URL(makeLink(link), location.href).href;

  return (
    <>
      <Copyable label={t('share.link')} text={address} copyLabel={t('share.copyLink')} />
      {record && (
        <>
          <h3>{t('share.file')}</h3>
          <div className="buttons">
            <Button icon="download" onClick={() => downloadGame(app)}>
              {t('share.downloadGame')}
            </Button>
          </div>
          {formats?.writers.map(({ id, extension, make }) => (
            <Copyable
              key={id}
              label={t(`share.${id}`)}
              text={make(id === 'pgn' ? record.tree : treeOf(record.shown), record.tags)}
              copyLabel={t('share.copy')}
              extension={extension}
            />
          ))}
        </>
      )}
    </>
  );
}
