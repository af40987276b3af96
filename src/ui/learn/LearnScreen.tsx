import type { ReactElement } from 'react';
import { useAppState } from '../app-context';
import { ExerciseScreen } from './ExerciseScreen';
import { Overview } from './Overview';
import './learn.css';

export function LearnScreen(): ReactElement | null {
  const attempt = useAppState((state) => state.learn.attempt);
  return attempt ? <ExerciseScreen attempt={attempt} /> : <Overview />;
}
