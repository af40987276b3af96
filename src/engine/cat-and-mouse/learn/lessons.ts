import type { Course, Exercise } from '../../learn/lessons';
import { DEFAULT_SIZE, parseSquare, sameSize } from '../../core/notation';
import { gameFromStart } from '../../learn/puzzles';
import { marked } from '../../learn/reasons';
import type { Cell, Game, Side, Square } from '../../core/types';
import { createBoard, piecesOf } from '../rules/board';
import { gapMarks } from './explainer';
import { advise, METHOD } from './method';
import { catAndMouse } from '../rules/rules';

const BOARD = createBoard(DEFAULT_SIZE);

function squares(names: string): Square[] {
  return names.split(' ').flatMap((name) => parseSquare(DEFAULT_SIZE, name) ?? []);
}

function placed(cats: string, mouse: string, first: Side = 'cats'): Game {
  const cells = BOARD.row.map((): Cell => null);
  for (const cat of squares(cats)) cells[cat] = 'cats';
  cells[squares(mouse)[0]] = 'mouse';
  return { setup: { game: catAndMouse.id, size: DEFAULT_SIZE, first, cells }, moves: [] };
}

/** An exercise in which the cats make one move. */
function oneMove(id: string, cats: string, mouse: string, rest: Partial<Exercise>): Exercise {
  return { id, game: placed(cats, mouse), length: 1, ...rest };
}

/** An exercise in which the mouse runs all the way to the cheese. */
function escape(id: string, cats: string, mouse: string): Exercise {
  return { id, game: placed(cats, mouse, 'mouse') };
}

function strict(exercise: Exercise): Exercise {
  return { ...exercise, isStrict: true };
}

function withGapShown(exercise: Exercise): Exercise {
  return { ...exercise, marks: gapMarks(BOARD, piecesOf(catAndMouse.start(exercise.game.setup))) };
}

const ROOF = marked('good', squares('d4 e3 f4'));

export const course: Course = {
  coach: (position) =>
    position.turn === 'cats' && sameSize(position.size, BOARD)
      ? advise(BOARD, piecesOf(position), METHOD).ruleSteps
      : [],
  lessons: [
    {
      id: 'cheese',
      exercises: [
        { ...escape('step', 'a1 b2 e3 g3', 'c3'), help: 'shown' },
        escape('past', 'b4 d4 c5 e5', 'g5'),
        escape('back', 'd2 f2 c3 b4', 'e3'),
      ],
    },
    {
      id: 'through',
      exercises: [
        withGapShown(escape('shown', 'a1 b2 f2 g3', 'f4')),
        escape('own', 'a1 c1 e3 g3', 'd4'),
        escape('round', 'e1 d2 h2 c3', 'd4'),
      ],
    },
    {
      id: 'danger',
      exercises: [
        { ...escape('wall', 'b2 h2 c3 g3', 'b4'), marks: marked('bad', squares('a3')) },
        escape('middle', 'c3 e3 f4 c5', 'e5'),
        escape('last', 'f6 g7 b8 d8', 'e7'),
      ],
    },
    {
      id: 'mouse',
      exercises: [
        {
          id: 'block',
          game: placed('b2 d2 f2 h2', 'f4', 'mouse'),
          answers: [{ from: squares('f4')[0], to: squares('g3')[0] }],
          shows: 'forceGap',
        },
        escape('slip', 'b2 c3 f2 h2', 'g3'),
        escape('roof', 'c3 d4 e3 f4', 'f6'),
      ],
    },
    {
      id: 'moves',
      exercises: [
        { id: 'run', game: placed('a3 c3 g3 h4', 'e3', 'mouse'), help: 'shown' },
        { id: 'catch', game: placed('b6 c5 e5 e7', 'd6'), teaches: 'trap' },
      ],
    },
    {
      id: 'gap',
      exercises: [
        withGapShown(escape('through', 'a3 c3 d4 g3', 'e5')),
        withGapShown(oneMove('close', 'b4 d4 e3 g5', 'e5', { shows: 'closeGap' })),
        oneMove('spot', 'c3 d4 f4 g5', 'c5', { shows: 'closeGap' }),
      ],
    },
    {
      id: 'fence',
      exercises: [
        strict({
          id: 'advance',
          game: gameFromStart(catAndMouse, 'd8-e7'),
          length: 4,
          help: 'shown',
          teaches: 'fence',
        }),
        strict(oneMove('wall', 'b2 d2 f2 h2', 'e3', { teaches: 'fence' })),
        strict(oneMove('next', 'b4 c3 e3 g3', 'f4', { teaches: 'fence' })),
        strict(oneMove('mend', 'b4 d4 e5 f4', 'f6', { teaches: 'fence' })),
      ],
    },
    {
      id: 'ranks',
      exercises: [
        oneMove('closed', 'b4 d4 e5 e7', 'c5', { teaches: 'gap', shows: 'keepClosed' }),
        withGapShown(
          oneMove('short', 'b4 d2 e3 f4', 'd4', { teaches: 'gap', shows: 'blockEscape' }),
        ),
        oneMove('back', 'd2 d4 e3 f4', 'd6', { teaches: 'back' }),
      ],
    },
    {
      id: 'way',
      exercises: [
        oneMove('spare', 'b2 d2 f2 h2', 'g3', {
          teaches: 'spare',
          help: 'shown',
          reveals: gapMarks(BOARD, { cats: squares('d2 f2 h2 c3'), mouse: squares('g3')[0] }),
        }),
        oneMove('again', 'b4 c3 e3 g3', 'd4', { teaches: 'spare' }),
        oneMove('lane', 'c3 d2 e3 f4', 'c5', { teaches: 'lane' }),
        oneMove('near', 'b4 c3 d4 f4', 'd6', { teaches: 'near' }),
      ],
    },
    {
      id: 'roof',
      exercises: [
        oneMove('build', 'b2 c3 e3 f4', 'e5', { teaches: 'pattern', help: 'shown', reveals: ROOF }),
        oneMove('widen', 'b2 d4 e3 f4', 'f6', { teaches: 'pattern', marks: ROOF }),
        oneMove('lower', 'd4 d6 e5 f6', 'f8', { teaches: 'pattern' }),
      ],
    },
    {
      id: 'trap',
      exercises: [
        { id: 'wall', game: placed('b2 c3 e3 f4', 'a3'), teaches: 'trap' },
        { id: 'two', game: placed('c7 e5 e7 g5', 'g7') },
        { id: 'finish', game: placed('b6 d6 f6 h6', 'c7') },
      ],
    },
    {
      id: 'test',
      exercises: [
        { id: 'practice', game: gameFromStart(catAndMouse, 'd8-c7') },
        { id: 'alone', game: gameFromStart(catAndMouse, 'd8-e7'), help: 'none' },
      ],
    },
  ],
};
