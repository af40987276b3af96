// The players' names and, after a review, each player's costliest moves.
import { useMemo, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { ANALYSIS } from '../../engine/analysis-definitions';
import { tally } from '../../engine/review';
import { countPieces, type Side } from '../../engine/core/types';
import { claimSide, goToMove, startReview, type Report } from '../../store/analyse/review';
import type { Analysis } from '../../store/analyse/state';
import { Button } from '../Button';
import { titleText } from '../games/describe';
import { LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/Piece';
import { openingText } from '../text/opening-text';
import { useText } from '../text/translate';
import { GLYPHS } from './status';
import { VALUE_STYLES } from './values';
import { recordedName } from './verdict';

function Player({ analysis, side }: { analysis: Analysis; side: Side }): ReactElement {
  const t = useText('analyse');
  const { tree, board } = analysis;
  const name = recordedName(analysis, side);
  const { showsCounts } = LOOKS[tree.setup.game];
  return (
    <span className="player row">
      <Piece side={side} onBoard />
      <span className={name || showsCounts ? 'visually-hidden' : undefined}>
        {t(`side.${side}`)}{' '}
      </span>
      {name && (
        <bdi className="truncate" title={name}>
          {name}
        </bdi>
      )}
      {showsCounts && <b>{countPieces(board, side)}</b>}
    </span>
  );
}

function OpeningName({ analysis: { tree, path } }: { analysis: Analysis }): ReactElement {
  const t = useText();
  const { setup } = tree;
  const name = useMemo(
    () => ANALYSIS[setup.game].openingName?.({ setup, moves: path }),
    [setup, path],
  );
  return <span className="opening-name aside">{name && openingText(t, name)}</span>;
}

export function Players({ analysis }: { analysis: Analysis }): ReactElement | null {
  const { id, sides } = GAMES[analysis.tree.setup.game];
  const title = titleText(analysis.tags);
  if (!LOOKS[id].showsCounts && !title && !sides.some((side) => recordedName(analysis, side)))
    return null;
  return (
    <p className="players row">
      {sides.map((side) => (
        <Player key={side} analysis={analysis} side={side} />
      ))}
      {title && (
        <bdi className="truncate" title={title}>
          {title}
        </bdi>
      )}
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
  const { size, game } = report.game.setup;
  const { sides } = GAMES[game];
  const { costText, costLabel, totalText } = VALUE_STYLES[game];
  const assessments = report.assessments.filter((one) => one !== undefined);
  const canDeepen = report.summary && !report.isProven && !analysis.review?.deep;

  return (
    <div className="tallies stack">
      {sides.map((side) => {
        const { total, costliest } = tally(assessments, side);
        return (
          <div key={side} className="tally" role="group" aria-label={t(`side.${side}`)}>
            <p className="row">
              <Player analysis={analysis} side={side} />
              <span className="aside">{totalText(t, total)}</span>
            </p>
            {costliest.map((at) => (
              <Button
                key={at.number}
                className={`quiet move ${at.grade ?? ''}`}
                label={`${t('showMove', { number: at.number })}: ${costText(t, at)}`}
                action={goToMove(at.number)}
              >
                <small>{at.number}</small>
                <span>
                  {makeMove(size, at.played.move)}
                  {at.grade && GLYPHS[at.grade]}
                </span>
                {costLabel && <small className="cost">{costLabel(at.cost)}</small>}
              </Button>
            ))}
          </div>
        );
      })}
      <p className="players row">
        <OpeningName analysis={analysis} />
        {canDeepen && <Button action={startReview(true)}>{t('review.deeper')}</Button>}
      </p>
      {report.summary && (
        <div className="own-side buttons" role="group" aria-label={t('review.ownSide')}>
          <p className="aside">{t(analysis.user ? 'review.becomePuzzles' : 'review.ownSide')}</p>
          {sides.map((side) => (
            <Button key={side} aria-pressed={side === analysis.user} action={claimSide(side)}>
              {t(`review.played.${side}`)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
