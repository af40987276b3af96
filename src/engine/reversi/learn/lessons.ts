import { reversi } from '../rules/rules';
import type { Course, Exercise } from '../../learn/lessons';
import { DEFAULT_SIZE, parseMove } from '../../core/notation';
import { gameFromStart } from '../../learn/puzzles';
import { marked, type Merit } from '../../learn/reasons';
import type { Move } from '../../core/types';

function movesOf(names: string): Move[] {
  return names.split(' ').flatMap((name) => parseMove(DEFAULT_SIZE, name) ?? []);
}

/** An exercise of one move. The engine rates the `answers` well above all other moves. */
function oneMove(id: string, moves: string, answers: string, shows?: Merit): Exercise {
  return { id, game: gameFromStart(reversi, moves), answers: movesOf(answers), shows };
}

/** An endgame exercise that is played to the end. Only one first move wins. */
function ending(id: string, moves: string, shows?: Merit): Exercise {
  return { id, game: gameFromStart(reversi, moves), shows };
}

function withMarks(exercise: Exercise, kind: 'good' | 'bad', names: string): Exercise {
  const squares = movesOf(names).map(({ to }) => to);
  return { ...exercise, marks: marked(kind, squares) };
}

function nearCorners(exercise: Exercise): Exercise {
  return { ...exercise, warnsOf: ['giveCorner', 'besideCorner'] };
}

export const course: Course = {
  lessons: [
    {
      id: 'flips',
      exercises: [
        oneMove('first', '', 'd3 c4 f5 e6'),
        oneMove('lines', 'c4c3f5c5b5a6d3e2', 'c2'),
        ending(
          'pass',
          'd3c5d6e3f5e6f6c7c3f4c6g6f3c2c4b4c1b7g5g4h5e7b3f7g8h4g7g2a8a3h3b6e2d2b5d1g3h2b2f8c8h6d7a2h7f2e8a5g1h1a6f1a1a7a4h8b1b8',
          'forcePass',
        ),
      ],
    },
    {
      id: 'corners',
      exercises: [
        oneMove('take', 'e6f6g6e7c3h6g7f8f7e8d8c8', 'h8', 'takeCorner'),
        oneMove('spot', 'd3e3f3c5e6f2f1f6c4d6d7g1b4c8', 'h1', 'takeCorner'),
        oneMove('safe', 'd3c3f5d2b2g6e3b4d1c2f3a2a1b3a3c4', 'a4', 'safeDiscs'),
      ],
    },
    {
      id: 'beside',
      exercises: [
        withMarks(oneMove('diagonal', 'e6f4g3g4g5h4c3g6f3e2', 'e3'), 'bad', 'b2 g2 b7 g7'),
        oneMove('edge', 'd3c3b3d2f5a3c2d1', 'c4'),
        oneMove('gift', 'f5f4e3f6c4e2f3g3e1d2f2d3c2f1g4g5e6c5g6d7d6d1c3e7b6b4', 'c6'),
      ].map(nearCorners),
    },
    {
      id: 'edges',
      exercises: [
        oneMove('take', 'c4c3c2b4f6c1', 'a4'),
        oneMove('wedge', 'd3c3c4e3f4g5d2b4h6e1f3c5c1e2f2g1', 'f1', 'wedge'),
        oneMove('again', 'd3c3c4e3f4g5d2c1b2b3c2d6f3a3d1e1c5b5a2g3b4a1e2f1', 'b1', 'wedge'),
      ],
    },
    {
      id: 'mobility',
      exercises: [
        oneMove('two', 'c4c5f6b3b6f3', 'd6', 'fewestReplies'),
        oneMove('one', 'c4e3f6c6e2f3g4f5', 'e6', 'fewestReplies'),
        oneMove('again', 'e6f6d3d6f5g4d7c8', 'g6', 'fewestReplies'),
      ],
    },
    {
      id: 'quiet',
      exercises: [
        oneMove('inside', 'f5f6e6f4g3e7c4b3b4d3e2c2', 'd6', 'quietMove'),
        oneMove('again', 'd3c3c4e3f2b4e6f7e7f5g4g5', 'c5', 'quietMove'),
        oneMove('few', 'c4e3f3c5e2e1d1b3', 'f1', 'fewestReplies'),
      ],
    },
    {
      id: 'parity',
      exercises: [
        ending(
          'odd',
          'f5f6c4c5e6c3b4a3g6f4d3e3c2d2d1e2e1f7g4h6b6h4b3c6a5c1b5a4g5a6f2d6h3f1h5g3e8f3e7f8d8d7c8c7g8g7h7g2h1g1h2b7h8a7a8a2a1',
          'lastInRegion',
        ),
        ending(
          'five',
          'd3c3b3e3f5a3d2c1d1c5c4e1b5f6f2g5g6h6c2b4e6f3f4g4h5f7c6d6f8h4b6e8e2e7d8c7a4a5h3f1d7g3c8b8a8b2a6h2h7h8g2b7a7g1h1',
          'oddRegion',
        ),
      ],
    },
    {
      id: 'count',
      exercises: [
        ending(
          'two',
          'e6f4g3e7f5g4d3g2f7g7e8d6e3d7h4h3c6d8c8d2c5e2f2c4f3g1f1h5g5h2f8c7b7g6b5d1g8c2h7e1h1b8c1a5c3b1b2b3a1h8a6h6b4a4a3a7f6a2',
        ),
        ending(
          'three',
          'e6d6c6f6c4c7f5f4g4g3c8c3f7g6f3g5h7g7h6h5g8e7h2e3f8b8a8g2d7c5h3e8f1h8f2g1b5h4h1b4d3c2e2a4a6b3b1d1d8b6e1d2a2a3b2a1c1',
        ),
        ending(
          'four',
          'f5f4e3f2g4h4c3c5f3d6c6g5f1b2f6g2b5g7d2b6h6g3d7a5e6h5a6d3b4e7a4b3f7c7c4d1e1a7c1g1a3g6e2a1h1h2h7b7g8f8c8a8c2b1b8h8',
        ),
      ],
    },
  ],
};
