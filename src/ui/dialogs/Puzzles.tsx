import { useEffect, useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { DIFFICULTIES, type Puzzle } from '../../engine/puzzles';
import { puzzleKey } from '../../store/attempt';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';

export function Puzzles(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const game = useAppState((state) => state.game);
  const solvedKeys = useAppState((state) => state.settings.solvedPuzzles);
  const [puzzles, setPuzzles] = useState<readonly Puzzle[] | 'failed'>([]);

  useEffect(() => {
    GAMES[game].loadPuzzles().then(setPuzzles, () => setPuzzles('failed'));
  }, [game]);

  if (puzzles === 'failed')
    return (
      <p className="error" role="alert">
        {t('notice.loadFailed')}
      </p>
    );
  const isSolved = ({ id }: Puzzle): boolean => solvedKeys.includes(puzzleKey(game, id));

  return (
    <>
      <p>{t(`puzzles.about.${game}`)}</p>
      <div className="buttons">
        <Button className="primary" data-first-focus onClick={() => void actions.nextPuzzle()}>
          {t('puzzle.next')}
        </Button>
        <span>
          {t('puzzles.progress', {
            solved: puzzles.filter(isSolved).length,
            total: puzzles.length,
          })}
        </span>
      </div>
      {DIFFICULTIES.map((difficulty) => (
        <section key={difficulty}>
          <h3>{t(`level.${difficulty}`)}</h3>
          <div className="puzzle-grid">
            {puzzles.map(
              (puzzle, index) =>
                puzzle.difficulty === difficulty && (
                  <Button
                    key={puzzle.id}
                    className={isSolved(puzzle) ? 'solved' : undefined}
                    icon={isSolved(puzzle) ? 'check' : undefined}
                    label={t(isSolved(puzzle) ? 'puzzles.solvedNumber' : 'puzzles.number', {
                      number: index + 1,
                    })}
                    onClick={() => void actions.openPuzzle(game, puzzle.id)}
                  >
                    {index + 1}
                  </Button>
                ),
            )}
          </div>
        </section>
      ))}
    </>
  );
}
