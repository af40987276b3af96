import type { ReactElement, ReactNode } from 'react';
import type { Side } from '../engine/core/types';
import { askEngineAgain } from '../store/actions';
import type { Action } from '../store/state';
import { useApp, useAppState, useScene } from './app-context';
import { Button } from './Button';
import { Piece } from './pieces/Piece';
import { focusBoard } from './keyboard';
import { objectionText } from './text/phrases';
import { useText } from './text/translate';

export interface Message {
  readonly headline: string;
  readonly detail: string;
  /** For a screen reader only: what others see on the board. */
  readonly spoken?: string;
  readonly tone?: 'won' | 'lost' | 'drawn' | 'hints' | 'objects';
  /** Whose picture stands beside it. */
  readonly side: Side | null;
}

const CONFETTI = Array.from({ length: 14 }, (_, index) => <i key={index} />);

/** Shows what a place says. A refused press and a failed engine are told here, for every place. */
export function MessageBox({
  message,
  children,
}: {
  message: Message;
  children?: ReactNode;
}): ReactElement {
  const t = useText();
  const scene = useScene();
  const game = useAppState((state) => state.game);
  const objection = useAppState((state) => state.objection);
  const stalled = useAppState((state) => state.stalled);
  const refusal = scene && !scene.outcome && objection && objectionText(t, game, scene, objection);
  const { headline, detail, spoken, tone, side }: Message = stalled
    ? { ...message, headline: t('stalled'), detail: t('stalled.detail'), tone: 'objects' }
    : { ...message, ...(refusal && { detail: refusal, tone: 'objects' }) };

  return (
    <div className={`message ${tone ?? ''}`}>
      {children || <div className="portrait">{side ? <Piece side={side} /> : '='}</div>}
      <div role="status">
        <p className="headline">{headline}</p> <p className="detail">{detail}</p>
        {spoken && <p className="unseen"> {spoken}</p>}
      </div>
      {tone === 'won' && <div className="confetti">{CONFETTI}</div>}
    </div>
  );
}

/** A next step, shown as a button. */
export interface Offer {
  readonly label: string;
  readonly take: () => void;
}

/** As many as fit on a phone. */
export const MAX_OFFERS = 2;

interface StripProps {
  readonly offers: readonly Offer[];
  /** Another button on the screen is the primary one. */
  readonly modest?: boolean;
  /** Stops the solving of a large board. */
  readonly cancel?: Action;
  /** Shown when there is nothing to offer. */
  readonly children?: ReactNode;
}

/** The line of fixed height that goes with the message: a long job, or what to do next. */
export function Strip({ offers, modest, cancel, children }: StripProps): ReactElement {
  const t = useText();
  const { update } = useApp();
  const solved = useAppState(({ progress }) =>
    progress?.kind === 'solving' ? progress.fraction : null,
  );
  const stalled = useAppState((state) => state.stalled);
  const shown = stalled ? [{ label: t('tryAgain'), take: () => update(askEngineAgain) }] : offers;

  // These buttons go away when pressed, and would take the focus with them.
  const button = ({ label, take }: Offer, index: number): ReactElement => (
    <Button
      key={label}
      className={index === 0 && !modest ? 'primary' : undefined}
      onClick={() => {
        focusBoard();
        take();
      }}
    >
      {label}
    </Button>
  );

  if (solved === null)
    return <div className="strip">{shown.length > 0 ? shown.map(button) : children}</div>;
  return (
    <div className="strip job">
      <span>{t('solving')}</span>
      <progress value={solved} aria-label={t('solving')} />
      {cancel && button({ label: t('cancel'), take: () => update(cancel) }, 1)}
    </div>
  );
}
