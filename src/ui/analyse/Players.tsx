// The players' names and, after a review, each player's costliest moves.
import { useMemo, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { nameOfOpening } from '../../engine/reversi/openings/openings';
import { tally } from '../../engine/review';
import { countPieces, type Side } from '../../engine/core/types';
import { goToMove, startReview, type Report } from '../../store/analyse/review';
import type { Analysis } from '../../store/analyse/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { Piece } from '../pieces/Piece';
import { useText } from '../text/translate';
import { costText, GLYPHS, recordedName } from './status';

function Player({ analysis, side }: { analysis: Analysis; side: Side }): ReactElement {
  const t = useText('analyse');
  const { tree, board } = analysis;
  const name = recordedName(analysis, side);
  const { scoresDiscs } = GAMES[tree.setup.game];
  return (
    <span className="player">
      <Piece side={side} />
      <span className={name || scoresDiscs ? 'visually-hidden' : undefined}>
        {t(`side.${side}`)}{' '}
      </span>
      {name && <bdi title={name}>{name}</bdi>}
      {scoresDiscs && <b>{countPieces(board, side)}</b>}
    </span>
  );
}

function OpeningName({ analysis: { tree, path } }: { analysis: Analysis }): ReactElement {
  const { setup } = tree;
  const name = useMemo(
    () => setup.game === 'reversi' && nameOfOpening({ setup, moves: path }),
    [setup, path],
  );
  return (
    <span className="opening-name" lang="en">
      {name}
    </span>
  );
}

export function Players({ analysis }: { analysis: Analysis }): ReactElement | null {
  const { sides, scoresDiscs } = GAMES[analysis.tree.setup.game];
  if (!scoresDiscs && !sides.some((side) => recordedName(analysis, side))) return null;
  return (
    <p className="players">
      {sides.map((side) => (
        <Player key={side} analysis={analysis} side={side} />
      ))}
      <OpeningName analysis={analysis} />
    </p>
  );
}

export function ReviewTotals({
  report,
  analysis,
}: {
  report: Report;
  analysis: Analysis;
}): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const { size, game } = report.game.setup;
  const { sides, scoresDiscs } = GAMES[game];
  const assessments = report.assessments.filter((one) => one !== undefined);
  const canDeepen = report.summary && !report.isProven && !analysis.review?.deep;

  return (
    <div className="tallies">
      {sides.map((side) => {
        const { total, costliest } = tally(assessments, side);
        return (
          <div key={side} className="tally" role="group" aria-label={t(`side.${side}`)}>
            <p>
              <Player analysis={analysis} side={side} />
              <span className="aside">
                {t(`total.${scoresDiscs ? 'discs' : total > 0 ? 'wins' : 'noWins'}`, {
                  count: total,
                })}
              </span>
            </p>
            {costliest.map((at) => (
              <Button
                key={at.number}
                className={`quiet move ${at.grade ?? ''}`}
                label={`${t('showMove', { number: at.number })}: ${costText(t, report.game, at)}`}
                onClick={() => update(goToMove(at.number))}
              >
                <small>{at.number}</small>
                <span>
                  {makeMove(size, at.played.move)}
                  {at.grade && GLYPHS[at.grade]}
                </span>
                {scoresDiscs && <small className="cost">−{at.cost}</small>}
              </Button>
            ))}
          </div>
        );
      })}
      <p className="players">
        <OpeningName analysis={analysis} />
        {canDeepen && (
          <Button onClick={() => update(startReview(true))}>{t('review.deeper')}</Button>
        )}
      </p>
    </div>
  );
}
