import type { ReactElement } from 'react';
import { gameOf, replay, stepBy } from '../../store/learn/attempt';
import type { ExerciseAttempt } from '../../store/learn/state';
import { analyseAt } from '../../store/navigation';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { focusBoard } from '../keyboard';
import { useText } from '../text/translate';

/** The buttons for a solved puzzle: step through it, try it again, or open it in Analyse. */
export function SolvedControls({ attempt }: { attempt: ExerciseAttempt }): ReactElement {
  const t = useText('learn');
  const app = useApp();
  const { exercise, steps, viewed } = attempt;
  const analyse = (): void =>
    void analyseAt(app, gameOf(attempt), exercise.game.moves.length + (viewed ?? 0));
  function tryAgain(): void {
    focusBoard();
    app.update(replay);
  }

  return (
    <div className="solved-controls">
      <Button
        icon="undo"
        label={t('step.back')}
        disabled={(viewed ?? steps.length) === 0}
        action={stepBy(-1)}
      />
      <Button
        icon="redo"
        label={t('step.forward')}
        disabled={viewed === undefined}
        action={stepBy(1)}
      />
      <Button icon="again" label={t('tryAgain')} onClick={tryAgain} />
      <Button icon="analyse" label={t('toAnalyse')} onClick={analyse} />
    </div>
  );
}
