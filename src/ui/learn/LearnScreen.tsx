import type { ReactElement } from 'react';
import { useAppState } from '../app-context';
import { onDemand } from '../on-demand';
import { ExerciseScreen } from './ExerciseScreen';
import { Overview } from './Overview';
import './learn.css';

const WorkshopScreen = onDemand(
  async () => (await import('./workshop/WorkshopScreen')).WorkshopScreen,
);

export function LearnScreen(): ReactElement | null {
  const attempt = useAppState((state) => state.learn.attempt);
  const inWorkshop = useAppState((state) => state.place.address(state).kind === 'workshop');
  if (inWorkshop) return <WorkshopScreen />;
  return attempt ? <ExerciseScreen attempt={attempt} /> : <Overview />;
}
