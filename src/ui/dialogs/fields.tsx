import type { ReactElement } from 'react';
import type { Size } from '../../engine/core/types';
import { useText } from '../text/translate';

interface SelectProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly T[];
  readonly nameOf: (choice: T) => string;
  readonly onChange: (choice: T) => void;
}

export function Select<T extends string | number>({
  label,
  value,
  choices,
  nameOf,
  onChange,
}: SelectProps<T>): ReactElement {
  return (
    <label className="field row">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(choices[event.target.selectedIndex])}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SizeProps {
  readonly size: Size;
  readonly lengths: readonly number[];
  readonly onChange: (size: Size) => void;
}

export function RowsAndColumns({ size, lengths, onChange }: SizeProps): ReactElement[] {
  const t = useText('dialogs');
  return (['rows', 'columns'] as const).map((side) => (
    <Select
      key={side}
      label={t(`options.${side}`)}
      value={size[side]}
      choices={lengths}
      nameOf={String}
      onChange={(length) => onChange({ ...size, [side]: length })}
    />
  ));
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps): ReactElement {
  return (
    <label className="field row">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
