import type { ReactElement } from 'react';
import { canUndo, matchOf } from '../../store/state';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';

export function Controls(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const strategy = useAppState((state) => matchOf(state).options.strategy);
  const inPuzzle = useAppState((state) => state.study?.kind === 'puzzle');
  const undoable = useAppState(canUndo);

  return (
    <div className="controls">
      <Button
        className={strategy ? 'toggle on' : 'toggle'}
        icon={strategy ? 'target' : 'dice'}
        title={t('toggle.title')}
        disabled={inPuzzle}
        onClick={() => actions.changeOptions({ strategy: !strategy })}
      >
        {t(strategy ? 'toggle.strategy' : 'toggle.random')}
      </Button>
      <Button icon="undo" disabled={!undoable} onClick={actions.undo}>
        {t('undo')}
      </Button>
      <Button icon="restart" onClick={() => actions.newGame()}>
        {t('newGame')}
      </Button>
    </div>
  );
}
