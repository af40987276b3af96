import type { ReactElement } from 'react';
import { canRedo, isUsersTurn } from '../../store/state';
import { useApp, useStateExcept } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';

export function LearningTools(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const state = useStateExcept('progress', 'analysis', 'selected', 'objection');
  return (
    <div>
      <div className="tools">
        <Button className="quiet" icon="redo" disabled={!canRedo(state)} onClick={actions.redo}>
          {t('redo')}
        </Button>
        <Button
          className="quiet"
          icon="bulb"
          aria-pressed={state.showHint}
          disabled={!isUsersTurn(state)}
          onClick={actions.hint}
        >
          {t('hint')}
        </Button>
        <label className="switch">
          <input
            type="checkbox"
            role="switch"
            checked={state.showValues}
            onChange={(event) => actions.setShowValues(event.target.checked)}
          />
          {t('values')}
        </label>
      </div>
      {state.showValues && <p className="legend">{t(`values.legend.${state.game}`)}</p>}
    </div>
  );
}
