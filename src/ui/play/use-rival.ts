import { rivalIn, starsOf, type Rival } from '../../store/play/stars';
import { isUnbeatable } from '../../store/play/ladder';
import { matchOf, opponentIn, type Star } from '../../store/play/state';
import { useAppState } from '../app-context';
import { useLoaded } from '../on-demand';
import { withTexts } from '../text/translate';

type Words = typeof import('./character');
const loadWords = (): Promise<Words> => withTexts(import('./character'));

export interface RivalView {
  readonly rival: Rival | null;
  /** Null where there is none to win: against a person, or an unbeatable computer. */
  readonly stars: { readonly earned: Star[]; readonly fresh: readonly Star[] } | null;
  /** Not downloaded for the first screen, which does without. */
  readonly words?: Words;
}

/** The computer opponent in Play: after the game, the one that played it. */
export function useRival(): RivalView {
  const match = useAppState(matchOf);
  const achievements = useAppState((state) => state.achievements);
  const last = useAppState((state) => state.play.earned);
  const { setup, finish } = match;
  const players = finish?.players ?? match.players;
  const rival = rivalIn(match, players);
  const isWanted = rival && (rival.computer.kind === 'engine' || finish || match.replayed);
  const words = useLoaded(isWanted ? loadWords : null);
  const side = opponentIn({ setup, players })?.side;
  if (!rival || !side || isUnbeatable(setup, side, rival.computer))
    return { rival, stars: null, words };
  const fresh = last?.finish === finish ? last.stars : [];
  return { rival, stars: { earned: starsOf(achievements, rival), fresh }, words };
}
