import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { isInRange, TIME_RANGES, type TimeControl } from '../../engine/core/players';
import { useText } from '../text/translate';
import { Select } from './fields';

const DEFAULT_CONTROLS: Record<'off' | TimeControl['per'], TimeControl | null> = {
  off: null,
  move: { per: 'move', seconds: 30 },
  game: { per: 'game', minutes: 10, increment: 0 },
};

interface NumberProps {
  readonly field: keyof typeof TIME_RANGES;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A number field that applies its value on leaving, so that typing 100 does not first apply 10. */
function NumberField({ field, value, onChange }: NumberProps): ReactElement {
  const t = useText('dialogs');
  const [typed, setTyped] = useState<string | null>(null);
  const refused = typed !== null && (typed.trim() === '' || !isInRange(field, Number(typed)));
  const [min, max] = TIME_RANGES[field];

  function accept(): void {
    if (typed === null || refused) return;
    setTyped(null);
    onChange(Number(typed));
  }
  // Escape closes the dialog without a blur event, so the value is also applied on unmounting.
  const acceptOnClose = useEffectEvent(accept);
  useEffect(() => () => acceptOnClose(), []);

  return (
    <>
      <label className="field row">
        <span>{t(`time.${field}`, { min, max })}</span>
        <input
          type="number"
          min={min}
          max={max}
          value={typed ?? value}
          aria-invalid={refused}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={accept}
          onKeyDown={(event) => event.key === 'Enter' && accept()}
        />
      </label>
      {refused && (
        <p className="error" role="alert">
          {t('time.refused', { min, max, value })}
        </p>
      )}
    </>
  );
}

interface Props {
  readonly time: TimeControl | null;
  readonly onChange: (time: TimeControl | null) => void;
}

export function TimeFields({ time, onChange }: Props): ReactElement {
  const t = useText('dialogs');
  return (
    <>
      <Select
        label={t('time')}
        value={time?.per ?? 'off'}
        choices={['off', 'move', 'game']}
        nameOf={(per) => t(`time.${per}`)}
        onChange={(per) => onChange(DEFAULT_CONTROLS[per])}
      />
      {time?.per === 'move' && (
        <NumberField
          field="seconds"
          value={time.seconds}
          onChange={(seconds) => onChange({ ...time, seconds })}
        />
      )}
      {time?.per === 'game' &&
        (['minutes', 'increment'] as const).map((field) => (
          <NumberField
            key={field}
            field={field}
            value={time[field]}
            onChange={(value) => onChange({ ...time, [field]: value })}
          />
        ))}
    </>
  );
}
