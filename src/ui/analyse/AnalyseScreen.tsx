import { useEffect, useState, type ReactElement } from 'react';
import { boardName } from '../../engine/position-index';
import { rest } from '../../store/analyse/engine';
import { reportOf } from '../../store/analyse/review';
import { analysisOf, hidesValues, type Analysis } from '../../store/analyse/state';
import { outcomeAt } from '../../store/board/input';
import { valuationOf } from '../../store/board/values';
import { prepareExplorer } from '../../store/games/explorer';
import { useApp, useAppState } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import { MessageBox } from '../MessageBox';
import { useExplain } from '../text/explanations';
import { useText } from '../text/translate';
import { useListener } from '../use-listener';
import { Offers, Toolbar } from './Controls';
import { Editor } from './Editor';
import { Explorer } from './Explorer';
import { Graph } from './Graph';
import { usePaste, useStepKeys, useUndoKeys } from './keys';
import { Lines, Openings } from './Lines';
import { statusOf } from './status';
import { CommentField, MoveList } from './MoveList';
import { Players, ReviewTotals } from './Players';
import { PopupMenu, type MenuName } from './PopupMenu';
import { Tabs } from './Tabs';
import { valueShapes } from './values';
import './analyse.css';

function usePauseWhenHidden(game: string): void {
  const { update } = useApp();
  useEffect(() => update(rest(document.hidden)), [update, game]);
  useListener(document, 'visibilitychange', () => update(rest(document.hidden)));
}

function usePreparedExplorer(board: string): void {
  const app = useApp();
  useEffect(() => void prepareExplorer(app, board).catch(console.error), [app, board]);
}

/** On a phone the lists lie below the board, so a tap on a move scrolls up and one on a tab scrolls down. */
function scrollToResult({ detail, target }: MouseEvent): void {
  const tapped = (selector: string): Element | null =>
    detail > 0 ? (target as Element).closest(selector) : null;
  if (tapped('button.move, .games-found button')) scrollTo({ top: 0 });
  tapped('[role=tab]')?.scrollIntoView({ block: 'center' });
}

function TreeScreen({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText('analyse');
  const [menu, setMenu] = useState<MenuName | null>(null);
  const { tree, board, turning } = analysis;
  const { game } = tree.setup;
  const report = reportOf(analysis);
  const explain = useExplain(game, report !== null);
  const showsAdvice = !hidesValues(analysis) && !outcomeAt(board, game);
  const searches = showsAdvice && analysis.engine !== 'off';
  const values = useAppState((state) => searches && valuationOf(state, board)?.moves);
  const { message, marks = [] } = statusOf(t, analysis, report, explain);
  // A refusal is headed by whose turn it is. Under the last move it would seem to be about that.
  const isRefused = useAppState((state) => state.objection !== null) && !outcomeAt(board, game);
  const turn = { headline: t(`turn.${board.turn}`), side: board.turn };
  useStepKeys();
  useUndoKeys();
  usePaste();
  useListener(window, 'click', scrollToResult, { capture: true });
  usePauseWhenHidden(game);
  usePreparedExplorer(boardName(tree.setup));

  const graph = report && <Graph report={report} analysis={analysis} />;
  const panels = {
    moves: (
      <>
        {graph || <Players analysis={analysis} />}
        <MoveList tree={analysis.untyped} path={analysis.path} report={report} />
        <CommentField analysis={analysis} />
      </>
    ),
    games: !hidesValues(analysis) && (
      <>
        <Explorer analysis={analysis} />
        {showsAdvice && <Openings analysis={analysis} />}
      </>
    ),
    review: report && (
      <>
        {graph}
        <ReviewTotals report={report} analysis={analysis} />
      </>
    ),
  };

  return (
    <BoardScreen
      className={`analyse${turning.mirrored ? ' mirrored' : ''}${values ? ' with-values' : ''}`}
      shapes={values ? valueShapes(t, game, board, values) : marks}
      message={<MessageBox message={isRefused ? { ...message, ...turn } : message} />}
    >
      <Offers analysis={analysis} open={setMenu} />
      <Toolbar analysis={analysis} open={setMenu} />
      {searches && <Lines analysis={analysis} />}
      <Tabs analysis={analysis} panels={panels} />
      {menu && <PopupMenu name={menu} analysis={analysis} close={() => setMenu(null)} />}
    </BoardScreen>
  );
}

export function AnalyseScreen(): ReactElement | null {
  const analysis = useAppState(analysisOf);
  if (!analysis) return null;
  return analysis.draft ? (
    <Editor analysis={analysis} draft={analysis.draft} />
  ) : (
    <TreeScreen analysis={analysis} />
  );
}
