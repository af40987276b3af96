import type { ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { secondsKey } from '../../engine/options';
import type { Size } from '../../engine/types';
import { matchOf } from '../../store/state';
import { LANGUAGES } from '../../store/store';
import { useApp, useAppState } from '../app-context';
import { LOOKS } from '../games/looks';
import { sizeText } from '../messages/phrases';
import { useText } from '../messages/text-context';
import { LANGUAGE_NAMES } from '../messages/translate';
import { Check, Select } from './fields';
import { TimeField } from './TimeField';

const SWITCHES = ['sound', 'showTargets', 'splitKeys', 'functionKeys'] as const;

function SizeFields({ size, sizes }: { size: Size; sizes: readonly Size[] }): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const lengths = [...new Set(sizes.map(({ rows }) => rows))];
  const square = (length: number): Size => ({ rows: length, columns: length });

  if (lengths.length === sizes.length) {
    return (
      <Select
        label={t('options.size')}
        value={size.rows}
        choices={lengths}
        nameOf={(length) => sizeText(square(length))}
        onChange={(length) => actions.changeSetup({ size: square(length) })}
      />
    );
  }
  return (
    <>
      {(['rows', 'columns'] as const).map((side) => (
        <Select
          key={side}
          label={t(`options.${side}`)}
          value={size[side]}
          choices={lengths}
          nameOf={String}
          onChange={(length) => actions.changeSetup({ size: { ...size, [side]: length } })}
        />
      ))}
    </>
  );
}

export function Options(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const { setup, options, imported } = useAppState(matchOf);
  const settings = useAppState((state) => state.settings);
  const rules = GAMES[setup.game];

  return (
    <>
      <h3>{t(`game.${setup.game}`)}</h3>
      <Select
        label={t('options.players')}
        value={imported ? 'both' : options.human}
        choices={[...rules.sides, 'both' as const]}
        nameOf={(human) => t(`youPlay.${human}`)}
        onChange={(human) => actions.changeOptions({ human })}
      />
      <SizeFields size={setup.size} sizes={rules.sizes} />
      {rules.firstMovers.length > 1 && (
        <Select
          label={t('options.first')}
          value={setup.first}
          choices={rules.firstMovers}
          nameOf={(side) => t(`side.${side}`)}
          onChange={(first) => actions.changeSetup({ first })}
        />
      )}
      <p className="aside">
        {t(rules.firstMovers.length > 1 ? 'options.restartsFirst' : 'options.restarts')}
      </p>
      {LOOKS[setup.game].canFlip && (
        <Check
          label={t('options.flipped')}
          checked={options.flipped}
          onChange={(flipped) => actions.changeOptions({ flipped })}
        />
      )}
      <TimeField
        key={secondsKey(options)}
        seconds={options[secondsKey(options)]}
        onChange={(seconds) => actions.changeOptions({ [secondsKey(options)]: seconds })}
      />

      <h3>{t('options.general')}</h3>
      <Select
        label={t('options.language')}
        value={settings.language ?? 'browser'}
        choices={['browser' as const, ...LANGUAGES]}
        nameOf={(language) =>
          language === 'browser' ? t('options.browserLanguage') : LANGUAGE_NAMES[language]
        }
        onChange={(language) =>
          actions.changeSettings({ language: language === 'browser' ? null : language })
        }
      />
      {SWITCHES.map((name) => (
        <Check
          key={name}
          label={t(`options.${name}`)}
          checked={settings[name]}
          onChange={(on) => actions.changeSettings({ [name]: on })}
        />
      ))}
    </>
  );
}
