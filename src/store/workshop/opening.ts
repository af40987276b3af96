// The ways into the workshop: as it was left, on a stored set of rules, or on a link's.
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { parseRuleText } from '../../engine/cat-and-mouse/workshop/rule-file';
import type { NamedRuleSet, RuleProblem } from '../../engine/cat-and-mouse/workshop/rule-file';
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
import { arrive } from '../games/rows';
import type { Action } from '../state';
import { FIRST_WORKSHOP } from './change';
import { resumeSet, setSize, showProblem, showSet, SLOT } from './design';
import { listSets } from './keeping';
import { WORKSHOP, type Fields } from './place';
import type { OpenSet } from './state';
import { showTestGame } from './test-game';
import { restoreView, View } from './view';

/** The set that the workshop was left with, or else the latest, which a backup may have brought. */
async function lastSet(app: App): Promise<OpenSet | undefined> {
  const shown = readShown(app.services, SLOT);
  const set = parseContent('rules', shown?.text ?? '');
  if (shown && set?.kind === 'rules') return { set, item: shown.revision };
  const [latest] = await listSets(app);
  return latest && { set: latest.set, item: revisionOf(latest.row) };
}

/** Enters the workshop as it was left. */
async function resume(app: App): Promise<Action> {
  const { workshop } = app.store.getState();
  const isUntouched = (workshop ?? FIRST_WORKSHOP).item === FIRST_WORKSHOP.item;
  const last = isUntouched ? await lastSet(app) : undefined;
  return inOrder(
    enter(WORKSHOP, catAndMouse.id),
    last ? resumeSet(last) : nothing,
    workshop ? nothing : restoreView(readView(app.services, SLOT, View)),
  );
}

function showRow({ row, content }: FullRow): Action {
  return content?.kind === 'rules' ? showSet({ set: content, item: revisionOf(row) }) : nothing;
}

export async function openRules(app: App, full: FullRow): Promise<Action> {
  return inOrder(await resume(app), showRow(full));
}

/** Shows the rules that a link or a file holds as an item of their own, or says why not. */
export async function takeIn(app: App, read: Result<NamedRuleSet, RuleProblem>): Promise<Action> {
  return read.ok
    ? showRow(await arrive(app, { kind: 'rules', ...read.value }))
    : showProblem(read.error);
}

export async function openWorkshop(app: App, fields: Fields): Promise<Action> {
  const { rules, name, size: sizeText, view } = fields;
  const resumed = inOrder(await resume(app), showTestGame(view === 'board'));
  if (rules === undefined && sizeText === undefined) return resumed;
  const size = sizeText === undefined ? DEFAULT_SIZE : parseSize(sizeText);
  if (!size || !hasSize(catAndMouse, size)) {
    const problem = { code: 'badSize', text: sizeText?.slice(0, 20) } as const;
    return inOrder(resumed, showNotice({ kind: 'badLink', problem }));
  }
  const opened = rules === undefined ? nothing : await takeIn(app, parseRuleText(rules, name));
  return inOrder(resumed, setSize(size), opened);
}
