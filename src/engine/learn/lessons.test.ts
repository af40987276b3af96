import { describe, expect, it } from 'vitest';
import { loadAsset } from '../../cli/assets';
import { findPatterns, positionsHeld } from '../../tools/patterns/find';
import { createBoard, piecesOf, type PieceMove } from '../cat-and-mouse/rules/board';
import { advise, METHOD, patternOf } from '../cat-and-mouse/learn/method';
import { freePath, freePathLength } from '../cat-and-mouse/rules/paths';
import { solve } from '../cat-and-mouse/computer/solver';
import { options } from '../cat-and-mouse/testing/positions';
import { GAMES, lastPosition } from '../games';
import { intentionOf, isAccepted, ruleStepsIn, HABITS } from './lessons';
import { DEFAULT_SIZE, makeSquare, sameMove } from '../core/notation';
import { isProvenWin } from '../core/engine';
import { countPieces, type GameId, type Move, type Position } from '../core/types';

async function open(game: GameId) {
  const rules = GAMES[game];
  const course = await rules.loadCourse();
  const engine = await rules.loadEngine(DEFAULT_SIZE, loadAsset);
  const analyse = (at: Position) =>
    engine.analyse(at, { ...options(), timeMs: 40, repeatable: true });
  const exercises = course.lessons.flatMap((lesson) =>
    lesson.exercises.map((exercise) => {
      const position = lastPosition(exercise.game);
      const values = analyse(position);
      const intend = (at: Position) =>
        intentionOf(
          exercise,
          at === position ? values : analyse(at),
          ruleStepsIn(course, lesson, at),
        );
      const { moves, ruleSteps } = intend(position);
      return {
        name: `${lesson.id}.${exercise.id}`,
        exercise,
        position,
        values,
        moves,
        ruleSteps,
        intend,
      };
    }),
  );
  const named = (name: string) => exercises.find((one) => one.name === name)!;
  return { game, rules, analyse, exercises, named, explainer: await rules.loadExplainer() };
}

const [chase, reversi] = [await open('cat-and-mouse'), await open('reversi')];

describe.each([chase, reversi])('the lessons of $game', (course) => {
  const { rules, analyse, exercises, explainer } = course;

  it.each(exercises)('$name does what it claims', (one) => {
    const { exercise, position, values, moves, ruleSteps, intend } = one;
    const [move] = moves;
    expect(rules.refusal(position, move)).toBeNull();
    if (exercise.teaches)
      expect([ruleSteps.at(-1)?.rule, moves.length]).toEqual([exercise.teaches, 1]);
    if (exercise.shows) expect(explainer.merit(position, move)?.reason).toBe(exercise.shows);
    if (exercise.answers) return;

    // Every move is judged by a proof, and the intended ones get there against the best defence.
    expect(values.every(({ proven }) => proven) && isProvenWin(values[0])).toBe(true);
    let at = position;
    while (!rules.outcome(at)) {
      at = rules.play(at, at.turn === position.turn ? intend(at).moves[0] : analyse(at)[0].move);
    }
    expect(rules.outcome(at)?.winner).toBe(position.turn);
  });
});

describe('a player who knows only the lessons of Cat and Mouse', () => {
  const board = createBoard(DEFAULT_SIZE);
  const taught = chase.exercises.filter(({ exercise }) => exercise.teaches);
  const habits = [...new Set(taught.map(({ exercise }) => exercise.teaches))].flatMap((rule) =>
    HABITS.filter((habit) => habit === rule),
  );
  const patterns = taught
    .filter(({ exercise }) => exercise.teaches === 'pattern')
    .map(({ position, moves }) => patternOf(board, piecesOf(position), moves[0] as PieceMove));

  it('never loses from the start, however it chooses where the rules leave a choice', () => {
    expect(habits).toEqual(METHOD.habits);
    expect(positionsHeld(board, { habits, patterns })).toHaveLength(394);
  });

  it('needs each pattern, and each habit from closing gaps on', () => {
    for (const dropped of [...patterns, ...habits.slice(habits.indexOf('gap'))]) {
      const method = {
        habits: habits.filter((habit) => habit !== dropped),
        patterns: patterns.filter((pattern) => pattern !== dropped),
      };
      expect(positionsHeld(board, method), dropped).toBeNull();
    }
  });

  it('has the patterns that the tool finds in the solved game', () => {
    expect(findPatterns(board, solve(board), habits)).toEqual(patterns.toSorted());
  }, 30_000);
});

describe('the sentences of Cat and Mouse', () => {
  const faultsOf = (name: string) => {
    const { position, values } = chase.named(name);
    return values.map(({ move }) => chase.explainer.fault(position, move)?.reason);
  };
  const target = (move: Move) => makeSquare(DEFAULT_SIZE, move.to);

  it('start with four lessons in which the learner is the mouse', () => {
    const sides = chase.exercises.slice(0, 12).map(({ position }) => position.turn);
    expect([new Set(sides), chase.exercises[12].name]).toEqual([new Set(['mouse']), 'moves.run']);
  });

  it.each([
    ['cheese.back', 'f4'],
    ['through.shown', 'e3'],
    ['through.own', 'c3'],
    ['through.round', 'c5'],
    ['danger.wall', 'c5'],
    ['danger.middle', 'f6'],
    ['danger.last', 'd6'],
  ])('%s is won only by the step to %s', (name, square) => {
    const wins = chase.named(name).values.filter(isProvenWin);
    expect(wins.map(({ move }) => target(move))).toEqual([square]);
  });

  it.each(['wall', 'middle', 'last'])('one step in danger.%s is a trap', (id) => {
    expect(faultsOf(`danger.${id}`).filter((fault) => fault === 'deadEnd')).toHaveLength(1);
  });

  it('the nearest gap of through.round is on the side that loses', () => {
    const path = freePath(
      createBoard(DEFAULT_SIZE),
      piecesOf(chase.named('through.round').position),
    );
    expect(makeSquare(DEFAULT_SIZE, path[1])).toBe('e3');
  });

  it('block: only the answer leaves the cats nothing but moves that open a gap', () => {
    const { position, exercise } = chase.named('mouse.block');
    const forcing = chase.rules
      .legalMoves(position)
      .filter((move) => chase.explainer.merit(position, move)?.reason === 'forceGap');
    expect(forcing).toEqual(exercise.answers);
  });

  it('no fence can be made where the next rules are taught, and one gap cannot be closed', () => {
    const narrows = (name: string) =>
      advise(createBoard(DEFAULT_SIZE), piecesOf(chase.named(name).position), {
        habits: ['fence'],
        patterns: [],
      }).ruleSteps;
    expect(['ranks.closed', 'ranks.short', 'ranks.back'].flatMap(narrows)).toEqual([]);
    const { position } = chase.named('ranks.short');
    const merits = chase.rules
      .legalMoves(position)
      .map((move) => chase.explainer.merit(position, move)?.reason);
    expect(merits).not.toContain('closeGap');
  });

  it('the spare move opens a gap', () => {
    const { position, moves } = chase.named('way.spare');
    const after = piecesOf(chase.rules.play(position, moves[0]));
    expect(freePathLength(createBoard(DEFAULT_SIZE), after)).toBe(7);
  });

  it.each(['build', 'widen', 'lower'])('in roof.%s every other move loses', (id) => {
    expect(chase.named(`roof.${id}`).values.filter(isProvenWin)).toHaveLength(1);
  });

  it.each(['gap.close', 'gap.spot'])('%s accepts only a move that closes the gap', (name) => {
    const { position, values } = chase.named(name);
    const merits = values
      .filter(isProvenWin)
      .map(({ move }) => chase.explainer.merit(position, move)?.reason);
    expect(new Set(merits)).toEqual(new Set(['closeGap']));
  });

  it('a trap in two takes two moves', () => {
    expect(chase.named('trap.two').values[0].plies).toBe(3);
  });
});

describe('the sentences of Reversi', () => {
  const { rules, named, explainer } = reversi;
  const flips = (at: Position, move: Move) =>
    countPieces(rules.play(at, move), 'black') - countPieces(at, 'black') - 1;
  const replies = (at: Position, move: Move) => rules.legalMoves(rules.play(at, move)).length;
  const isEdge = (_: Position, { to }: Move) => (to % 8) % 7 === 0 || (to >> 3) % 7 === 0;
  const touchesCorner = (_: Position, { to }: Move) =>
    [to % 8, to >> 3].every((line) => line < 2 || line > 5);
  const meritOf = (at: Position, move: Move) => explainer.merit(at, move)?.reason;
  const isQuiet = (at: Position, move: Move) => {
    const { cells } = rules.play(at, move);
    const isInside = (disc: number) =>
      [1, 7, 8, 9].every((step) => cells[disc - step] && cells[disc + step]);
    return cells.every(
      (cell, disc) => at.cells[disc] !== 'white' || cell === 'white' || isInside(disc),
    );
  };
  const isFault = (reason: string) => (at: Position, move: Move) =>
    explainer.fault(at, move)?.reason === reason;

  it.each(reversi.exercises)('$name accepts the moves that are clearly best', (one) => {
    const { exercise, position, values } = one;
    const accepted = values.filter(({ move }) => isAccepted(exercise, move, values));
    const refused = values.filter((value) => !accepted.includes(value));
    expect(position.turn).toBe('black');
    if (refused.length === 0) return expect(one.name).toBe('flips.first');
    expect(accepted).toEqual([values[0]]);
    expect(values[0].score - refused[0].score).toBeGreaterThanOrEqual(4);
  });

  it.each([
    ['flips.lines', flips, 3],
    ['beside.gift', isFault('giveCorner'), false],
    ['beside.diagonal', touchesCorner, false],
    ['beside.edge', touchesCorner, false],
    ['beside.gift', touchesCorner, false],
    ['corners.take', meritOf, 'takeCorner'],
    ['corners.spot', meritOf, 'takeCorner'],
    ['corners.safe', (at, move) => move.to % 8 === 0 && meritOf(at, move), 'safeDiscs'],
    ['edges.take', isEdge, true],
    ['edges.wedge', meritOf, 'wedge'],
    ['edges.again', meritOf, 'wedge'],
    ['quiet.inside', isQuiet, true],
    ['quiet.again', isQuiet, true],
    ['mobility.two', replies, 2],
    ['mobility.one', replies, 1],
    ['mobility.again', replies, 1],
    ['quiet.few', replies, 2],
  ] as const)('%s asks for something that only its answer does', (name, measure, wanted) => {
    const { position, exercise } = named(name);
    const fitting = rules.legalMoves(position).filter((move) => measure(position, move) === wanted);
    expect(fitting).toEqual(exercise.answers);
  });

  it.each([
    ['beside.diagonal', 'white', []],
    ['beside.gift', 'white', []],
    ['edges.wedge', 'black', [7]],
  ] as const)('after %s, the corners in reach of %s are %j', (name, turn, corners) => {
    const { position, moves } = named(name);
    const targets = rules.legalMoves({ ...rules.play(position, moves[0]), turn });
    expect(targets.map(({ to }) => to).filter((to) => [0, 7, 56, 63].includes(to))).toEqual(
      corners,
    );
  });

  it('three discs stand better than nine', () => {
    const { position, values } = named('quiet.few');
    expect([countPieces(position, 'black'), countPieces(position, 'white')]).toEqual([3, 9]);
    expect(values[0].score).toBeGreaterThan(4);
  });

  it.each([
    ['count.two', 2],
    ['count.three', 3],
    ['count.four', 4],
  ])('%s is lost by the move that flips most', (name, empty) => {
    const { position, values } = named(name);
    const [greedy] = values.toSorted((a, b) => flips(position, b.move) - flips(position, a.move));
    expect(position.cells.filter((cell) => cell === null)).toHaveLength(empty);
    expect([greedy.score < 0, sameMove(greedy.move, values[0].move)]).toEqual([true, false]);
  });
});
