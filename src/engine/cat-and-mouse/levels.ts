import { pick, type Random } from '../random';
import { isWin, type RatedStep, type Situation } from './analysis';

export function chooseAtLevel(
  _situation: Situation,
  rated: readonly RatedStep[],
  level: string,
  random: Random,
): RatedStep {
  const slip = { easy: 0.3, medium: 0.15, hard: 0.05 }[level] ?? 0;
  const slips = rated.filter((step) => !isWin(step));
  if (slips.length > 0 && random() < slip) return pick(slips, random);
  return pick(
    rated.filter(({ merit }) => merit === rated[0].merit),
    random,
  );
}
