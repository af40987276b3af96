// The ways into the workshop: as it was left, on stored cards or a stored script, or on a link's.
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { isScript, type NamedDesign } from '../../engine/cat-and-mouse/workshop/design';
import { parseRuleText } from '../../engine/cat-and-mouse/workshop/rule-file';
import type { RuleProblem } from '../../engine/cat-and-mouse/workshop/rule-file';
import { parseScriptText } from '../../engine/cat-and-mouse/workshop/script-link';
import { DEFAULT_SIZE, parseSize } from '../../engine/core/notation';
import type { Result } from '../../engine/core/result';
import { hasSize } from '../../engine/core/rules';
import { parseContent } from '../../storage/contents';
import { revisionOf } from '../../storage/item';
import type { FullRow } from '../../storage/rows';
import { readShown } from '../../storage/schema';
import { enter, inOrder, nothing, showNotice } from '../actions';
import type { App } from '../app';
import { readView } from '../games/restore';
import { arrive } from '../games/stored-items';
import type { Action } from '../state';
import { FIRST_CARDS, NO_SCRIPT } from './change';
import { resumeSet, setSize, showProblem, showSet, showTab, SLOTS } from './design';
import { listSets } from './keeping';
import { WORKSHOP, type Fields } from './place';
import { TABS, type OpenSet, type Tab } from './state';
import { showTestGame } from './test-game';
import { restoreView, View } from './view';

/**
 * Brings back the set of one kind that the workshop was left with, or else the latest, which a
 * backup may have brought. `first` is what a first visit shows of that kind.
 */
async function resumeKind(app: App, first: OpenSet, slot: string): Promise<Action> {
  const { workshop } = app.store.getState();
  if (workshop && workshop.item !== first.item && workshop.behind.item !== first.item)
    return nothing;
  const shown = readShown(app.services, slot);
  const set = parseContent('rules', shown?.text ?? '');
  if (shown && set?.kind === 'rules') return resumeSet({ set, item: shown.revision });
  const latest = (await listSets(app)).find((one) => isScript(one.set) === isScript(first.set));
  return latest ? resumeSet({ set: latest.set, item: revisionOf(latest.row) }) : nothing;
}

/** Enters the workshop as it was left. */
async function resume(app: App, tab: Tab): Promise<Action> {
  const { workshop } = app.store.getState();
  return inOrder(
    enter(WORKSHOP, catAndMouse.id),
    await resumeKind(app, NO_SCRIPT, SLOTS.script),
    await resumeKind(app, FIRST_CARDS, SLOTS.cards),
    showTab(tab),
    workshop ? nothing : restoreView(readView(app.services, SLOTS.cards, View)),
  );
}

function showRow({ row, content }: FullRow): Action {
  return content?.kind === 'rules' ? showSet({ set: content, item: revisionOf(row) }) : nothing;
}

export async function openRules(app: App, full: FullRow): Promise<Action> {
  return inOrder(await resume(app, 'cards'), showRow(full));
}

/** Shows what a link or a file holds as an item of its own, or says why not. */
export async function takeIn(app: App, read: Result<NamedDesign, RuleProblem>): Promise<Action> {
  return read.ok
    ? showRow(await arrive(app, { kind: 'rules', ...read.value }))
    : showProblem(read.error);
}

export async function openWorkshop(app: App, fields: Fields): Promise<Action> {
  const { rules, code, name, size: sizeText, view } = fields;
  const tab = TABS.find((one) => one === fields.tab) ?? 'cards';
  const resumed = inOrder(await resume(app, tab), showTestGame(view === 'board'));
  if ((rules ?? code ?? sizeText) === undefined) return resumed;
  const size = sizeText === undefined ? DEFAULT_SIZE : parseSize(sizeText);
  if (!size || !hasSize(catAndMouse, size)) {
    const problem = { code: 'badSize', text: sizeText?.slice(0, 20) } as const;
    return inOrder(resumed, showNotice({ kind: 'badLink', problem }));
  }
  const read =
    code === undefined
      ? rules !== undefined && parseRuleText(rules, name)
      : parseScriptText(code, name);
  const opened = read ? await takeIn(app, read) : nothing;
  return inOrder(resumed, setSize(size), opened);
}
