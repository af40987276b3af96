import { opponentOf, sameSetup } from '../../engine/core/rules';
import { GAMES, usualSetup } from '../../engine/games';
import {
  isComputer,
  PERSON,
  type Finish,
  type Live,
  type Options,
  type Player,
  type Players,
} from '../../engine/core/players';
import type { GameLink } from '../../engine/records/link';
import type { Game, GameId, Move, Position, Setup, Side } from '../../engine/core/types';
import { friendItemId, isStored, newRevision, type Revision } from '../../storage/item';
import type { Step } from '../board/scene';

/** A game in Play. */
export interface Match {
  readonly board: Position;
  readonly undoStack: readonly TimedStep[];
  readonly redoStack: readonly TimedStep[];
  readonly players: Players;
  readonly clock: Clock;
  readonly finish: Finish | null;
  /** Changes when another game comes on the board, and lasts only as long as the page. */
  readonly id: string;
  readonly item: Revision;
  /** The id of the analysis that it was started from. Its moves join that as a variation. */
  readonly study?: string;
  /** Set in a game from an invitation. A snapshot leaves it out, since it holds the secret. */
  readonly live?: Live;
  /** Another tab made its last change, and is given time to make the computer's reply. */
  readonly follows?: boolean;
  readonly setup: Setup;
  readonly options: Options;
  /** The players have made the moves from this ply on; earlier ones were someone else's. */
  readonly seatedPly: number;
  /** So many first moves came with the match, from a link, a study or a random opening. */
  readonly givenPlies: number;
  /** Who was replaced, as long as the newcomer has not moved: switching back costs no star. */
  readonly replaced?: Pick<Match, 'players' | 'seatedPly'>;
  /** The moves before this ply cannot be undone: they were given, or a friend has seen them. */
  readonly fixedPly: number;
  /** New game returns to the position at `fixedPly`. */
  readonly practice: boolean;
  /** The user has pressed Undo, Hint or Show me. */
  readonly helped?: boolean;
  /** It goes on from a save or from before its end, so its ending does not count in a run of wins. */
  readonly replayed?: boolean;
  /** Whether it is a save that has stayed on the board, rather than one that was opened again. */
  readonly isJustSaved?: boolean;
  /** Its random opening is still being fetched. */
  readonly awaitsOpening?: boolean;
  readonly tags: Readonly<Record<string, string>>;
}

export interface PlayState {
  readonly matches: Readonly<Record<GameId, Match>>;
  /** The unfinished match that the current one has just replaced. */
  readonly previous: Match | null;
  /** A hint comes in steps. */
  readonly hint: 'none' | 'idea' | 'move';
  /** The stars that were new when a match ended in this `finish`. */
  readonly earned?: { readonly finish: Finish; readonly stars: readonly Star[] };
  readonly guide?: Guide;
}

/** The stars for beating an opponent: at all, without help, and in par or three times running. */
export const STARS = ['win', 'alone', 'master'] as const;
export type Star = (typeof STARS)[number];

/** Show me is on. See `guide.ts`. */
export interface Guide {
  /** The id of the match. */
  readonly match: string;
  /** The position and the opponent that `line` was found for. */
  readonly question?: string;
  /** The way to a win, or null if there is none. */
  readonly line?: readonly Move[] | null;
}

/** It is read from timestamps, so it stays right in a background tab. */
export interface Clock {
  /** With a time for the whole game: what each side had when this turn began. Null is all of it. */
  readonly bankMs: readonly [number, number] | null;
  /** Of this turn, up to when the clock last stopped. */
  readonly usedMs: number;
  readonly runningSince: number | null;
  /** False until a move has been made, also after a reload. */
  readonly armed: boolean;
}

export interface TimedStep extends Step {
  /** What Undo sets the clocks back to. Unknown for moves under another time control. */
  readonly bankMs?: Clock['bankMs'];
}

/** The player who is not at this screen. */
interface Opponent {
  readonly side: Side;
  readonly player: Player;
}

export function matchOf(state: { play: PlayState; game: GameId }): Match {
  return state.play.matches[state.game];
}

export function gameOf({ setup, undoStack }: Match): Game {
  return { setup, moves: undoStack.map((step) => step.move) };
}

export function opponentIn({ setup, players }: Pick<Match, 'setup' | 'players'>): Opponent | null {
  const seat = players.findIndex(({ kind }) => kind !== 'person');
  return seat < 0 ? null : { side: GAMES[setup.game].sides[seat], player: players[seat] };
}

/** The user's side. Between two people, that is the side to move. */
export function userSide(match: Match): Side {
  const opponent = opponentIn(match);
  return opponent ? opponentOf(GAMES[match.setup.game], opponent.side) : match.board.turn;
}

/** The side that the user has against the next opponent: their own, or between two the first. */
export function sideAgainstNext(match: Match): Side {
  const goesOn = match.practice || (!match.finish && hasContent(match));
  return opponentIn(match) || goesOn ? userSide(match) : usualStart(match).setup.first;
}

/** Whether a game begins at a start that the rules allow, and not in a position that was set up. */
export function isFromStart(setup: Setup): boolean {
  return (
    !setup.cells || !!GAMES[setup.game].starts?.(setup.size).some((one) => sameSetup(one, setup))
  );
}

/** The start of the next game. Whose turn it was in a given position is no choice of who starts. */
export function usualStart({ setup }: Match, change?: Partial<Setup>): Game {
  const { game, size, cells } = setup;
  const staysAsItIs = !cells || (isFromStart(setup) && !change?.size);
  return { setup: { ...(staysAsItIs ? setup : usualSetup(game, size)), ...change }, moves: [] };
}

/** The two players. A level that cannot play the other side gives way to the usual one. */
export function seated(game: GameId, user: Side, chosen: Player): Players {
  const rules = GAMES[game];
  const fits =
    chosen.kind !== 'engine' || rules.ladder(opponentOf(rules, user)).includes(chosen.level);
  const opponent = fits ? chosen : { ...chosen, level: rules.defaultLevel };
  return rules.sides[0] === user ? [PERSON, opponent] : [opponent, PERSON];
}

export function hasComputer({ players }: Match): boolean {
  return players.some(isComputer);
}

export function canStartAtRandom(match: Match): boolean {
  const { game } = match.setup;
  const isUsual = sameSetup(match.setup, usualSetup(game)) && !match.practice && !friendOf(match);
  return isUsual && GAMES[game].randomOpening !== undefined;
}

export function friendOf({ players }: Pick<Match, 'players'>): string | undefined {
  return players.find((player) => player.kind === 'friend')?.gameId;
}

/** The link that the user sends, once there is something to send. */
export function linkToSend(match: Match): GameLink | null {
  const friend = friendOf(match);
  const friendsSide = opponentIn(match)?.side;
  const isDue = match.finish
    ? match.undoStack.at(-1)?.before.turn !== friendsSide
    : match.board.turn === friendsSide;
  if (!friend || !isDue) return null;
  return {
    kind: 'game',
    place: 'play',
    game: gameOf(match),
    friend,
    plies: match.undoStack.length,
  };
}

/** Whether a game by link has a move that the friend cannot have seen. */
export function hasUnsentMove(match: Match): boolean {
  return linkToSend(match) !== null && match.fixedPly < match.undoStack.length;
}

/** Whether there is anything in it to lose. The computer's first move alone is nothing. */
export function hasContent(match: Match): boolean {
  const { undoStack, redoStack, setup, fixedPly, practice } = match;
  const steps = [...undoStack, ...redoStack];
  if (friendOf(match) ?? match.live) return steps.length > 0 || isStored(match.item);
  const away = opponentIn(match)?.side;
  const played = steps.slice(fixedPly).some((step) => step.before.turn !== away);
  return played || (!isFromStart(setup) && !practice);
}

/** Whether it is an invitation that nobody else can have yet. */
export function isUnsentInvitation({ live, item }: Match): boolean {
  return live !== undefined && !isStored(item);
}

/** The ply before the user's last move, or -1 if that cannot be taken back. */
export function undoPly(match: Match): number {
  const away = opponentIn(match)?.side;
  const ply = match.undoStack.findLastIndex((step) => step.before.turn !== away);
  return ply < match.fixedPly ? -1 : ply;
}

/** The ply after the next undone move and the opponent's replies to it. */
export function redoPly(match: Match): number {
  const { undoStack, redoStack } = match;
  const away = opponentIn(match)?.side ?? null;
  let count = Math.min(1, redoStack.length);
  while (redoStack[redoStack.length - 1 - count]?.before.turn === away) count++;
  return undoStack.length + count;
}

export function isLostOnTime({ finish }: Match): boolean {
  return finish?.outcome.ending === 'time';
}

export function canUndo(match: Match): boolean {
  return isLostOnTime(match) || undoPly(match) >= 0;
}

/** Whether the other side had to pass after the last move. */
export function followsPass({ board, undoStack }: Match): boolean {
  return undoStack.at(-1)?.before.turn === board.turn;
}

/** The record of a match that ends now. */
export function finishOf(match: Match, outcome: Finish['outcome'] | null): Finish | null {
  if (!outcome) return null;
  return { outcome, players: match.players, whole: isWhole(match) };
}

/** Whether the present opponent has made all its side's moves, from a usual start. */
export function isWhole(match: Match): boolean {
  const away = opponentIn(match)?.side;
  const others = match.undoStack.slice(0, match.seatedPly);
  return isFromStart(match.setup) && !others.some((step) => step.before.turn === away);
}

/** Moves steps between the two stacks until `ply` moves have been played. */
export function atPly(match: Match, ply: number): Match {
  const rules = GAMES[match.setup.game];
  const steps = [...match.undoStack, ...match.redoStack.toReversed()];
  const last = steps[ply - 1];
  const board = steps[ply]?.before ?? (last ? rules.play(last.before, last.move) : match.board);
  const moved = {
    ...match,
    board,
    undoStack: steps.slice(0, ply),
    redoStack: steps.slice(ply).reverse(),
  };
  return { ...moved, finish: finishOf(moved, rules.outcome(board)) };
}

/** Whether moves of a finished game have been undone. That game stays stored as it ended. */
export function looksBack(match: Match): boolean {
  const { undoStack, redoStack } = match;
  if (redoStack.length === 0 || friendOf(match)) return false;
  return atPly(match, undoStack.length + redoStack.length).finish !== null;
}

/** The match after a legal move. The clock is not its concern. */
export function afterMove(match: Match, move: Move): Match {
  const ply = match.undoStack.length;
  const step = { before: match.board, move, bankMs: match.clock.bankMs };
  const seatedPly = Math.min(match.seatedPly, ply);
  const givenPlies = Math.min(match.givenPlies, ply);
  return atPly({ ...match, redoStack: [step], seatedPly, givenPlies }, ply + 1);
}

export function createMatch(id: string, game: Game, players: Players, options: Options): Match {
  const { setup, moves } = game;
  const friend = friendOf({ players });
  const start: Match = {
    board: GAMES[setup.game].start(setup),
    undoStack: [],
    redoStack: [],
    clock: { bankMs: null, usedMs: 0, runningSince: null, armed: false },
    finish: null,
    players,
    id,
    item: newRevision(friend ? friendItemId(setup.game, friend) : id),
    setup,
    options,
    seatedPly: 0,
    givenPlies: 0,
    fixedPly: 0,
    practice: false,
    tags: {},
  };
  const plies = moves.length;
  return atPly({ ...moves.reduce(afterMove, start), seatedPly: plies, givenPlies: plies }, plies);
}

export function usualMatch(id: string, game: GameId): Match {
  const { usualPlayers, usualOptions } = GAMES[game];
  return createMatch(id, { setup: usualSetup(game), moves: [] }, usualPlayers, usualOptions);
}
