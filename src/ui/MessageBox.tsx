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
  /** A small picture after the headline. */
  readonly badge?: ReactNode;
  readonly detail: string;
  /** Extra text for screen readers, saying what sighted players see on the board. */
  readonly spoken?: string;
  readonly tone?: 'won' | 'lost' | 'drawn' | 'advice' | 'warning';
  /** The side whose piece is pictured beside the text. Null shows "=", for a draw. */
  readonly side: Side | null;
}

/** Shows `message`, or a refused move or engine failure. `children` replace the picture. */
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
  const { headline, badge, detail, spoken, tone, side }: Message = stalled
    ? { ...message, headline: t('stalled'), detail: t('stalled.detail'), tone: 'warning' }
    : { ...message, ...(refusal && { detail: refusal, tone: 'warning' }) };

  return (
    <div className={`message row box ${tone ?? ''}`}>
      {children || <div className="portrait on-board">{side ? <Piece side={side} /> : '='}</div>}
      <div role="status">
        <p className="headline">
          {headline}
          {badge}
        </p>{' '}
        <p className="detail aside">{detail}</p>
        {spoken && <p className="visually-hidden"> {spoken}</p>}
      </div>
    </div>
  );
}

/** A suggested next step, shown as a button. */
export interface Offer {
  readonly label: string;
  readonly picture?: ReactNode;
  readonly onPress: () => void;
}

/** The number of offer buttons that fit side by side on a phone. */
export const MAX_OFFERS = 2;

interface OfferBarProps {
  readonly offers: readonly Offer[];
  /** Styles no offer as primary, because the screen's primary button is elsewhere. */
  readonly noPrimary?: boolean;
  /** The action that cancels solving a large board. */
  readonly cancel?: Action;
  readonly children?: ReactNode;
}

/** A row of offer buttons, replaced by a progress bar while the engine solves a board. */
export function OfferBar({ offers, noPrimary, cancel, children }: OfferBarProps): ReactElement {
  const t = useText();
  const { update } = useApp();
  const solved = useAppState(({ progress }) =>
    progress?.kind === 'solving' ? progress.fraction : null,
  );
  // The notice about a load has a Try again of its own.
  const stalled = useAppState((state) => state.stalled && state.loads.length === 0);
  const shown = stalled
    ? [{ label: t('tryAgain'), onPress: () => update(askEngineAgain) }]
    : offers;

  // An offer disappears when pressed, so the board takes over the focus first.
  const button = ({ label, picture, onPress }: Offer, index: number): ReactElement => (
    <Button
      key={label}
      className={index === 0 && !noPrimary ? 'primary' : undefined}
      onClick={() => {
        focusBoard();
        onPress();
      }}
    >
      {picture}
      {label}
    </Button>
  );

  if (solved === null)
    return <div className="offer-bar row">{shown.length > 0 ? shown.map(button) : children}</div>;
  return (
    <div className="offer-bar solving row">
      <span>{t('solving')}</span>
      <progress value={solved} aria-label={t('solving')} />
      {cancel && button({ label: t('cancel'), onPress: () => update(cancel) }, 1)}
    </div>
  );
}
