import type { ReactElement } from 'react';
import { changeSettings, inOrder } from '../../store/actions';
import { changeOptions, newGame } from '../../store/play/actions';
import { timeOption } from '../../store/play/clock';
import { PLAY } from '../../store/play/place';
import { canStartAtRandom, friendOf, matchOf, usualStart } from '../../store/play/state';
import { LANGUAGES, type Language } from '../../store/store';
import { useApp, useAppState } from '../app-context';
import { LOOKS } from '../pieces/looks';
import { hasKeyboard } from '../keyboard';
import { useText } from '../text/translate';
import { Check, Select } from './fields';
import { SizeFields, StartFields } from './StartFields';
import { TimeFields } from './TimeFields';

const SWITCHES = ['sound', 'showTargets'] as const;
const KEY_SWITCHES = ['splitKeys', 'functionKeys'] as const;

/** Each language is named in itself, so that its speakers can find it from any other. */
const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  nl: 'Nederlands',
  vi: 'Tiếng Việt',
};

function MatchOptions(): ReactElement {
  const t = useText('dialogs');
  const { update } = useApp();
  const match = useAppState(matchOf);
  const { setup, options } = match;
  const start = usualStart(match).setup;
  const time = timeOption(match);

  return (
    <>
      <h3>{t(`game.${setup.game}`)}</h3>
      <SizeFields setup={start} />
      <StartFields setup={start} />
      {canStartAtRandom(match) && (
        <Check
          label={t('options.randomOpening')}
          checked={options.randomOpening ?? false}
          onChange={(randomOpening) => update(inOrder(changeOptions({ randomOpening }), newGame()))}
        />
      )}
      <p className="aside">{t('options.restartsFirst')}</p>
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
