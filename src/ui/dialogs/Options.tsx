import type { ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import type { Size } from '../../engine/core/types';
import { changeSettings, inOrder } from '../../store/actions';
import { changeOptions, changeSetup, newGame } from '../../store/play/actions';
import { timeOption } from '../../store/play/clock';
import { PLAY } from '../../store/play/place';
import { canStartAtRandom, friendOf, matchOf } from '../../store/play/state';
import { LANGUAGES, type Language } from '../../store/store';
import { useApp, useAppState } from '../app-context';
import { LOOKS } from '../pieces/looks';
import { hasKeyboard } from '../keyboard';
import { sizeText } from '../text/phrases';
import { useText } from '../text/translate';
import { Check, RowsAndColumns, Select } from './fields';
import { TimeFields } from './TimeFields';

const SWITCHES = ['sound', 'showTargets'] as const;
const KEY_SWITCHES = ['splitKeys', 'functionKeys'] as const;

/** Each language is named in itself, so that its speakers can find it from any other. */
const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  nl: 'Nederlands',
  vi: 'Tiếng Việt',
};

function SizeFields({ size, sizes }: { size: Size; sizes: readonly Size[] }): ReactElement {
  const t = useText('dialogs');
  const { update } = useApp();
  const lengths = [...new Set(sizes.map(({ rows }) => rows))];
  const square = (length: number): Size => ({ rows: length, columns: length });
  const resize = (to: Size): void => update(changeSetup({ size: to }));

  if (lengths.length < sizes.length)
    return <RowsAndColumns size={size} lengths={lengths} onChange={resize} />;
  return (
    <Select
      label={t('options.size')}
      value={size.rows}
      choices={lengths}
      nameOf={(length) => sizeText(square(length))}
      onChange={(length) => resize(square(length))}
    />
  );
}

function MatchOptions(): ReactElement {
  const t = useText('dialogs');
  const { update } = useApp();
  const match = useAppState(matchOf);
  const { setup, options } = match;
  const { sizes, firstMovers } = GAMES[setup.game];
  const time = timeOption(match);

  return (
    <>
      <h3>{t(`game.${setup.game}`)}</h3>
      <SizeFields size={setup.size} sizes={sizes} />
      {firstMovers.length > 1 && (
        <Select
          label={t('options.first')}
          value={setup.first}
          choices={firstMovers}
          nameOf={(side) => t(`side.${side}`)}
          onChange={(first) => update(changeSetup({ first }))}
        />
      )}
      {canStartAtRandom(match) && (
        <Check
          label={t('options.randomOpening')}
          checked={options.randomOpening ?? false}
          onChange={(randomOpening) => update(inOrder(changeOptions({ randomOpening }), newGame()))}
        />
      )}
      <p className="aside">
        {t(firstMovers.length > 1 ? 'options.restartsFirst' : 'options.restarts')}
      </p>
      {LOOKS[setup.game].canFlip && (
        <Check
          label={t('options.flipped')}
          checked={options.flipped}
          onChange={(flipped) => update(changeOptions({ flipped }))}
        />
      )}
      {!friendOf(match) && !match.live && (
        <TimeFields
          time={options[time]}
          onChange={(control) => update(changeOptions({ [time]: control }))}
        />
      )}
      {!friendOf(match) && options[time] && <p className="aside">{t('options.ownClock')}</p>}
      <h3>{t('options.general')}</h3>
    </>
  );
}

export function Options(): ReactElement {
  const t = useText('dialogs');
  const { update } = useApp();
  const settings = useAppState((state) => state.settings);
  const inPlay = useAppState((state) => state.place === PLAY);

  return (
    <>
      {inPlay && <MatchOptions />}
      <Select
        label={t('options.language')}
        value={settings.language ?? 'browser'}
        choices={['browser' as const, ...LANGUAGES]}
        nameOf={(language) =>
          language === 'browser' ? t('options.browserLanguage') : LANGUAGE_NAMES[language]
        }
        onChange={(language) =>
          update(changeSettings({ language: language === 'browser' ? null : language }))
        }
      />
      {[...SWITCHES, ...(hasKeyboard() ? KEY_SWITCHES : [])].map((name) => (
        <Check
          key={name}
          label={t(`options.${name}`)}
          checked={settings[name]}
          onChange={(on) => update(changeSettings({ [name]: on }))}
        />
      ))}
    </>
  );
}
