import { isScript } from '../../engine/cat-and-mouse/workshop/design';
import { makeRuleText } from '../../engine/cat-and-mouse/workshop/rule-file';
import { makeScriptText } from '../../engine/cat-and-mouse/workshop/script-link';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { DEFAULT_SIZE, makeSize, sameSize } from '../../engine/core/notation';
import type { Link } from '../../engine/records/link';
import type { Move, Position } from '../../engine/core/types';
import { nothing } from '../actions';
import { outcomeAt } from '../board/input';
import type { Action, Place, State, Task } from '../state';
import type { Step } from '../board/scene';
import { catsMoveAt, explainedPosition, playMove, replayOn, traceAt } from './test-game';
import { FIRST_CARDS, FIRST_WORKSHOP, NO_SCRIPT } from './change';
import { markingTasks } from './class-list';
import { resumeSet, saveSet, SLOTS } from './design';
import { judging, tracing } from './judging';
import { logChoice } from './slips';
import { viewOf } from './view';
import { revisionOf } from '../../storage/item';
import { judgedDesign, judgementOf, tabOf, type TestGame, type Workshop } from './state';

/** The time between two moves. The way to a slip is long, and only its end matters. */
const PAUSE_MS = { game: 450, escape: 450, slip: 250 } as const;

export type Fields = Extract<Link, { kind: 'workshop' }>['fields'];

function workshopLink(fields: Fields): Link {
  return { kind: 'workshop', id: catAndMouse.id, fields };
}

export function shareLink({ size, set }: Workshop): Link {
  return workshopLink({
    name: set.name,
    size: sameSize(size, DEFAULT_SIZE) ? undefined : makeSize(size),
    // Last, since a chat may cut the punctuation off a name; and never empty, which is left out.
    ...(isScript(set) ? { code: makeScriptText(set.code) } : { rules: makeRuleText(set) || '-' }),
  });
}

function afterPause({ key, kind, ply, moves }: TestGame, action: Action): Task {
  return {
    key: `testGame ${key} ${ply} ${moves[ply - 1]?.to}`,
    run: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS[kind], action)),
  };
}

function testGameTask(workshop: Workshop, testGame: TestGame): Task[] {
  if (testGame.running) return [afterPause(testGame, replayOn)];
  const position = testGame.positions[testGame.ply];
  const isCatsTurn =
    testGame.kind === 'game' && position.turn === 'cats' && !outcomeAt(position, catAndMouse.id);
  const move = isCatsTurn && catsMoveAt(workshop, position);
  return move ? [afterPause(testGame, playMove(move))] : [];
}

function tasks({ workshop }: State): Task[] {
  if (!workshop) return [];
  const { size, classList, showsClass } = workshop;
  if (showsClass) return classList ? markingTasks(classList) : [];
  const design = judgedDesign(workshop);
  if (!design) return [];
  const testGame = workshop.showsTestGame ? workshop.testGame : null;
  const wanted = testGame ? testGameTask(workshop, testGame) : [];
  if (!judgementOf(workshop)) wanted.push(judging(size, design));
  if (!isScript(design)) return wanted;
  const traced = testGame ? explainedPosition(testGame) : logChoice(workshop)?.position;
  if (traced && !traceAt(workshop, traced)) wanted.push(tracing(design.code, traced));
  return wanted;
}

/** A scene's fields must keep their identity. */
const stepsInto = new WeakMap<Position, Step>();

function stepInto(position: Position, before: Position, move: Move): Step {
  const step = stepsInto.get(position) ?? { before, move };
  stepsInto.set(position, step);
  return step;
}

export const WORKSHOP: Place = {
  name: 'workshop',
  scene({ workshop }) {
    if (!workshop?.testGame || !workshop.showsTestGame) return null;
    const { key, moves, positions, ply } = workshop.testGame;
    const position = positions[ply];
    return {
      key,
      position,
      last: ply > 0 ? stepInto(position, positions[ply - 1], moves[ply - 1]) : null,
      outcome: outcomeAt(position, catAndMouse.id),
      away: 'cats',
      flipped: false,
      splitKeys: false,
    };
  },
  move: playMove,
  tasks,
  // The board has an address of its own, so that Back leads from it to the cards.
  address: ({ workshop = FIRST_WORKSHOP }) =>
    workshopLink({
      tab: tabOf(workshop) === 'cards' ? undefined : tabOf(workshop),
      view: workshop.showsTestGame ? 'board' : undefined,
    }),
  snapshot: () => null,
  item: ({ workshop = FIRST_WORKSHOP }) => ({
    revision: workshop.item,
    catchUp: ({ row, content }) =>
      content?.kind === 'rules' ? resumeSet({ set: content, item: revisionOf(row) }) : nothing,
    save: saveSet,
    close: resumeSet(isScript(workshop.set) ? NO_SCRIPT : FIRST_CARDS),
  }),
  view: ({ workshop = FIRST_WORKSHOP }) => ({ slot: SLOTS.cards, fields: viewOf(workshop) }),
};
