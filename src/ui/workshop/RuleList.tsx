import { useRef, useState, type ReactElement } from 'react';
import { CLASSIC_RULES, ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import type { NamedRuleSet } from '../../engine/cat-and-mouse/workshop/rule-file';
import { scriptFromCards } from '../../engine/cat-and-mouse/workshop/script-writer';
import {
  MAX_POINTS,
  MODES,
  type Rule,
  type RuleSet,
} from '../../engine/cat-and-mouse/workshop/rule-set';
import {
  openPreset,
  setMode,
  setPoints,
  shiftRule,
  switchCard,
  undoChange,
} from '../../store/workshop/design';
import { isOurs, type Workshop } from '../../store/workshop/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';

function Points({ rule: { card, points }, name }: { rule: Rule; name: string }): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  // The field's text while it is being edited, when it may be empty or out of range.
  const [typed, setTyped] = useState<string | null>(null);
  const step = (by: -1 | 1, label: string): ReactElement => (
    <Button
      className="quiet sign"
      label={label}
      disabled={points === (by < 0 ? 1 : MAX_POINTS)}
      action={setPoints(card, points + by)}
    >
      {by < 0 ? '−' : '+'}
    </Button>
  );
  return (
    <>
      {step(-1, t('rule.fewer', { name }))}
      <input
        type="number"
        inputMode="numeric"
        min={1}
        max={MAX_POINTS}
        aria-label={t('rule.points', { name })}
        value={typed ?? points}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value !== '') update(setPoints(card, target.valueAsNumber));
        }}
        onBlur={() => setTyped(null)}
      />
      {step(1, t('rule.more', { name }))}
    </>
  );
}

function goToCards(): void {
  const heading = document.querySelector<HTMLElement>('.rule-cards h3');
  heading?.scrollIntoView();
  heading?.focus();
}

/** The rules in use, with controls for their order or their points. */
export function RuleList({
  workshop,
  set,
}: {
  workshop: Workshop;
  set: NamedRuleSet;
}): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  const heading = useRef<HTMLHeadingElement>(null);
  const { size, earlier } = workshop;
  const preset = (label: string, rules: RuleSet): ReactElement => (
    <Button action={openPreset({ name: '', ...rules })}>{label}</Button>
  );

  return (
    <section className="rule-list">
      <div className="heading row">
        <h3 ref={heading} tabIndex={-1}>
          {set.name || t('rules')}
        </h3>
        <Button className="quiet" icon="undo" disabled={earlier.length === 0} action={undoChange}>
          {t('undoChange')}
        </Button>
      </div>
      <div className="buttons halves" role="group" aria-label={t('mode')}>
        {MODES.map((mode) => (
          <Button key={mode} aria-pressed={set.mode === mode} action={setMode(mode)}>
            {t(`mode.${mode}`)}
          </Button>
        ))}
      </div>
      <p className="aside">{t(set.rules.length > 0 ? `mode.${set.mode}.help` : 'rules.none')}</p>
      <ol className={set.mode}>
        {set.rules.map((rule, index) => {
          const name = t(`card.${rule.card}`);
          return (
            <li key={rule.card}>
              <span>{name}</span>
              {set.mode === 'points' ? (
                <Points rule={rule} name={name} />
              ) : (
                ([-1, 1] as const).map((by) => (
                  <Button
                    key={by}
                    className={by < 0 ? 'quiet up' : 'quiet'}
                    icon="more"
                    label={t(by < 0 ? 'rule.up' : 'rule.down', { name })}
                    disabled={!set.rules[index + by]}
                    action={shiftRule(rule.card, by)}
                  />
                ))
              )}
              <Button
                className="quiet"
                icon="close"
                label={t('rule.remove', { name })}
                onClick={() => {
                  heading.current?.focus({ preventScroll: true });
                  update(switchCard(rule.card));
                }}
              />
            </li>
          );
        })}
      </ol>
      <Button className="quiet to-cards" icon="restart" onClick={goToCards}>
        {t('rules.add')}
      </Button>
      <div className="buttons halves" role="group" aria-label={t('presets')}>
        {preset(t('preset.classic'), CLASSIC_RULES)}
        {preset(t('preset.ours'), ourRules(size.columns))}
      </div>
      <Button
        onClick={() => {
          document.querySelector<HTMLElement>('main h2')?.focus();
          update(openPreset({ name: '', code: scriptFromCards(set, (card) => t(`card.${card}`)) }));
        }}
      >
        {t('rules.toScript')}
      </Button>
      {isOurs(workshop) && (
        <p className="aside">{t('preset.ours.help', { count: set.rules.length })}</p>
      )}
    </section>
  );
}
