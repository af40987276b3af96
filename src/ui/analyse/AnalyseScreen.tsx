import { useEffect, useState, type ReactElement } from 'react';
import { rest } from '../../store/analyse/engine';
import { reportOf } from '../../store/analyse/review';
import { analysisOf, hidesValues, type Analysis } from '../../store/analyse/state';
import { outcomeAt } from '../../store/board/input';
import { valuationOf } from '../../store/board/values';
import { useApp, useAppState } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import { MessageBox } from '../MessageBox';
import { useExplain } from '../text/explanations';
import { useText } from '../text/translate';
import { Offers, Toolbar } from './Controls';
import { Editor } from './Editor';
import { Graph } from './Graph';
import { usePaste, useWalkingKeys } from './keys';
import { Lines, Openings } from './Lines';
import { tellingOf } from './status';
import { CommentField, MoveList } from './MoveList';
import { Players, Tallies } from './Players';
import { Sheet, type SheetName } from './Sheet';
import { valueShapes } from './values';
import './analyse.css';

function useRestWhenHidden(game: string): void {
  const { update } = useApp();
  useEffect(() => {
    const follow = (): void => update(rest(document.hidden));
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [update, game]);
}

/** On a phone the lists lie below the board, and a move that is tapped there is meant to be seen. */
function useBoardIntoView(): void {
  useEffect(() => {
    function onClick({ detail, target }: MouseEvent): void {
      if (detail > 0 && (target as Element).closest('button.move')) scrollTo({ top: 0 });
    }
    addEventListener('click', onClick, true);
    return () => removeEventListener('click', onClick, true);
  }, []);
}

function TreeScreen({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText('analyse');
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const { tree, board, turning } = analysis;
  const { game } = tree.setup;
  const report = reportOf(analysis);
  const explain = useExplain(game, report !== null);
  const isOpen = !hidesValues(analysis) && !outcomeAt(board, game);
  const searches = isOpen && analysis.engine !== 'off';
  const values = useAppState((state) => searches && valuationOf(state, board)?.moves);
  const { message, marks = [] } = tellingOf(t, analysis, report, explain);
  // Under the headline of a move, a refusal would seem to be about that move.
  const isRefused = useAppState((state) => state.objection !== null) && !outcomeAt(board, game);
  const turn = { headline: t(`turn.${board.turn}`), side: board.turn };
  useWalkingKeys();
  usePaste();
  useBoardIntoView();
  useRestWhenHidden(game);

  return (
    <BoardScreen
      className={`analyse${turning.mirrored ? ' mirrored' : ''}${values ? ' valued' : ''}`}
      shapes={values ? valueShapes(t, game, board, values) : marks}
      message={<MessageBox message={isRefused ? { ...message, ...turn } : message} />}
    >
      <Offers analysis={analysis} report={report} open={setSheet} />
      <Toolbar analysis={analysis} open={setSheet} />
      {searches && <Lines analysis={analysis} />}
      {report && <Graph report={report} analysis={analysis} />}
      {!report && <Players analysis={analysis} />}
      <MoveList tree={tree} path={analysis.path} report={report} />
      {report && <Tallies report={report} analysis={analysis} />}
      {isOpen && <Openings analysis={analysis} />}
      <CommentField analysis={analysis} />
      {sheet && <Sheet name={sheet} analysis={analysis} close={() => setSheet(null)} />}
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
