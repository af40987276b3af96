import { friendOf, matchOf } from '../../store/play/state';
import { useAppState } from '../app-context';
import { useLoaded } from '../on-demand';
import { withTexts } from '../text/translate';

const loadParts = (): Promise<typeof import('.')> => withTexts(import('.'));

/** The parts of Play for a game with a friend: undefined in any other game, and while they load. */
export function useFriendParts(): typeof import('.') | undefined {
  const isNeeded = useAppState((state) => !!(friendOf(matchOf(state)) ?? matchOf(state).live));
  return useLoaded(isNeeded ? loadParts : null);
}
