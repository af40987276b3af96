import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import { makeRuleText } from '../../engine/cat-and-mouse/workshop/rule-file';
import type { RuleSet } from '../../engine/cat-and-mouse/workshop/rule-set';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { DEFAULT_SIZE, makeSize, sameSize } from '../../engine/core/notation';
import type { Link } from '../../engine/records/link';
import type { Move, Position, Size } from '../../engine/core/types';
import { nothing } from '../actions';
import { outcomeAt } from '../board/input';
import type { Action, Place, State, Task } from '../state';
import type { Step } from '../board/scene';
import { playMove, replayOn, scoresAt } from './test-game';
import { FIRST_WORKSHOP } from './change';
import { judged, resumeSet, saveSet, SLOT } from './design';
import { viewOf } from './view';
import { revisionOf } from '../../storage/item';
import { keyOf, type TestGame, type Workshop } from './state';

const PAUSE_MS = 450;

export type Fields = Extract<Link, { kind: 'workshop' }>['fields'];

function workshopLink(fields: Fields): Link {
  return { kind: 'workshop', id: catAndMouse.id, fields };
}

export function shareLink({ size, set }: Workshop): Link {
  return workshopLink({
    name: set.name,
    size: sameSize(size, DEFAULT_SIZE) ? undefined : makeSize(size),
    // Last, since a chat may cut the punctuation off a name; and never empty, which is left out.
    rules: makeRuleText(set) || '-',
  });
}

function judging(size: Size, set: RuleSet): Task {
  // Up to 8x8 a bar would only flicker.
  const showsProgress = size.rows > DEFAULT_SIZE.rows || size.columns > DEFAULT_SIZE.columns;
  const key = keyOf(size, set);
  return {
    key: `judge ${key}`,
    async run({ ask }) {
      const { verdict } = await ask({ kind: 'judge', size, set }, (progress) =>
        showsProgress && progress.kind === 'solving'
          ? (state) => ({ ...state, progress })
          : nothing,
      );
      return judged(key, verdict);
    },
  };
}

function afterPause({ key, ply, moves }: TestGame, action: Action): Task {
  return {
    key: `testGame ${key} ${ply} ${moves[ply - 1]?.to}`,
    run: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS, action)),
  };
}

function tasks({ workshop }: State): Task[] {
  if (!workshop) return [];
  const { size, set, judgements, testGame, showsTestGame } = workshop;
  const wanted: Task[] = [];
  const ours = ourRules(DEFAULT_SIZE.columns);
  if (!judgements.has(keyOf(size, set))) wanted.push(judging(size, set));
  else if (sameSize(size, DEFAULT_SIZE) && !judgements.has(keyOf(size, ours)))
    wanted.push(judging(size, ours));

  if (!testGame || !showsTestGame) return wanted;
  const position = testGame.positions[testGame.ply];
  if (testGame.running) wanted.push(afterPause(testGame, replayOn));
  else if (
    testGame.kind === 'game' &&
    position.turn === 'cats' &&
    !outcomeAt(position, catAndMouse.id)
  )
    wanted.push(afterPause(testGame, playMove(scoresAt(workshop, position)[0].move)));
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
  address: ({ workshop }) => workshopLink({ view: workshop?.showsTestGame ? 'board' : undefined }),
  snapshot: () => null,
  item: ({ workshop = FIRST_WORKSHOP }) => ({
    revision: workshop.item,
    catchUp: ({ row, content }) =>
      content?.kind === 'rules' ? resumeSet({ set: content, item: revisionOf(row) }) : nothing,
    save: saveSet,
    close: resumeSet({ set: FIRST_WORKSHOP.set, item: FIRST_WORKSHOP.item }),
  }),
  view: ({ workshop = FIRST_WORKSHOP }) => ({ slot: SLOT, fields: viewOf(workshop) }),
};
