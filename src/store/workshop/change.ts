import { CLASSIC_RULES } from '../../engine/cat-and-mouse/workshop/presets';
import type { NamedDesign } from '../../engine/cat-and-mouse/workshop/design';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { idFromContent } from '../../storage/contents';
import { newRevision } from '../../storage/item';
import type { State } from '../state';
import type { OpenSet, Workshop } from './state';

/** A set that is only looked at until the user changes it. */
export function preset(set: NamedDesign): OpenSet {
  return { set, item: newRevision(idFromContent({ kind: 'rules', ...set })) };
}

export const FIRST_CARDS: OpenSet = preset({ name: '', ...CLASSIC_RULES });
/** The page replaces this by the starter, whose comments are in the user's language. */
export const NO_SCRIPT: OpenSet = preset({ name: '', code: '' });

export const FIRST_WORKSHOP: Workshop = {
  ...FIRST_CARDS,
  behind: NO_SCRIPT,
  ran: null,
  traces: new Map(),
  logged: null,
  previous: undefined,
  classList: null,
  showsClass: false,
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
