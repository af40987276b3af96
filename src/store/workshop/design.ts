// Changing the rules.
import type { Card } from '../../engine/cat-and-mouse/workshop/cards';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import {
  makeRuleFile,
  type NamedRuleSet,
  type RuleProblem,
} from '../../engine/cat-and-mouse/workshop/rule-file';
import { MAX_POINTS, type Mode, type Rule } from '../../engine/cat-and-mouse/workshop/rule-set';
import type { Result } from '../../engine/core/result';
import type { Size } from '../../engine/core/types';
import { changeSettings, nothing } from '../actions';
import type { Action } from '../state';
import { changeWorkshop } from './change';
import { isOurs, keyOf, type Judgement, type Workshop } from './state';

const NEW_RULE_POINTS = 10;
const MAX_UNDO = 200;
const MAX_JUDGEMENTS = 200;

/**
 * A game against the old rules is dropped, and changed ones are stored for the next visit. Rules
 * that are only `visiting` leave the user's own stored.
 */
function redesign(change: (workshop: Workshop) => Partial<Workshop>, visiting = false): Action {
  return (state, context) => {
    const next = changeWorkshop(state, (workshop) => ({
      problem: null,
      testGame: null,
      showsTestGame: false,
      judgements: new Map([...workshop.judgements].filter(([, given]) => given !== 'cancelled')),
      ...change(workshop),
    }));
    const [before, draftRules] = [state, next].map(
      ({ workshop }) => workshop && makeRuleFile(workshop.set),
    );
    const store = visiting || draftRules === before ? nothing : changeSettings({ draftRules });
    return store({ ...next, stalled: false }, context);
  };
}

function changeSet(change: (set: NamedRuleSet) => Partial<NamedRuleSet>, visiting = false): Action {
  return redesign(({ set, earlier }) => {
    const changed = { ...set, ...change(set) };
    const isSame = makeRuleFile(changed) === makeRuleFile(set);
    return isSame ? {} : { set: changed, earlier: [...earlier, set].slice(-MAX_UNDO) };
  }, visiting);
}

export function openSet(set: NamedRuleSet): Action {
  return changeSet(() => set);
}

/** Opens what a link or a file holds, or says why not. */
export function openRead(read: Result<NamedRuleSet, RuleProblem>): Action {
  if (read.ok) return changeSet(() => read.value, true);
  return (state) => changeWorkshop(state, () => ({ problem: read.error, showsTestGame: false }));
}

export const undoChange: Action = redesign(({ set, earlier }) => ({
  set: earlier.at(-1) ?? set,
  earlier: earlier.slice(0, -1),
}));

export function switchCard(card: Card): Action {
  return changeSet(({ rules }) => {
    const others = rules.filter((rule) => rule.card !== card);
    const added: Rule = { card, points: NEW_RULE_POINTS };
    return { rules: others.length < rules.length ? others : [...rules, added] };
  });
}

/** Moves a rule one place up for -1, or down for 1. */
export function shiftRule(card: Card, by: -1 | 1): Action {
  return changeSet(({ rules }) => {
    const from = rules.findIndex((rule) => rule.card === card);
    const to = Math.max(from + by, 0);
    return { rules: rules.toSpliced(from, 1).toSpliced(to, 0, rules[from]) };
  });
}

export function setPoints(card: Card, wanted: number): Action {
  const points = Math.min(Math.max(Math.round(wanted), 1), MAX_POINTS);
  return changeSet(({ rules }) => ({
    rules: rules.map((rule) => (rule.card === card ? { card, points } : rule)),
  }));
}

export function setMode(mode: Mode): Action {
  return changeSet(() => ({ mode }));
}

export function rename(name: string): Action {
  return redesign(({ set }) => ({ set: { ...set, name } }));
}

/** Our own cats have other rules on other widths, so as long as they are unchanged they follow. */
export function setSize(size: Size): Action {
  return redesign((workshop) => ({
    size,
    set: { ...workshop.set, ...(isOurs(workshop) && ourRules(size.columns)) },
  }));
}

export function judged(key: string, judgement: Judgement): Action {
  return (state) =>
    changeWorkshop(state, ({ judgements }) => ({
      judgements: new Map([...[...judgements].slice(-MAX_JUDGEMENTS), [key, judgement]]),
    }));
}

export const cancelJudging: Action = (state, context) => {
  const { workshop } = state;
  return workshop ? judged(keyOf(workshop.size, workshop.set), 'cancelled')(state, context) : state;
};

export const judgeAgain: Action = redesign(() => ({}));
