import { sameSetup, startsWith } from '../../engine/core/rules';
import { GAMES, lastPosition, outcomeOf } from '../../engine/games';
import {
  isComputer,
  PERSON,
  RANDOM,
  type Computer,
  type Options,
  type Player,
  type Players,
} from '../../engine/core/players';
import type { GameLink } from '../../engine/records/link';
import type { Game, Move, Setup, Side } from '../../engine/core/types';
import { idFromText, newRevision, revisionAfter } from '../../storage/item';
import { makeLink } from '../../engine/game-records';
import { showNotice } from '../actions';
import type { Action, Context } from '../state';
import {
  changeMatch,
  ended,
  replaceMatch,
  changeBoard,
  withoutGuide,
  withoutHint,
} from './changes';
import { clockAfterMove, newTurn, timeControlOf } from './clock';
import { endRun } from './stars';
import {
  afterMove,
  atPly,
  canStartAtRandom,
  createMatch,
  finishOf,
  friendOf,
  gameOf,
  hasComputer,
  hasContent,
  isLostOnTime,
  looksBack,
  matchOf,
  opponentIn,
  redoPly,
  seated,
  sideAgainstNext,
  usualStart,
  undoPly,
  userSide,
  type Clock,
  type Match,
} from './state';

function isSame<T>(a: T, b: T): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A legal move, by either player. */
export function playMove(move: Move): Action {
  return (state, context) => {
    const before = matchOf(state);
    if (before.awaitsOpening) return state;
    const opponent = opponentIn(before);
    const byOpponent = before.board.turn === opponent?.side;
    const played = afterMove(before, move);
    const byStandIn = byOpponent && opponent.player.kind === 'engine' && state.standIn[state.game];
    // Only the user's own move goes on from a save: the computer's reply comes by merely opening it.
    const startsAnother = before.item.saved ? !byOpponent : looksBack(before);
    const match = {
      ...played,
      item: startsAnother ? revisionAfter(before.item, context.newId) : before.item,
      // A save can be opened and finished many times, so that does not count toward a run of wins.
      ...(startsAnother && !before.isJustSaved && { replayed: true }),
      clock: clockAfterMove(before, context.now),
      replaced: opponent && !byOpponent ? played.replaced : undefined,
      seatedPly: byStandIn ? played.undoStack.length : played.seatedPly,
    };
    const takesOver = byOpponent && before.replaced;
    const moved = changeBoard(takesOver ? endRun(before)(state, context) : state, match, context);
    if (!match.finish) context.emit({ kind: 'moved' });
    // A quick player may pick up their piece, or ask for a hint, while the computer is still answering.
    const { selected, play } = state;
    if (byOpponent && !match.finish)
      return { ...moved, selected, play: { ...moved.play, hint: play.hint } };
    if (byOpponent) return ended(moved, context);
    return ended({ ...moved, play: { ...moved.play, previous: null } }, context);
  };
}

/** The moves that a match starts from, which are nobody's to undo. */
export function playOpening(moves: readonly Move[]): Action {
  return (state, context) => {
    const opened = moves.reduce(afterMove, matchOf(state));
    const given = { fixedPly: moves.length, givenPlies: moves.length };
    return changeBoard(state, { ...opened, ...given, awaitsOpening: false }, context);
  };
}

/** The clock after Undo or Redo. What is left of a game's time may be a second, so it waits for a move. */
function rewound(match: Match, bankMs: Clock['bankMs'], armed: boolean): Clock {
  return newTurn(bankMs, armed && timeControlOf(match)?.per !== 'game');
}

function goTo(match: Match, ply: number): Match {
  const moved = atPly(match, ply);
  const { bankMs = match.clock.bankMs } = moved.redoStack.at(-1) ?? {};
  return { ...moved, clock: rewound(match, bankMs, ply > match.fixedPly) };
}

/** The match, marked as one in which the user has gone back. */
function withMovesTakenBack(match: Match): Match {
  return { ...match, helped: true, ...(match.finish && { replayed: true }) };
}

export function goBackTo(ply: number): Action {
  return (state, context) =>
    changeBoard(state, goTo(withMovesTakenBack(matchOf(state)), ply), context);
}

export const undo: Action = (state, context) => {
  const match = withMovesTakenBack(matchOf(state));
  // After a loss on time it gives that turn back, and keeps the move before it.
  const ply = isLostOnTime(match) ? match.undoStack.length : undoPly(match);
  if (ply < 0) return state;
  const clock = rewound(match, match.clock.bankMs, true);
  return changeBoard(
    state,
    { ...goTo(match, ply), ...(isLostOnTime(match) && { clock }) },
    context,
  );
};

export const redo: Action = (state, context) => {
  const match = matchOf(state);
  if (match.redoStack.length === 0 || match.finish) return state;
  return changeBoard(withoutGuide(state), goTo(match, redoPly(match)), context);
};

export const nextHint: Action = (state, context) => {
  const hint = ({ none: 'idea', idea: 'move', move: 'none' } as const)[state.play.hint];
  const hinted = { ...state, objection: null, play: { ...state.play, hint } };
  const match = matchOf(state);
  return match.helped || !hasComputer(match)
    ? hinted
    : changeMatch(hinted, { ...match, helped: true }, context);
};

function optionsWith(options: Options, players: Players): Options {
  const computer = players.find(isComputer) ?? options.computer;
  return {
    ...options,
    computer,
    level: computer.kind === 'engine' ? computer.level : options.level,
  };
}

/** Each game with a friend has an id of its own. */
function afresh(players: Players, { newId }: Context): Players {
  const [first, second] = players.map((player) =>
    player.kind === 'friend' ? { ...player, gameId: newId() } : player,
  );
  return [first, second];
}

/** A new game with a friend comes with an invitation. */
function invitationTo(match: Match, { newSecret }: Context): Match['live'] {
  const id = friendOf(match);
  if (!id) return undefined;
  return { id, secret: newSecret(), seat: 'host', host: userSide(match), round: 0, score: [0, 0] };
}

/** Starts a match after the game's moves. */
export function startMatch(
  game: Game,
  players: Players,
  { practice = false, study }: Partial<Pick<Match, 'practice' | 'study'>> = {},
): Action {
  return (state, context) => {
    const before = state.play.matches[game.setup.game];
    const options = optionsWith(before.options, players);
    const match = createMatch(context.newId(), game, afresh(players, context), options);
    const fixedPly = practice ? game.moves.length : 0;
    const started = { ...match, practice, study, fixedPly, live: invitationTo(match, context) };
    const awaitsOpening = options.randomOpening && !game.moves[0] && canStartAtRandom(started);
    const isGivenUp = !before.finish && hasContent(before);
    const left = isGivenUp ? endRun(before)(state, context) : state;
    // A live game has no room for the offer to go back, so a notice says where the old one is.
    const notice =
      isGivenUp && friendOf(before) && started.live
        ? { kind: 'friendWaits' as const }
        : left.notice;
    return replaceMatch({ ...started, awaitsOpening })({ ...left, notice }, context);
  };
}

/** Shows exactly the link's position: the receiver has the side to move, so nobody adds a move. */
export function openLink(link: GameLink): Action {
  const { game, timedOut } = link;
  // The same link is the same item, however often it is opened.
  const item = newRevision(idFromText(makeLink(link)));
  return (state, context) => {
    const { players, options } = state.play.matches[game.setup.game];
    const byLink = friendOf({ players }) !== undefined;
    const opponent = players.find(isComputer) ?? (byLink ? options.computer : PERSON);
    const seats = seated(game.setup.game, lastPosition(game).turn, opponent);
    const match = createMatch(context.newId(), game, seats, options);
    const finish = finishOf(match, outcomeOf(game, timedOut));
    // Whoever played it, it was not the receiver.
    const told = finish && { ...finish, players: [PERSON, PERSON] as const };
    return replaceMatch({ ...match, item, finish: told })(state, context);
  };
}

/** Starts again with the same players, unless others are given. */
export function newGame(players?: Players): Action {
  return (state, context) => {
    const match = matchOf(state);
    const start = match.practice ? gameOf(atPly(match, match.fixedPly)) : usualStart(match);
    const started = startMatch(start, players ?? match.players, match.practice ? match : {});
    return started({ ...state, notice: null }, context);
  };
}

/** Starts a new game on another board or from another start, if one is given. */
export function changeSetup(change: Partial<Omit<Setup, 'game'>>): Action {
  return (state, context) => {
    const match = matchOf(state);
    const start = usualStart(match, change);
    if (sameSetup(start.setup, match.setup) && !match.practice) return state;
    return startMatch(start, match.players)(state, context);
  };
}

/** A change of the time in force starts the clocks anew; nothing else touches them. */
function withClockFor(before: Match, match: Match): Match {
  if (isSame(timeControlOf(before), timeControlOf(match))) return match;
  const forget = (steps: Match['undoStack']): Match['undoStack'] =>
    steps.map(({ before, move }) => ({ before, move }));
  const [undoStack, redoStack] = [forget(match.undoStack), forget(match.redoStack)];
  return { ...match, undoStack, redoStack, clock: newTurn(null, match.clock.armed) };
}

export function changeOptions(change: Partial<Options>): Action {
  return (state, context) => {
    const match = matchOf(state);
    const options = { ...match.options, ...change };
    return changeMatch(state, withClockFor(match, { ...match, options }), context);
  };
}

/** Another opponent takes over in mid-game. The user keeps their side, or takes the one to move. */
function replaceOpponent(opponent: Player): Action {
  return (state, context) => {
    const match = matchOf(state);
    const players = seated(state.game, userSide(match), opponent);
    if (isSame(players, match.players)) return state;
    const replaced = match.replaced ?? { players: match.players, seatedPly: match.seatedPly };
    const ply = match.undoStack.length + match.redoStack.length;
    const seatedPly = isSame(players, replaced.players) ? Math.min(ply, replaced.seatedPly) : ply;
    const options = optionsWith(match.options, players);
    const next = { ...match, players, seatedPly, replaced, options };
    return changeMatch({ ...state, stalled: false }, withClockFor(match, next), context);
  };
}

export const toggleRandom: Action = (state, context) => {
  const { computer, level } = matchOf(state).options;
  const other: Computer = computer.kind === 'random' ? { kind: 'engine', level } : RANDOM;
  return replaceOpponent(other)(state, context);
};

/** Goes on with the game where that makes sense, and otherwise starts a new one. */
export function chooseOpponent(opponent: Player): Action {
  return (state, context) => {
    const match = matchOf(state);
    const players = seated(state.game, sideAgainstNext(match), opponent);
    if (opponent.kind === 'friend')
      return { ...startMatch(usualStart(match), players)(state, context), dialog: 'invite' };
    if (!friendOf(match) && !match.live && !match.finish && hasContent(match))
      return replaceOpponent(opponent)(state, context);
    return newGame(players)(state, context);
  };
}

export const playComputer: Action = (state, context) =>
  chooseOpponent(matchOf(state).options.computer)(state, context);

/** It starts a new game: in mid-game the opponent would play the user's move. */
export function chooseSide(side: Side): Action {
  return (state, context) => {
    const match = matchOf(state);
    if (side === userSide(match)) return state;
    return newGame(seated(state.game, side, opponentIn(match)?.player ?? PERSON))(state, context);
  };
}

/** Stops the solving of a large board. The computer falls back on the level that needs none. */
export const cancelSolving: Action = (state, context) => {
  const match = matchOf(state);
  if (match.finish || match.board.turn === userSide(match)) return withoutHint(withoutGuide(state));
  const level = GAMES[state.game].defaultLevel;
  const told = showNotice({ kind: 'solvingCancelled' })(state, context);
  return replaceOpponent({ kind: 'engine', level })(told, context);
};

/** From now on the friend may have seen the moves, so they cannot be undone. */
export function markSent({ game, friend }: GameLink): Action {
  return (state, context) => {
    const match = state.play.matches[game.setup.game];
    // The share sheet may have stayed open while the game went on.
    if (friendOf(match) !== friend || !startsWith(gameOf(match).moves, game.moves)) return state;
    return changeMatch(
      state,
      { ...match, fixedPly: Math.max(match.fixedPly, game.moves.length) },
      context,
    );
  };
}
