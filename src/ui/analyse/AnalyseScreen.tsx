import type { ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/notation';
import { continued } from '../../engine/tree';
import { goTo, toggleValues, walk } from '../../store/analyse/actions';
import { analysisOf } from '../../store/analyse/state';
import { playFrom } from '../../store/navigation';
import { valuationOf } from '../../store/values';
import { useApp, useAppState, useScene } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import type { Shape } from '../board/Overlay';
import { Button } from '../Button';
import { LOOKS } from '../games/looks';
import { MessageBox, Strip } from '../MessageBox';
import { endingText, playedText, resultText } from '../messages/phrases';
import { useText } from '../messages/text';
import { MESSAGES } from './messages';

const WALKS = { first: -Infinity, previous: -1, next: 1, last: Infinity } as const;

export function AnalyseScreen(): ReactElement | null {
  const t = useText(MESSAGES);
  const { update } = useApp();
  const analysis = useAppState(analysisOf);
  const outcome = useScene()?.outcome;
  const values = useAppState(
    (state) => analysis?.showsValues && valuationOf(state, analysis.board)?.moves,
  );
  if (!analysis) return null;
  const { tree, path, board, last } = analysis;
  const { setup } = tree;
  const look = LOOKS[setup.game];
  const line = continued(tree, path);
  const shapes = (values || []).map((value): Shape => ({
    kind: 'label',
    move: value.move,
    text: look.valueLabel(value),
    said: look.valueText(t, value),
    className: value.proven ? 'proven' : 'estimate',
  }));
  const message = outcome
    ? {
        headline: resultText(t, outcome),
        detail: endingText(t, setup.game, board, outcome),
        side: outcome.winner,
      }
    : {
        headline: t(`turn.${board.turn}`),
        detail: last ? playedText(t, last) : t('walk.start'),
        side: board.turn,
      };
  const offers = GAMES[setup.game].sides.map((side) => ({
    label: t(`playFromHere.${side}`),
    take: () => update(playFrom({ setup, moves: path }, side)),
  }));

  return (
    <BoardScreen className="analyse" shapes={shapes} message={<MessageBox message={message} />}>
      <Strip offers={outcome ? [] : offers} modest cancel={toggleValues} />
      <div className="buttons">
        {(Object.keys(WALKS) as (keyof typeof WALKS)[]).map((name) => (
          <Button
            key={name}
            className="quiet"
            icon={name}
            label={t(`walk.${name}`)}
            onClick={() => update(walk(WALKS[name]))}
          />
        ))}
        <Button aria-pressed={analysis.showsValues} onClick={() => update(toggleValues)}>
          {t('values')}
        </Button>
      </div>
      <div className="buttons">
        {line.map((move, ply) => (
          <Button
            key={ply}
            className="quiet"
            aria-pressed={ply + 1 === path.length}
            onClick={() => update(goTo(line.slice(0, ply + 1)))}
          >
            {makeMove(setup.size, move)}
          </Button>
        ))}
      </div>
    </BoardScreen>
  );
}
