import { GAMES } from '../../engine/games';
import type { Explainer, Explanation } from '../../engine/learn/reasons';
import { GAME_IDS, type GameId, type Move, type Position } from '../../engine/core/types';
import { useLoaded } from '../on-demand';
import { translator, useText, withTexts } from './translate';

interface Reason extends Explanation {
  /** The reason as a sentence about a move that was just played or shown. */
  readonly said: string;
  /** The first step of a hint, which does not give the move away. Only a merit has one. */
  readonly idea?: string;
}

/** Explains a move, in words and in marks for the board. */
export type Explain = (what: keyof Explainer, before: Position, move: Move) => Reason | null;

const loaders = GAME_IDS.map((game) => () => withTexts(GAMES[game].loadExplainer()));

/** Downloads a game's move explainer when `wanted`, and returns null until it has arrived. */
export function useExplain(game: GameId, wanted = true): Explain | null {
  const { language } = useText();
  const explainer = useLoaded(wanted ? loaders[GAME_IDS.indexOf(game)] : null);
  if (!explainer) return null;
  const t = translator(language, 'reasons');
  return (what, before, move) => {
    const merit = what === 'merit' ? explainer.merit(before, move) : null;
    const found = what === 'fault' ? explainer.fault(before, move) : merit;
    const idea = merit ? t(`${merit.reason}.idea`) : undefined;
    return found && { ...found, said: t(found.reason), idea };
  };
}
