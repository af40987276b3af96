import { useState, type ReactElement } from 'react';
import { isTimePerMove, MAX_SECONDS, MIN_SECONDS } from '../../engine/options';
import { useText } from '../messages/text-context';
import { Check } from './fields';

const USUAL_SECONDS = 30;

interface Props {
  readonly seconds: number | null;
  readonly onChange: (seconds: number | null) => void;
}

export function TimeField({ seconds, onChange }: Props): ReactElement {
  const t = useText();
  // Typing 100 passes through 10, which must not stay in force when 100 is refused.
  const [edit, setEdit] = useState<{ text: string; before: number } | null>(null);
  const refused = edit !== null && !isTimePerMove(Number(edit.text));
  const range = { min: MIN_SECONDS, max: MAX_SECONDS };

  function type(text: string, current: number): void {
    const before = edit?.before ?? current;
    setEdit({ text, before });
    onChange(isTimePerMove(Number(text)) ? Number(text) : before);
  }

  function switchClock(on: boolean): void {
    setEdit(null);
    onChange(on ? USUAL_SECONDS : null);
  }

  return (
    <>
      <Check label={t('options.clock')} checked={seconds !== null} onChange={switchClock} />
      {seconds !== null && (
        <label className="field">
          <span>{t('options.seconds', range)}</span>
          <input
            type="number"
            {...range}
            value={edit?.text ?? seconds}
            aria-invalid={refused}
            onChange={(event) => type(event.target.value, seconds)}
            onBlur={() => !refused && setEdit(null)}
          />
        </label>
      )}
      {refused && (
        <p className="error" role="alert">
          {t('options.badSeconds', { ...range, seconds: edit.before })}
        </p>
      )}
    </>
  );
}
