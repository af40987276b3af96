import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import type { Writer } from '../../engine/records/format';
import { makeLink } from '../../engine/records/link';
import { treeOf } from '../../engine/tree';
import { linkOf } from '../../store/address';
import { movesOf } from '../../store/line';
import { gameOf, withoutResult } from '../../store/match';
import { matchOf, shownLine } from '../../store/state';
import { useApp, useStateExcept } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly copyLabel: string;
  readonly extension?: string;
}

function Copyable({ label, text, copyLabel, extension }: Props): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'export.copied' | 'export.copyByHand' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('export.copied');
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome('export.copyByHand');
    }
  }

  return (
    <div className="copyable" role="group" aria-labelledby={id}>
      <h3 id={id}>{label}</h3>
      <textarea ref={box} readOnly rows={2} value={text} aria-labelledby={id} />
      <div className="buttons">
        <Button onClick={() => void copy()}>{copyLabel}</Button>
        {extension && (
          <Button onClick={() => actions.downloadText(text, extension)}>{t('download')}</Button>
        )}
        <span aria-live="polite">{outcome && t(outcome)}</span>
      </div>
    </div>
  );
}

export function Export(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const state = useStateExcept('progress', 'analysis', 'selected', 'objection');
  const [writers, setWriters] = useState<readonly Writer[]>([]);
  useEffect(() => {
    void GAMES[state.game].loadFormats().then((formats) => setWriters(formats.writers));
  }, [state.game]);
  const match = matchOf(state);
  const game = gameOf(match);
  const shown = { setup: match.setup, moves: movesOf(shownLine(state).undoStack) };
  const tags = match.redoStack.length > 0 ? withoutResult(match.tags) : match.tags;
  const inPuzzle = state.study?.kind === 'puzzle';
  const address = new URL(
    makeLink(inPuzzle ? linkOf(state) : { kind: 'game', place: 'play', game }),
    location.href,
  ).href;
  const link = (
    <Copyable
      label={t(inPuzzle ? 'export.puzzleLink' : 'export.link')}
      text={address}
      copyLabel={t('export.copyLink')}
    />
  );
  if (inPuzzle) return link;

  return (
    <>
      {link}
      <h3>{t('export.file')}</h3>
      <div className="buttons">
        <Button icon="download" onClick={actions.downloadGame}>
          {t('export.downloadGame')}
        </Button>
      </div>
      {writers.map(({ id, extension, make }) => (
        <Copyable
          key={id}
          label={t(`export.${id}`)}
          text={make(treeOf(id === 'boardLine' ? shown : game), tags)}
          copyLabel={t('export.copy')}
          extension={extension}
        />
      ))}
    </>
  );
}
