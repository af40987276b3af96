import type { ReactElement, ReactNode } from 'react';
import { GAMES } from '../../engine/games';
import { DIFFICULTIES, placeOf } from '../../engine/learn/puzzles';
import { makeLink } from '../../engine/game-records';
import type { Link } from '../../engine/records/link';
import { isFinished, isSolved, nextLink, nextPuzzle } from '../../store/learn/progress';
import { follow } from '../../store/navigation';
import { useApp, useAppState } from '../app-context';
import { Button, Icon } from '../Button';
import { LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/Piece';
import { useText } from '../text/translate';
import { useLoaded } from '../on-demand';
import { lessonText } from './lesson-text';

interface StopProps {
  readonly link: Link;
  readonly done: boolean;
  readonly current: boolean;
  /** The number or icon in the stop's circle. A tick replaces it once the stop is done. */
  readonly sign: ReactNode;
  readonly children: ReactNode;
}

/** A lesson or a group of puzzles, as a stop on the overview's path. */
function Stop({ link, done, current, sign, children }: StopProps): ReactElement {
  const t = useText('learn');
  return (
    <li className={done ? 'done' : undefined}>
      <a href={makeLink(link)} aria-current={current ? 'step' : undefined}>
        <b aria-hidden="true">{done ? <Icon name="check" /> : sign}</b>
        {children}
        {done && <span className="visually-hidden">, {t('done')}</span>}
      </a>
    </li>
  );
}

/** Learn's first screen: a Continue button, then the path of lessons and puzzles. */
export function Overview(): ReactElement | null {
  const t = useText('learn');
  const app = useApp();
  const game = useAppState((state) => state.game);
  const progress = useAppState((state) => state.achievements);
  const lessons = useLoaded(GAMES[game].loadCourse)?.lessons;
  const puzzles = useLoaded(GAMES[game].loadPuzzles);
  if (!lessons || !puzzles) return null;

  const next = nextLink(progress, game, lessons, puzzles);
  const upNext = puzzles.find(({ id }) => next?.kind === 'puzzle' && id === next.puzzle);
  const caption =
    next?.kind === 'lesson'
      ? lessonText(t, game, next.lesson)
      : upNext
        ? `${t(`puzzle.title.${upNext.difficulty}`)} ${placeOf(upNext, puzzles).number}`
        : t('allDone');
  const goOn = (): void => void follow(app, next ?? { kind: 'resume', place: 'play', id: game });

  return (
    <main className="overview">
      <div className="up-next row box">
        <div className="portrait on-board">
          <Piece side={LOOKS[game].mascot} />
        </div>
        <p id="up-next">{caption}</p>
        <Button className="primary" aria-describedby="up-next" onClick={goOn}>
          {t('continue')}
        </Button>
      </div>

      <h2 className="aside">{t('lessons')}</h2>
      <ol className="stops">
        {lessons.map((lesson, index) => (
          <Stop
            key={lesson.id}
            link={{ kind: 'lesson', id: game, lesson: lesson.id }}
            done={isFinished(progress, game, lesson)}
            current={next?.kind === 'lesson' && next.lesson === lesson.id}
            sign={index + 1}
          >
            {lessonText(t, game, lesson.id)}
          </Stop>
        ))}
      </ol>

      <h2 className="aside">{t('puzzles')}</h2>
      <ol className="stops">
        {DIFFICULTIES.map((difficulty) => {
          const group = puzzles.filter((puzzle) => puzzle.difficulty === difficulty);
          const solved = group.filter((puzzle) => isSolved(progress, game, puzzle)).length;
          const { id } = nextPuzzle(progress, game, group) ?? group[0];
          return (
            <Stop
              key={difficulty}
              link={{ kind: 'puzzle', id: game, puzzle: id }}
              done={solved === group.length}
              current={upNext?.difficulty === difficulty}
              sign={<Icon name="star" />}
            >
              {t(`puzzle.${difficulty}`)}{' '}
              <small className="aside">{t('place', { number: solved, total: group.length })}</small>
            </Stop>
          );
        })}
      </ol>

      {GAMES[game].hasWorkshop && (
        <a className="to-workshop row" href={`#/${game}/workshop`}>
          <Icon name="options" /> {t('toWorkshop')}
        </a>
      )}
    </main>
  );
}
