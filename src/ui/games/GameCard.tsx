import type { ComponentProps, ReactElement } from 'react';
import { parseMoves } from '../../engine/game-records';
import { GAMES, lastPosition } from '../../engine/games';
import { parseSetupFields } from '../../engine/records/setup';
import type { GameSummary } from '../../store/games/my-games';
import { MiniBoard } from '../board/MiniBoard';
import type { Description } from './describe';

function LastPosition({ summary }: { summary: GameSummary }): ReactElement | null {
  const setup = parseSetupFields(GAMES[summary.game], summary.setup);
  if (!setup.ok) return null;
  const moves = parseMoves(setup.value, summary.moves);
  const position = moves.ok && lastPosition({ setup: setup.value, moves: moves.value });
  return position ? <MiniBoard game={summary.game} position={position} /> : null;
}

interface Props extends ComponentProps<'button'> {
  readonly description: Description;
  /** Absent for a row that is no game. */
  readonly summary?: GameSummary;
}

/** A game in a list. With `onClick` it is a button. */
export function GameCard({ description, summary, ...button }: Props): ReactElement {
  const { heading, wait, verdict, facts, notes } = description;
  const content = (
    <>
      {summary && <LastPosition summary={summary} />}
      <span>
        <b>{heading}</b> {wait && <strong>{wait}</strong>} <span>{facts}</span>{' '}
        {verdict && <span className="verdict">{verdict} </span>} <span>{notes}</span>
      </span>
    </>
  );
  if (!button.onClick) return <div className="card row">{content}</div>;
  return (
    <button type="button" className="card" {...button}>
      {content}
    </button>
  );
}
