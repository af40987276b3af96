// Shows what a script writes with `console.log`, for one position.
import type { ReactElement } from 'react';
import { chooseLog, logChoice, logChoices } from '../../store/workshop/slips';
import type { Workshop } from '../../store/workshop/state';
import { traceAt } from '../../store/workshop/test-game';
import { useApp } from '../app-context';
import { MiniBoard } from '../board/MiniBoard';
import { useText } from '../text/translate';

export function LogLines({ lines }: { lines: readonly string[] | undefined }): ReactElement {
  const t = useText('workshop');
  return (
    <pre className="log-lines" role="log" aria-label={t('log')} tabIndex={0}>
      {lines && (lines.length > 0 ? lines.join('\n') : <i>{t('log.empty')}</i>)}
    </pre>
  );
}

export function ChosenLog({ workshop }: { workshop: Workshop }): ReactElement | null {
  const t = useText('workshop');
  const { update } = useApp();
  const chosen = logChoice(workshop);
  if (!chosen) return null;
  return (
    <section className="log">
      <label className="row">
        <b>{t('log.in')}</b>
        <select value={chosen.line} onChange={({ target }) => update(chooseLog(target.value))}>
          {logChoices(workshop).map(({ what, line }) => (
            <option key={what} value={line}>
              {typeof what === 'number' ? t('slips.one', { number: what }) : t(`log.${what}`)}
            </option>
          ))}
        </select>
      </label>
      <div>
        <MiniBoard game="cat-and-mouse" position={chosen.position} />
        <LogLines lines={traceAt(workshop, chosen.position)?.log} />
      </div>
    </section>
  );
}
