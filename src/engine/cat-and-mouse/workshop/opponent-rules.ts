import type { CardLevel } from '../../core/engine';
import { CARD_OPPONENTS } from '../computer/card-opponents';
import { makeRuleText } from './rule-file';

/** Each card opponent's rules, as a link to the workshop holds them. */
export const RULE_TEXTS: Partial<Record<CardLevel, string>> = Object.fromEntries(
  Object.entries(CARD_OPPONENTS).map(([level, set]) => [level, makeRuleText(set)]),
);
