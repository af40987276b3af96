// Each claim is checked again here, from the rules alone and without the explainers' means.
import { describe, expect, it } from 'vitest';
import { opponentOf } from '../core/rules';
import { GAMES, usualSetup } from '../games';
import { columnOf, parseMove, parseSize, rowOf, sameMove } from '../core/notation';
import { pick, seededRandom } from '../core/random';
import { FAULTS, MERITS, type Mark, type Reason } from './reasons';
import {
  countPieces,
  type GameId,
  type Move,
  type Position,
  type Side,
  type Square,
} from '../core/types';

interface Case {
  before: Position;
  after: Position;
  move: Move;
  marks: readonly Mark[];
  /** The same for each other legal move. */
  others: Case[];
}
type Claims = Partial<Record<Reason, (played: Case) => boolean>>;

const row = (at: Position, square: Square) => rowOf(at.size, square);
const column = (at: Position, square: Square) => columnOf(at.size, square);
const squaresOf = (at: Position, cell: Side | null) =>
  [...at.cells.keys()].filter((square) => at.cells[square] === cell);
const apart = (at: Position, a: Square, b: Square) =>
  Math.max(Math.abs(row(at, a) - row(at, b)), Math.abs(column(at, a) - column(at, b)));
const avoidable = (holds: (played: Case) => boolean) => (played: Case) =>
  holds(played) && !played.others.every(holds);
const markedSquares = ({ marks }: Case) =>
  marks.flatMap((mark) => ('square' in mark ? mark.square : []));

const chase = GAMES['cat-and-mouse'];
const next = (at: Position) => chase.legalMoves(at).map((move) => chase.play(at, move));
const mouseOf = (at: Position) => at.cells.indexOf('mouse');
const catRows = (at: Position) => squaresOf(at, 'cats').map((cat) => row(at, cat));

/** Lets the mouse move again and again, until no cat is above it. */
function stepsOut(at: Position): number {
  const rear = Math.min(...catRows(at));
  const reached = new Map([[mouseOf(at), { at, steps: 0 }]]);
  for (const [square, here] of reached) {
    if (row(at, square) <= rear) return here.steps;
    for (const then of next({ ...here.at, turn: 'mouse' })) {
      if (!reached.has(mouseOf(then)))
        reached.set(mouseOf(then), { at: then, steps: here.steps + 1 });
    }
  }
  return Infinity;
}
const closed = (at: Position) => stepsOut(at) === Infinity;
const closable = (at: Position) => next(at).some(closed);
const trapped = (at: Position) => chase.outcome(at)?.ending === 'mouseTrapped';
const trappable = (at: Position) => next(at).some(trapped);
const rise = ({ before, move }: Case) => row(before, move.from!) - row(before, move.to);
const inLanes = (at: Position) =>
  new Set(squaresOf(at, 'cats').map((cat) => column(at, cat) >> 1)).size === at.size.columns / 2;
const approach = ({ before, move }: Case, target: number) =>
  Math.abs(column(before, move.from!) - target) - Math.abs(column(before, move.to) - target);

/** Whether the mouse gets level with the rearmost cat, whatever the cats do. */
function getsThrough(at: Position, plies: number): boolean {
  if (stepsOut(at) === 0) return true;
  if (plies === 0) return false;
  const goesOn = (then: Position) => getsThrough(then, plies - 1);
  return at.turn === 'mouse' ? next(at).some(goesOn) : next(at).every(goesOn);
}

const CHASE_CLAIMS: Claims = {
  onlyMove: ({ others }) => others.length === 0,
  trapMouse: ({ after }) => trapped(after),
  tooLate: (played) => [played, ...played.others].every(({ after }) => getsThrough(after, 3)),
  closeGap: ({ before, after }) => !closed(before) && closed(after),
  blockEscape: ({ before, after }) => stepsOut(before) <= 2 && stepsOut(after) > 2,
  formFence: ({ after }) => new Set(catRows(after)).size === 1 && closed(after),
  guardGap: ({ after }) => !closed(after) && next(after).every(closable),
  blockAhead: ({ before, move }) =>
    chase.legalMoves({ ...before, turn: 'mouse' }).some(({ to }) => to === move.to) &&
    move.to < mouseOf(before),
  keepClosed: (played) => closed(played.before) && avoidable(({ after }) => closed(after))(played),
  keepLine: ({ before, move }) =>
    row(before, move.from!) === Math.min(...catRows(before)) &&
    row(before, move.to) <= Math.max(...catRows(before)),
  keepLanes: ({ after }) => inLanes(after),
  nearMouse: (played) => approach(played, column(played.after, mouseOf(played.after))) > 0,
  farFromMouse: (played) => approach(played, column(played.after, mouseOf(played.after))) < 0,
  escape: ({ after }) => chase.outcome(after)?.ending === 'escaped',
  stopCats: ({ after }) => chase.outcome(after)?.ending === 'catsStuck',
  slipThrough: (played) => rise(played) > 0 && getsThrough(played.after, 2),
  openWay: ({ after }) => !closed(after) && !closable(after),
  forceGap: ({ after }) => closed(after) && !closable(after),
  runForGap: ({ before, after }) => stepsOut(after) < stepsOut(before),
  blockCat: ({ before, move }) =>
    chase.legalMoves({ ...before, turn: 'cats' }).some(({ to }) => to === move.to),
  keepRoom: avoidable(({ after }) => !trappable(after)),
  pressForward: (played) => rise(played) > 0,
  stayCentral: (played) =>
    rise(played) < 0 && approach(played, (played.after.size.columns - 1) / 2) > 0,
  stepBack: (played) => rise(played) < 0,
  allowEscape: (played) =>
    getsThrough(played.after, 3) && played.others.some(({ after }) => stepsOut(after) > 2),
  openGap: (played) => closed(played.before) && avoidable(({ after }) => !closed(after))(played),
  leaveGap: (played) => !closed(played.before) && avoidable(({ after }) => !closed(after))(played),
  passMouse: avoidable(({ after, move }) => row(after, move.to) === row(after, mouseOf(after)) + 1),
  runAhead: avoidable(({ after, move }) => row(after, move.to) >= Math.min(...catRows(after)) + 2),
  leaveLane: (played) =>
    inLanes(played.before) && avoidable(({ after }) => !inLanes(after))(played),
  deadEnd: avoidable(({ after }) => trappable(after)),
  missGap: (played) =>
    avoidable(({ before, after }) => stepsOut(after) >= stepsOut(before))(played),
  giveGround: avoidable((played) => rise(played) < 0),
};

const { reversi } = GAMES;
const rival = ({ before }: Case) => opponentOf(reversi, before.turn);
const targets = (at: Position, turn: Side) =>
  reversi.legalMoves({ ...at, turn }).map(({ to }) => to);
const replies = (played: Case) => targets(played.after, rival(played));
const threats = (played: Case) => targets(played.before, rival(played));
const rims = (at: Position, square: Square) =>
  [row(at, square), column(at, square)].filter((line) => line % (at.size.rows - 1) === 0).length;
const corners = (at: Position, squares: Square[]) =>
  squares.filter((square) => rims(at, square) === 2);
const givesCorner = (played: Case) => corners(played.after, replies(played)).length > 0;
const besideCorner = ({ before, move }: Case) =>
  corners(before, squaresOf(before, null)).some((corner) => apart(before, corner, move.to) === 1);
const flips = (played: Case) =>
  squaresOf(played.before, rival(played)).filter(
    (disc) => played.after.cells[disc] !== rival(played),
  );
const least = (measure: (played: Case) => number) => (played: Case) =>
  measure(played) === Math.min(...[played, ...played.others].map(measure)) &&
  played.others.some((other) => measure(other) > measure(played));
const between = (at: Position, square: Square, side: Side) =>
  rims(at, square) === 1 &&
  [1, at.size.columns].some((step) =>
    [square - step, square + step].every(
      (disc) => at.cells[disc] === side && rims(at, disc) > 0 && apart(at, disc, square) === 1,
    ),
  );

function regionSize({ before, move }: Case): number {
  let region = [move.to];
  for (let size = 0; size < region.length;) {
    const known = region;
    size = known.length;
    region = squaresOf(before, null).filter((a) => known.some((b) => apart(before, a, b) <= 1));
  }
  return region.length;
}

/** Plays on at random a few times, and watches the discs. */
function neverFlip(from: Position, discs: Square[], side: Side): boolean {
  return [1, 2, 3].every((seed) => {
    const random = seededRandom(seed);
    for (let at = from; discs.every((disc) => at.cells[disc] === side);) {
      if (reversi.outcome(at)) return true;
      at = reversi.play(at, pick(reversi.legalMoves(at), random));
    }
    return false;
  });
}

const REVERSI_CLAIMS: Claims = {
  onlyMove: ({ others }) => others.length === 0,
  finishAhead: (played) =>
    reversi.legalMoves(played.after).length === 0 &&
    countPieces(played.after, played.before.turn) > countPieces(played.after, rival(played)),
  takeCorner: ({ after, move }) => rims(after, move.to) === 2,
  forcePass: ({ before, after }) => after.turn === before.turn,
  saveCorner: (played) =>
    corners(played.before, threats(played)).length > 0 && !givesCorner(played),
  wedge: (played) => between(played.after, played.move.to, rival(played)),
  lastInRegion: (played) => regionSize(played) === 1,
  safeDiscs: (played) =>
    markedSquares(played).length > 0 &&
    neverFlip(played.after, markedSquares(played), played.before.turn),
  oddRegion: (played) => regionSize(played) % 2 === 1,
  fewestReplies: least((played) => replies(played).length),
  quietMove: (played) =>
    flips(played).every((disc) =>
      squaresOf(played.after, null).every((empty) => apart(played.after, disc, empty) > 1),
    ),
  takeMoves: (played) => replies(played).length < threats(played).length,
  keepCorners: avoidable((played) => !givesCorner(played)),
  takeEdge: ({ after, move }) => rims(after, move.to) === 1,
  fewFlips: least((played) => flips(played).length),
  gainMoves: ({ before, after }) =>
    targets(after, before.turn).length > targets(before, before.turn).length,
  avoidCorners: avoidable((played) => !besideCorner(played)),
  giveCorner: avoidable((played) =>
    corners(played.after, replies(played)).some((corner) => !threats(played).includes(corner)),
  ),
  missCorner: avoidable(({ after, move }) => rims(after, move.to) < 2),
  besideCorner: avoidable(besideCorner),
  allowWedge: avoidable((played) =>
    replies(played).some(
      (reply) =>
        between(played.after, reply, played.before.turn) &&
        rims(played.after, played.move.to) > 0 &&
        apart(played.after, reply, played.move.to) === 1 &&
        [1, played.after.size.columns].includes(Math.abs(reply - played.move.to)),
    ),
  ),
  evenRegion: avoidable((played) => regionSize(played) % 2 === 0),
  moreReplies: (played) =>
    played.others.some((other) => replies(other).length + 2 <= replies(played).length),
};

/** A path is walked step by step over empty squares, and an arrow is a cat's step. */
function isDrawable({ before, after, marks }: Case): boolean {
  return marks.every((mark) => {
    if ('square' in mark) return mark.square in after.cells;
    if (mark.kind === 'arrow') {
      return after.cells[mark.from] === 'cats' && apart(after, mark.from, mark.to) === 1;
    }
    const [start, ...rest] = mark.squares;
    const at = [before, after].find((position) => mouseOf(position) === start);
    return rest.every(
      (square, index) =>
        apart(after, square, mark.squares[index]) === 1 &&
        (after.cells[square] !== 'cats' || (at === before && index === rest.length - 1)),
    );
  });
}

/** The moves of seeded games. Random cats soon leave gaps, so most of their moves are careful. */
function* casesOf(game: GameId, size: string, games: number): Generator<Case> {
  const rules = GAMES[game];
  for (let seed = 1; seed <= games; seed++) {
    const random = seededRandom(seed);
    for (let before = rules.start(usualSetup(game, parseSize(size)!)); !rules.outcome(before);) {
      const options = rules.legalMoves(before).map((move): Case => ({
        before,
        move,
        after: rules.play(before, move),
        marks: [],
        others: [],
      }));
      const isCareful = before.turn === 'cats' && random() < 0.8;
      const careful = isCareful ? options.filter(({ after }) => closed(after)) : [];
      const played = pick(careful.length > 0 ? careful : options, random);
      yield { ...played, others: options.filter(({ move }) => !sameMove(move, played.move)) };
      before = played.after;
    }
  }
}

describe.each([
  ['cat-and-mouse', CHASE_CLAIMS, { '8x8': 40, '6x6': 60, '4x4': 40, '6x10': 8 }],
  ['reversi', REVERSI_CLAIMS, { '8x8': 20, '6x6': 45, '4x4': 40, '10x10': 1 }],
] as const)('the reasons of %s', (game, claims, games) => {
  it('are true of thousands of moves, and each is given', async () => {
    const explainer = await GAMES[game].loadExplainer();
    const cases = Object.entries(games).flatMap(([size, count]) => [...casesOf(game, size, count)]);
    const given = new Set<Reason>();
    const untrue = cases.flatMap((played) =>
      [explainer.merit, explainer.fault].flatMap((explain) => {
        const explanation = explain(played.before, played.move);
        if (!explanation) return [];
        given.add(explanation.reason);
        const shown = { ...played, marks: explanation.marks };
        return claims[explanation.reason]?.(shown) && isDrawable(shown) ? [] : explanation.reason;
      }),
    );
    expect(cases.length).toBeGreaterThan(3000);
    expect(untrue).toEqual([]);
    expect([...given].sort()).toEqual(Object.keys(claims).sort());
  }, 30_000);
});

it('checks every reason that there is', () => {
  const checked = Object.keys({ ...CHASE_CLAIMS, ...REVERSI_CLAIMS });
  expect(checked.sort()).toEqual([...MERITS, ...FAULTS].sort());
});

it('does not say that the first cat move closes a gap', async () => {
  const start = chase.start(usualSetup('cat-and-mouse'));
  const [step, reply] = ['d8-c7', 'a1-b2'].map((move) => parseMove(start.size, move)!);
  const { merit } = await chase.loadExplainer();
  expect(merit(chase.play(start, step), reply)?.reason).toBe('keepClosed');
});
