import type { ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { puzzleKey, slipOf, takeBackSlip } from '../../store/learn/actions';
import { follow } from '../../store/navigation';
import { useApp, useAppState, useScene } from '../app-context';
import { BoardScreen } from '../board/BoardScreen';
import { Button } from '../Button';
import { MessageBox, Strip } from '../MessageBox';
import { playedText } from '../messages/phrases';
import { useText } from '../messages/text';
import { useLoaded } from '../on-demand';
import { MESSAGES } from './messages';

export function LearnScreen(): ReactElement {
  const t = useText(MESSAGES);
  const app = useApp();
  const scene = useScene();
  const game = useAppState((state) => state.game);
  const solved = useAppState((state) => state.settings.solvedPuzzles);
  const exercise = useAppState((state) => state.learn.exercise);
  const slipped = useAppState((state) => exercise && slipOf(state, exercise) >= 0);
  const puzzles = useLoaded(GAMES[game].loadPuzzles) ?? [];
  const unsolved = puzzles.find(({ id }) => !solved.includes(puzzleKey(game, id))) ?? puzzles[0];
  const next = {
    label: t('puzzle.next'),
    take: () => void (unsolved && follow(app, { kind: 'puzzle', id: game, puzzle: unsolved.id })),
  };

  if (!exercise || !scene) {
    return (
      <main className="page">
        <Button className="primary" onClick={next.take}>
          {next.label}
        </Button>
      </main>
    );
  }
  const { side, puzzle } = exercise;
  const won = scene.outcome?.winner === side;
  const headline = t(
    slipped ? 'puzzle.wrong' : won ? 'puzzle.solved' : `turn.${scene.position.turn}`,
  );
  const detail = scene.last ? playedText(t, scene.last) : t(`puzzle.${puzzle.theme}`);
  const retry = { label: t('tryAgain'), take: () => app.update(takeBackSlip) };
  return (
    <BoardScreen
      className="learn"
      message={<MessageBox message={{ headline, detail, side, tone: won ? 'won' : undefined }} />}
    >
      <Strip offers={slipped ? [retry] : won ? [next] : []} />
    </BoardScreen>
  );
}
