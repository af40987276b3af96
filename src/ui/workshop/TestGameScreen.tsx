import { useMemo, type ReactElement } from 'react';
import { isScript } from '../../engine/cat-and-mouse/workshop/design';
import type { RuleSet, ScoredMove } from '../../engine/cat-and-mouse/workshop/rule-set';
import { makeMove } from '../../engine/core/notation';
import type { Size } from '../../engine/core/types';
import {
  comparisonOf,
  explainedPosition,
  goToPly,
  mistakeOf,
  showTestGame,
  startTestGame,
  stoppingPly,
  traceAt,
  undoMove,
  type Comparison,
} from '../../store/workshop/test-game';
import type { TestGame, Workshop } from '../../store/workshop/state';
import type { Scene } from '../../store/board/scene';
import { BoardScreen } from '../board/BoardScreen';
import type { Shape } from '../board/Overlay';
import { Button } from '../Button';
import { MessageBox, type Message } from '../MessageBox';
import { endingText, playedText, resultText } from '../text/phrases';
import { useText, type Translate } from '../text/translate';
import { LogLines } from './Log';
import { faultText } from './words';

const WALKS = { first: -Infinity, previous: -1, next: 1, last: Infinity } as const;

interface TableProps {
  readonly size: Size;
  readonly set: RuleSet;
  readonly comparison: Comparison;
  readonly proven: boolean;
}

function PointsTable({ size, set, comparison, proven }: TableProps): ReactElement {
  const t = useText('workshop');
  const { played, other, isMistake } = comparison;
  const columns = other ? [played, other] : [played];
  const titles = isMistake
    ? [t(proven ? 'table.loses' : 'table.played'), t('table.holds')]
    : [t('table.played'), t('table.second')];
  const differs = (rule: number): boolean =>
    columns.some((move) => move.points[rule] !== played.points[rule]);
  const decider = set.rules.findIndex((_, rule) => differs(rule));
  const isTie = set.mode === 'points' ? other?.total === played.total : decider < 0;
  const cells = (pointsOf: (move: ScoredMove) => number): ReactElement[] =>
    columns.map((move, column) => {
      const points = pointsOf(move);
      const leads = columns.some((rival) => pointsOf(rival) < points);
      return (
        <td key={column} className={leads ? 'leads' : undefined}>
          {String(points).replace('-', '−')}
        </td>
      );
    });

  function caption(): string {
    if (!other) return t('table.only');
    if (isTie) return t('table.tie');
    if (set.mode === 'points') return t('table.points');
    return t('table.priority', { name: t(`card.${set.rules[decider].card}`) });
  }

  return (
    <table className={isMistake ? 'points-table mistake' : 'points-table'}>
      <caption>{caption()}</caption>
      <thead>
        <tr>
          <th scope="col">{t('table.rule')}</th>
          {columns.map(({ move }, column) => (
            <th key={column} scope="col">
              <small>{titles[column]}</small> {makeMove(size, move)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {set.rules.map(({ card }, rule) => (
          <tr key={card} className={differs(rule) ? undefined : 'same'}>
            <th scope="row">{t(`card.${card}`)}</th>
            {cells(({ points }) => points[rule])}
          </tr>
        ))}
      </tbody>
      {set.mode === 'points' && (
        <tfoot>
          <tr>
            <th scope="row">{t('table.total')}</th>
            {cells(({ total }) => total)}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

function testGameMessage(
  t: Translate<'workshop'>,
  testGame: TestGame,
  { position, last, outcome }: Scene,
): Message {
  if (outcome) {
    return {
      headline: resultText(t, outcome),
      detail: endingText(t, 'cat-and-mouse', position, outcome),
      side: outcome.winner,
    };
  }
  if (testGame.kind === 'game') {
    return {
      headline: t(position.turn === 'mouse' ? 'yourTurn.mouse' : 'thinking.cats'),
      detail: last ? playedText(t, last) : t('testGame.start'),
      side: position.turn,
    };
  }
  // The text stays the same while a replay runs, so that a screen reader has time to read it.
  const { kind } = testGame;
  return {
    headline: t(kind, { count: (testGame.moves.length + 1) / 2 }),
    detail: testGame.running
      ? t(`${kind}.running`)
      : last
        ? playedText(t, last)
        : t('escape.start'),
    side: position.turn,
  };
}

interface Props {
  readonly workshop: Workshop;
  readonly testGame: TestGame;
  readonly scene: Scene;
}

export function TestGameScreen({ workshop, testGame, scene }: Props): ReactElement {
  const t = useText('workshop');
  const { size, set } = workshop;
  const comparison = useMemo(() => comparisonOf(workshop, testGame), [workshop, testGame]);
  const mistake = mistakeOf(workshop, testGame);
  const explained = isScript(set) && explainedPosition(testGame);
  const trace = explained ? traceAt(workshop, explained) : undefined;
  const proven = mistake?.proven ?? true;

  let message = testGameMessage(t, testGame, scene);
  let shapes: Shape[] = [];
  if (trace?.fault) {
    message = {
      headline: t('fault'),
      detail: faultText(t, trace.fault),
      side: 'cats',
      tone: 'warning',
    };
  } else if (mistake?.ply === testGame.ply) {
    const [played, holds] = [
      testGame.moves[mistake.ply],
      comparison?.other?.move ?? mistake.holds[0],
    ];
    message = {
      headline: t(proven ? 'mistake' : 'mistake.unproven'),
      detail: t(proven ? 'mistake.detail' : 'mistake.unproven.detail', {
        played: makeMove(size, played),
        holds: makeMove(size, holds),
      }),
      side: 'cats',
      tone: 'advice',
    };
    // If both moves end on the same square, mark the cats that make them instead.
    const end = played.to === holds.to ? 'from' : 'to';
    shapes = [
      { kind: 'arrow', from: played.from ?? played.to, to: played.to },
      { kind: 'arrow', from: holds.from ?? holds.to, to: holds.to },
      { kind: 'bad', square: played[end] ?? played.to },
      { kind: 'good', square: holds[end] ?? holds.to },
    ];
  } else if (testGame.kind === 'escape' && scene.outcome && !mistake) {
    message = { ...message, detail: t('size.hopeless') };
  }

  return (
    <BoardScreen className="test-game" shapes={shapes} message={<MessageBox message={message} />}>
      <div className="buttons">
        <Button className="primary" action={showTestGame(false)}>
          {t(isScript(set) ? 'testGame.backToCode' : 'testGame.back')}
        </Button>
        {testGame.kind === 'game' ? (
          <>
            <Button icon="undo" disabled={testGame.ply === 0} action={undoMove}>
              {t('undo')}
            </Button>
            <Button action={startTestGame('game')}>{t('newGame')}</Button>
          </>
        ) : (
          <div className="walk">
            {(Object.keys(WALKS) as (keyof typeof WALKS)[]).map((name) => (
              <Button
                key={name}
                className="quiet"
                icon={name}
                label={t(`walk.${name}`)}
                disabled={testGame.ply === (WALKS[name] < 0 ? 0 : testGame.moves.length)}
                action={goToPly(testGame.ply + WALKS[name])}
              />
            ))}
            {mistake && (
              <Button
                className="quiet"
                icon="target"
                label={t('walk.mistake')}
                disabled={testGame.ply === mistake.ply}
                action={goToPly(stoppingPly(workshop, testGame))}
              />
            )}
          </div>
        )}
      </div>
      {trace && trace.log.length > 0 && <LogLines lines={trace.log} />}
      {comparison && !isScript(set) && !testGame.running && (
        <PointsTable size={size} set={set} comparison={comparison} proven={proven} />
      )}
    </BoardScreen>
  );
}
