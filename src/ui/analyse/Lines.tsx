// The engine's best lines, and the named openings, from the position on the board.
import type { ReactElement } from 'react';
import type { MoveValue } from '../../engine/core/engine';
import { makeMove, sameMove } from '../../engine/core/notation';
import { playLine } from '../../store/analyse/actions';
import {
  cancelSolving,
  continuationsAt,
  isWithinReach,
  longestLookMs,
  setEngine,
  solvableEmpties,
} from '../../store/analyse/engine';
import type { Analysis } from '../../store/analyse/state';
import { valuationOf } from '../../store/board/values';
import { useAppState } from '../app-context';
import { Button } from '../Button';
import { openingText } from '../text/opening-text';
import { useText, type Translate } from '../text/translate';
import { VALUE_STYLES, valueLabel, valueText } from './values';

const LINES = 3;
/** The moves written for each line: enough to fill the widest row, which clips the rest. */
const SHOWN_PLIES = 16;

function depthText(t: Translate<'analyse'>, { proven, book, depth = 1 }: MoveValue): string {
  if (proven) return t('depth.proven');
  return book ? t('depth.book') : t('depth', { depth });
}

/** The search's state, a legend for the values, and a button to solve or to cancel solving. */
function SearchStatus({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText('analyse');
  const { tree, board, engine, solved } = analysis;
  const { game } = tree.setup;
  const inReach = useAppState((state) => isWithinReach(state, board));
  const empties = useAppState((state) => solvableEmpties(state, board));
  const { timeMs = 0, moves = [] } = useAppState((state) => valuationOf(state, board)) ?? {};
  const isProven = timeMs === Infinity;
  const isSolving = !isProven && (engine === 'solving' || solved !== null);
  const limitMs = longestLookMs(game);
  const state = isProven ? 'proven' : timeMs >= limitMs ? 'stopped' : 'searching';
  const legend =
    state === 'stopped' && !inReach
      ? t('solve.from', { empties })
      : VALUE_STYLES[game].legend(t, moves);

  return (
    <p className="aside row">
      <span>
        {isSolving
          ? t('solving')
          : `${t(`engine.${state}`, { seconds: (limitMs / 1000).toLocaleString(t.language) })} ${legend}`}
      </span>
      {isSolving && <progress value={solved ?? 0} aria-label={t('solving')} />}
      {(isSolving || (inReach && !isProven && moves.length > 0)) && (
        <Button action={isSolving ? cancelSolving : setEngine('solving')}>
          {t(isSolving ? 'cancel' : 'solve')}
        </Button>
      )}
    </p>
  );
}

export function Lines({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText('analyse');
  const { tree, board } = analysis;
  const { game } = tree.setup;
  const valuation = useAppState((state) => valuationOf(state, board));

  return (
    <div className="lines" role="group" aria-label={t('lines')}>
      {valuation?.moves.slice(0, LINES).map((value, rank) => {
        const line = value.line ?? [value.move];
        const moves = line.slice(0, SHOWN_PLIES).map((move) => makeMove(board.size, move));
        return (
          <Button key={rank} className="quiet line" action={playLine(line)}>
            <b aria-hidden="true">{valueLabel(game, value)}</b>
            <span className="truncate">{moves.join(' ')}</span>
            <span className="visually-hidden">, {valueText(t, game, value)}, </span>
            <small>{depthText(t, value)}</small>
          </Button>
        );
      })}
      <SearchStatus analysis={analysis} />
    </div>
  );
}

export function Openings({ analysis }: { analysis: Analysis }): ReactElement | null {
  const t = useText('analyse');
  const { tree, board } = analysis;
  const { game } = tree.setup;
  const values = useAppState((state) => valuationOf(state, board)?.moves);
  const continuations = continuationsAt(game, board);
  if (continuations.length === 0) return null;
  return (
    <div className="openings stack" role="group" aria-label={t('openings')}>
      {continuations.map(({ move, names, movesLeft }) => {
        const name = names.map((one) => openingText(t, one)).join(', ');
        const value = values?.find((one) => sameMove(one.move, move));
        return (
          <Button key={move.to} className="quiet line" action={playLine([move])}>
            <b>{makeMove(board.size, move)}</b>
            <span className="opening-names">
              {movesLeft > 0 ? t('openings.toward', { name }) : name}
            </span>
            {value && <small aria-hidden="true">{valueLabel(game, value)}</small>}
            {value && <span className="visually-hidden">, {valueText(t, game, value)}</span>}
          </Button>
        );
      })}
    </div>
  );
}
