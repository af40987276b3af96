import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { CARDS } from '../../engine/cat-and-mouse/workshop/cards';
import { starterScript } from '../../engine/cat-and-mouse/workshop/script-writer';
import { NO_SCRIPT } from '../../store/workshop/change';
import { editCode, openPreset, runCode } from '../../store/workshop/design';
import { faultIn, judgementOf, needsRun, type Workshop } from '../../store/workshop/state';
import { useApp } from '../app-context';
import { MiniBoard } from '../board/MiniBoard';
import { Button } from '../Button';
import { onDemand } from '../on-demand';
import { useText } from '../text/translate';
import type { EditorHandle } from './Editor';
import { faultText } from './words';

const Editor = onDemand(async () => (await import('./Editor')).Editor);

const HELPERS = {
  position: 'position',
  bestMove: 'bestMove(moves, score)',
  positionAfter: 'positionAfter(position, move)',
  freePath: 'freePath(position)',
  measure: 'measure(position, move)',
  log: 'console.log(…)',
} as const;

export function Code({ workshop, code }: { workshop: Workshop; code: string }): ReactElement {
  const t = useText('workshop');
  const { update } = useApp();
  const editor = useRef<EditorHandle>(null);
  const openStarter = useMemo(
    () => openPreset({ name: '', code: starterScript((name) => t(`starter.${name}`)) }),
    [t],
  );
  const hasNoScript = workshop.item.id === NO_SCRIPT.item.id && code === '';
  useEffect(() => void (hasNoScript && update(openStarter)), [hasNoScript, update, openStarter]);
  const fault = faultIn(judgementOf(workshop));
  const line = needsRun(workshop) ? undefined : fault?.line;

  return (
    <section className="code">
      {/* In a form the function keys are off, so that none of them takes the user away from typing. */}
      <form className="stack" onSubmit={(event) => event.preventDefault()}>
        <div className="code-frame">
          <Editor
            ref={editor}
            code={code}
            label={t('code')}
            faultyLine={line}
            onChange={(typed) => update(editCode(typed))}
            onRun={() => update(runCode)}
          />
        </div>
        <div className="buttons">
          <Button className="primary" action={runCode}>
            {t('code.run')}
          </Button>
          <span className="aside">{t('code.keys')}</span>
          <Button className="quiet" icon="restart" action={openStarter}>
            {t('code.new')}
          </Button>
        </div>
      </form>
      {fault && (
        <div className="fault error">
          {fault.position && <MiniBoard game="cat-and-mouse" position={fault.position} />}
          <div>
            <p>{faultText(t, fault)}</p>
            {fault.position && <p className="aside">{t('fault.position')}</p>}
            {line && (
              <Button onClick={() => editor.current?.goToLine(line)}>
                {t('fault.goTo', { line })}
              </Button>
            )}
          </div>
        </div>
      )}
    </section>
  );
}

export function Helpers(): ReactElement {
  const t = useText('workshop');
  return (
    <section className="helpers">
      <h3>{t('helpers')}</h3>
      <dl>
        {(Object.keys(HELPERS) as (keyof typeof HELPERS)[]).map((name) => (
          <div key={name}>
            <dt>
              <code>{HELPERS[name]}</code>
            </dt>
            <dd>{t(`helper.${name}`)}</dd>
          </div>
        ))}
      </dl>
      <details>
        <summary>{t('cards')}</summary>
        <dl>
          {CARDS.map((card) => (
            <div key={card}>
              <dt>
                <code>{card}</code>
              </dt>
              <dd>{t(`card.${card}.says`)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}
