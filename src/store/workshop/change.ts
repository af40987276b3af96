import { CLASSIC_RULES } from '../../engine/cat-and-mouse/workshop/presets';
import { parseRuleFile } from '../../engine/cat-and-mouse/workshop/rule-file';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import type { State } from '../state';
import type { Workshop } from './state';

function firstWorkshop({ settings }: State): Workshop {
  const draft = parseRuleFile(settings.draftRules);
  return {
    size: DEFAULT_SIZE,
    set: draft.ok ? draft.value : { name: '', ...CLASSIC_RULES },
    earlier: [],
    judgements: new Map(),
    problem: null,
    testGame: null,
    showsTestGame: false,
  };
}

export function changeWorkshop(
  state: State,
  change: (workshop: Workshop) => Partial<Workshop>,
): State {
  const workshop = state.workshop ?? firstWorkshop(state);
  return { ...state, workshop: { ...workshop, ...change(workshop) } };
}
