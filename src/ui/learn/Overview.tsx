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
import { Stage } from '../Stage';
import { Trail } from '../Trail';
import { catchFocus } from './focus';
import { LessonPicture } from './LessonPicture';
import { lessonText } from './lesson-text';
import { MyMistakes } from './MyMistakes';
import { DailyPuzzle, EndlessPuzzles } from './NewPuzzles';
import './overview.css';

interface StopProps {
  readonly link: Link;
  readonly done: boolean;
  readonly current: boolean;
  readonly picture: ReactNode;
  readonly children: ReactNode;
}

/** A lesson or a group of puzzles, as a stop on the overview's path. */
function Stop({ link, done, current, picture, children }: StopProps): ReactElement {
  const t = useText('learn');
  const [side] = useAppState((state) => GAMES[state.game].sides);
  return (
    <a href={makeLink(link)} aria-current={current ? 'step' : undefined}>
      <span className="plate" aria-hidden="true">
        {picture}
        {done && <Icon name="check" />}
      </span>
      <span className="caption">{children}</span>
      {done && <span className="visually-hidden">, {t('done')}</span>}
      {current && (
        <span className="traveller">
          <Piece side={side} />
        </span>
      )}
    </a>
  );
}

/** Learn's first screen: a Continue button, the path of lessons, the puzzles and the workshop. */
export function Overview(): ReactElement | null {
  const t = useText('learn');
  const app = useApp();
  const game = useAppState((state) => state.game);
  const progress = useAppState((state) => state.achievements);
  const lessons = useLoaded(GAMES[game].loadCourse)?.lessons;
  const puzzles = useLoaded(GAMES[game].loadPuzzles);
  if (!lessons || !puzzles) return null;

  const next = nextLink(progress, game, lessons, puzzles);
  const upNext = puzzles.find(({ id }) => next.kind === 'puzzle' && id === next.puzzle);
  const caption =
    next.kind === 'lesson'
      ? lessonText(t, game, next.lesson)
      : upNext
        ? `${t(`puzzle.title.${upNext.difficulty}`)} ${placeOf(upNext, puzzles).number}`
        : t('endless');
  const goOn = (): void => void follow(app, next);

  const stops = lessons.map((lesson) => {
    const done = isFinished(progress, game, lesson);
    const content = (
      <Stop
        link={{ kind: 'lesson', id: game, lesson: lesson.id }}
        done={done}
        current={next.kind === 'lesson' && next.lesson === lesson.id}
        picture={<LessonPicture game={game} exercise={lesson.exercises[0]} />}
      >
        {lessonText(t, game, lesson.id)}
      </Stop>
    );
    return { key: lesson.id, done, content };
  });

  return (
    <main className={`overview ${LOOKS[game].surface}`}>
      <div className="welcome">
        <Stage />
        <div className="up-next row box">
          <div className="portrait on-board">
            <Piece side={LOOKS[game].mascot} />
          </div>
          <p id="up-next">{caption}</p>
          <Button ref={catchFocus} className="primary" aria-describedby="up-next" onClick={goOn}>
            {t('continue')}
          </Button>
        </div>
      </div>

      {/* Each link in here is a card with a picture, a title in `b` and a line in `small`. */}
      <div className="doors">
        <DailyPuzzle />
        <MyMistakes />
        {GAMES[game].hasWorkshop && (
          <a className="door to-workshop box" href={`#/${game}/workshop`}>
            <span className="door-picture on-board" />
            <b>{t('toWorkshop')}</b> <small>{t('toWorkshop.says')}</small>
          </a>
        )}
      </div>

      <section className="lessons">
        <h2>{t('lessons')}</h2>
        <Trail label={t('lessons')} stops={stops} />
      </section>

      <section className="puzzles">
        <h2>{t('puzzles')}</h2>
        <ol className="trail">
          {DIFFICULTIES.map((difficulty, index) => {
            const group = puzzles.filter((puzzle) => puzzle.difficulty === difficulty);
            const solved = group.filter((puzzle) => isSolved(progress, game, puzzle)).length;
            const { id } = nextPuzzle(progress, game, group) ?? group[0];
            return (
              <li key={difficulty} className={`rightward${solved === group.length ? ' done' : ''}`}>
                <Stop
                  link={{ kind: 'puzzle', id: game, puzzle: id }}
                  done={solved === group.length}
                  current={upNext?.difficulty === difficulty}
                  picture={<b>{'?'.repeat(index + 1)}</b>}
                >
                  {t(`puzzle.${difficulty}`)}{' '}
                  <small>{t('place', { number: solved, total: group.length })}</small>
                </Stop>
              </li>
            );
          })}
        </ol>
        <EndlessPuzzles />
      </section>
    </main>
  );
}
