import { GAMES } from '../../engine/games';
import type { Explainer, Explanation } from '../../engine/learn/reasons';
import { GAME_IDS, type GameId, type Move, type Position } from '../../engine/core/types';
import { useLoaded } from '../on-demand';
import type { ReasonText } from './reasons';
import { useText } from './text';

/** What is true of a move, in words and in marks for the board. */
export type Explain = (
  what: keyof Explainer,
  before: Position,
  move: Move,
) => (Explanation & ReasonText) | null;

const loaders = GAME_IDS.map(
  (game) => () => Promise.all([GAMES[game].loadExplainer(), import('./reasons')]),
);

/** Fetches a game's explainer once it is wanted. Until it is there, the result is null. */
export function useExplain(game: GameId, wanted = true): Explain | null {
  const { language } = useText();
  const loaded = useLoaded(wanted ? loaders[GAME_IDS.indexOf(game)] : null);
  if (!loaded) return null;
  const [explainer, { REASONS }] = loaded;
  return (what, before, move) => {
    const explanation = explainer[what](before, move);
    return explanation && { ...explanation, ...REASONS[language][explanation.reason] };
  };
}
