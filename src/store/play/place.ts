import { GAMES } from '../../engine/games';
import { isComputer, type Computer } from '../../engine/core/players';
import { pick } from '../../engine/core/random';
import type { GameId, Move } from '../../engine/core/types';
import { enter, inOrder, nothing } from '../actions';
import type { Action, OpenItem, Place, State, Task, TaskTools } from '../state';
import { HINT_EFFORT, positionKey, analysisTasks } from '../board/values';
import { revisionAfter, revisionOf } from '../../storage/item';
import { playMove, playOpening, startMatch } from './actions';
import { openMatch, showMatch, storeMatch } from './changes';
import { timeControlOf, timeLeft } from './clock';
import { guideTasks } from './guide';
import { rungOf } from './ladder';
import { matchFrom, snapshotOf } from './saved-match';
import {
  followsPass,
  friendOf,
  looksBack,
  matchOf,
  opponentIn,
  seated,
  userSide,
  usualStart,
  type Match,
} from './state';

/** Long enough to see one's own discs flip, and to read that one had to pass. */
const FLIP_PAUSE_MS = 700;
const PASS_PAUSE_MS = 1800;
/** Two tabs with the same game would each pick a reply, so the tab that follows waits. */
const FOLLOWING_PAUSE_MS = 8000;
/** With a clock for the whole game, the computer spends at most this share of it on a move. */
const TIME_SHARE = 1 / 20;

async function choose(
  match: Match,
  computer: Computer,
  tools: TaskTools,
  timeMs?: number,
): Promise<Move> {
  const { board: position, setup } = match;
  if (computer.kind === 'random') return pick(GAMES[setup.game].legalMoves(position), tools.random);
  const seed = Math.floor(tools.random() * 2 ** 32);
  const { choice } = await tools.ask(
    { kind: 'choose', game: setup.game, position, level: computer.level, seed, timeMs },
    (progress) => (state) => (progress.kind === 'solving' ? { ...state, progress } : state),
  );
  return choice.move;
}

function reply(match: Match, computer: Computer): Task {
  const rules = GAMES[match.setup.game];
  const timed = timeControlOf(match)?.per === 'game';
  const timeMs = timed ? TIME_SHARE * timeLeft(match, match.board.turn, 0) : undefined;
  const pauseMs = followsPass(match) ? PASS_PAUSE_MS : rules.placesPieces ? FLIP_PAUSE_MS : 0;

  async function run(tools: TaskTools): Promise<Action> {
    if (match.follows) await new Promise((resolve) => setTimeout(resolve, FOLLOWING_PAUSE_MS));
    // Even a pause of nothing lets the user's own move be drawn first.
    const paced = new Promise((resolve) =>
      setTimeout(resolve, Math.min(pauseMs, timeMs ?? Infinity)),
    );
    const move = await choose(match, computer, tools, timeMs);
    if (rules.refusal(match.board, move)) throw new Error('The engine chose an illegal move.');
    await paced;
    // Its time may have run out at the very moment that it answers.
    return (state, context) => (matchOf(state).finish ? state : playMove(move)(state, context));
  }
  return { key: `reply ${match.id} ${rungOf(computer)} ${positionKey(match.board)}`, run };
}

function tasks(state: State): Task[] {
  const match = matchOf(state);
  const opponent = opponentIn(match);
  const { randomOpening } = GAMES[state.game];
  const guiding = guideTasks(state);
  if (match.finish || guiding.length > 0) return guiding;
  if (match.awaitsOpening && randomOpening)
    return [
      {
        key: match.id,
        run: ({ load, random }) => load(() => randomOpening(random)).then(playOpening),
      },
    ];
  if (match.board.turn !== opponent?.side)
    return state.play.hint === 'none'
      ? []
      : analysisTasks(state, state.game, match.board, HINT_EFFORT);
  // The computer waits while the user is still choosing who it is, and on what board.
  const choosing = state.dialog === 'options' || state.dialog === 'opponent';
  return isComputer(opponent.player) && !choosing ? [reply(match, opponent.player)] : [];
}

/** Takes the match off the board. The next one invites nobody. */
export function closeMatch(game: GameId): Action {
  return (state, context) => {
    const match = state.play.matches[game];
    const players = friendOf(match)
      ? seated(game, userSide(match), match.options.computer)
      : match.players;
    const next = startMatch(usualStart(match), players)(state, context);
    const { previous } = next.play;
    return previous?.setup.game === game
      ? { ...next, play: { ...next.play, previous: null } }
      : next;
  };
}

/** The item on a game's board, whether or not that is in view. */
export function matchItem(state: State, game = state.game): OpenItem {
  const match = state.play.matches[game];
  return {
    revision: match.item,
    catchUp: ({ row, content }) =>
      content?.kind === 'match'
        ? openMatch({ ...matchFrom(match.id, revisionOf(row), content), follows: true })
        : nothing,
    save(now, context) {
      const own = now.play.matches[game];
      const item = looksBack(own) ? revisionAfter(own.item, context.newId) : own.item;
      return showMatch(now, storeMatch({ ...own, item }, context, context.date, true), context);
    },
    close: closeMatch(game),
  };
}

export const PLAY: Place = {
  name: 'play',
  scene(state) {
    const match = matchOf(state);
    const away = opponentIn(match)?.side ?? null;
    return {
      key: match.id,
      position: match.board,
      last: match.undoStack.at(-1) ?? null,
      outcome: match.finish?.outcome ?? null,
      away,
      flipped: match.options.flipped,
      splitKeys: state.settings.splitKeys && away === null && !match.live,
      frozen: match.live?.seat === 'watcher',
    };
  },
  move: playMove,
  tasks,
  address: ({ game }) => ({ kind: 'resume', place: 'play', id: game }),
  snapshot: (state, now) => snapshotOf(matchOf(state), now),
  item: matchItem,
};

export function inPlay(game: GameId, action: Action = nothing): Action {
  return inOrder(enter(PLAY, game), action);
}
