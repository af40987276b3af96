import type { ReactElement } from 'react';
import { continued } from '../../engine/core/tree';
import type { Assessment } from '../../engine/review';
import { showDialog } from '../../store/actions';
import { backToGame, promote, walk } from '../../store/analyse/actions';
import { openEditor } from '../../store/analyse/editor';
import { cancelSolving, toggleEngine } from '../../store/analyse/engine';
import {
  cancelReview,
  goToMove,
  reportOf,
  revealAnswer,
  startReview,
  tryAgain,
} from '../../store/analyse/review';
import { canPromote, isEngineOn, isInMainGame, type Analysis } from '../../store/analyse/state';
import { outcomeAt } from '../../store/board/input';
import type { Action } from '../../store/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { MAX_OFFERS, OfferBar, type Offer } from '../MessageBox';
import { useText, type Translate } from '../text/translate';
import { assessmentOnBoard, showsSummary } from './status';
import type { MenuName } from './PopupMenu';

const WALKS = { first: -Infinity, previous: -1, next: 1, last: Infinity } as const;

interface Props {
  readonly analysis: Analysis;
  readonly open: (menu: MenuName) => void;
}

/** The next steps to suggest, as labels with actions, the most useful first. */
function offersOf(t: Translate<'analyse'>, analysis: Analysis): [string, Action][] {
  const report = reportOf(analysis);
  const { tree, path, retry } = analysis;
  const offers: [string, Action][] = [];
  const mistakes = report?.summary ? report.assessments.filter((one) => one?.grade) : [];
  const after = retry?.at.number ?? path.length;
  const next = mistakes.find((one) => one && one.number > after && one.side === report?.side);
  const retryOf = (at: Assessment): [string, Action] => [
    at.side === report?.side ? t('tryAgain') : t(`tryAs.${at.side}`),
    tryAgain(at),
  ];

  if (retry) {
    offers.push([t('backToGame'), goToMove(retry.at.number)]);
    if (next) offers.push([t('nextMistake'), tryAgain(next)]);
  } else if (!isInMainGame(analysis)) {
    offers.push([t('backToGame'), backToGame]);
    if (canPromote(analysis)) offers.push([t('promote'), promote]);
  } else if (tree.branches.length === 0) {
    if (tree.setup.cells) offers.push([t('share'), showDialog('share')]);
    else offers.push([t('import'), showDialog('import')], [t('setUp'), openEditor]);
  } else if (!report) {
    offers.push([t('review'), startReview()]);
  } else if (showsSummary(analysis, report)) {
    const at = report.summary?.at;
    if (!report.summary) offers.push([t('cancel'), cancelReview]);
    else if (at)
      offers.push(retryOf(at), [t('showMove', { number: at.number }), goToMove(at.number)]);
  } else {
    const at = assessmentOnBoard(analysis, report);
    if (at?.grade && !analysis.revealed) offers.push(retryOf(at), [t('showAnswer'), revealAnswer]);
    if (next) offers.push([t('nextMistake'), goToMove(next.number)]);
  }
  return offers;
}

export function Offers({ analysis, open }: Props): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const offers = offersOf(t, analysis).map(([label, action]): Offer => ({
    label,
    onPress: () => update(action),
  }));
  const leads = [t('review'), t('tryAgain')].includes(offers[0]?.label);
  if (analysis.listed && !analysis.retry)
    offers.push({ label: t('backToList'), onPress: () => update(showDialog('list')) });
  if (!outcomeAt(analysis.board, analysis.tree.setup.game) && !analysis.retry)
    offers.push({ label: t('playFromHere'), onPress: () => open('play') });
  return (
    <OfferBar offers={offers.slice(0, MAX_OFFERS)} noPrimary={!leads} cancel={cancelSolving} />
  );
}

export function Toolbar({ analysis, open }: Props): ReactElement {
  const t = useText('analyse');
  const { tree, path } = analysis;
  const isEnd = continued(tree, path).length === path.length;
  return (
    <div className="toolbar">
      {(Object.keys(WALKS) as (keyof typeof WALKS)[]).map((name) => (
        <Button
          key={name}
          className={Number.isFinite(WALKS[name]) ? 'step' : 'quiet'}
          icon={name}
          label={t(`walk.${name}`)}
          disabled={WALKS[name] < 0 ? path.length === 0 : isEnd}
          action={walk(WALKS[name])}
        />
      ))}
      <Button
        className="quiet switch"
        role="switch"
        aria-checked={isEngineOn(analysis)}
        action={toggleEngine}
      >
        {t('engine')}
      </Button>
      <Button
        className="quiet"
        icon="options"
        label={t('tools')}
        aria-haspopup="dialog"
        onClick={() => open('tools')}
      />
    </div>
  );
}
