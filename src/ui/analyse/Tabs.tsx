import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { redoEdit, showTab, undoEdit } from '../../store/analyse/actions';
import { TABS, type Analysis } from '../../store/analyse/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';

interface Props {
  readonly analysis: Analysis;
  /** What each tab holds. A tab without content is left out. */
  readonly panels: Readonly<Record<Analysis['tab'], ReactNode>>;
}

/** The tabs under the toolbar, with Undo and Redo beside them. */
export function Tabs({ analysis, panels }: Props): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const id = useId();
  const tabs = TABS.filter((tab) => panels[tab]);
  const open = panels[analysis.tab] ? analysis.tab : tabs[0];

  // After a click the arrows go on stepping through the game.
  function switchByKey(event: KeyboardEvent<HTMLElement>): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.shiftKey || event.currentTarget.dataset.clicked) return;
    event.preventDefault();
    const next = tabs[(tabs.indexOf(open) + step + tabs.length) % tabs.length];
    update(showTab(next));
    document.getElementById(id + next)?.focus();
  }

  return (
    <>
      <div className="tab-bar row">
        <div role="tablist" aria-label={t('tabs')}>
          {tabs.map((tab) => (
            <Button
              key={tab}
              id={id + tab}
              className="quiet"
              role="tab"
              aria-selected={tab === open}
              tabIndex={tab === open ? 0 : -1}
              action={showTab(tab)}
              onPointerDown={({ currentTarget }) => (currentTarget.dataset.clicked = 'true')}
              onBlur={({ currentTarget }) => delete currentTarget.dataset.clicked}
              onKeyDown={switchByKey}
            >
              {t(`tab.${tab}`)}
            </Button>
          ))}
        </div>
        {analysis.redoStack.length > 0 && (
          <Button className="quiet" icon="redo" label={t('redo')} action={redoEdit} />
        )}
        <Button
          className="quiet"
          icon="undo"
          label={t('undo')}
          disabled={analysis.undoStack.length === 0}
          action={undoEdit}
        />
      </div>
      <div className={`tab-panel tab-${open}`} role="tabpanel" aria-labelledby={id + open}>
        {panels[open]}
      </div>
    </>
  );
}
