import { CLASSIC_RULES } from '../../engine/cat-and-mouse/workshop/presets';
import type { NamedRuleSet } from '../../engine/cat-and-mouse/workshop/rule-file';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { idFromContent } from '../../storage/contents';
import { newRevision } from '../../storage/item';
import type { State } from '../state';
import type { OpenSet, Workshop } from './state';

/** A set that is only looked at until the user changes it. */
export function preset(set: NamedRuleSet): OpenSet {
  return { set, item: newRevision(idFromContent({ kind: 'rules', ...set })) };
}

export const FIRST_WORKSHOP: Workshop = {
  ...preset({ name: '', ...CLASSIC_RULES }),
  size: DEFAULT_SIZE,
  earlier: [],
  judgements: new Map(),
  problem: null,
  testGame: null,
  showsTestGame: false,
};

export function changeWorkshop(
  state: State,
  change: (workshop: Workshop) => Partial<Workshop>,
): State {
  const workshop = state.workshop ?? FIRST_WORKSHOP;
  return { ...state, workshop: { ...workshop, ...change(workshop) } };
}
