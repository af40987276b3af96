import type { ReactElement } from 'react';
import { useAppState } from '../app-context';
import { ExerciseScreen } from './ExerciseScreen';
import { MakingScreen } from './MakingScreen';
import { Overview } from './Overview';
import './learn.css';
import './puzzles.css';

export function LearnScreen(): ReactElement | null {
  const attempt = useAppState((state) => state.learn.attempt);
  const isMaking = useAppState((state) => state.learn.awaited !== undefined);
  if (isMaking) return <MakingScreen />;
  return attempt ? <ExerciseScreen attempt={attempt} /> : <Overview />;
}
