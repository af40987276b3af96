import { memo, useDeferredValue, type ReactElement } from 'react';
import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { DEFAULT_SIZE, makeMove } from '../../engine/core/notation';
import { makeLink } from '../../engine/game-records';
import { nothing } from '../../store/actions';
import { follow, openItem, reviewMatch } from '../../store/navigation';
import { cancelSolving, changeSetup, newGame } from '../../store/play/actions';
import { adviceAfter, isUnbeatable } from '../../store/play/ladder';
import { showMe, wayOf } from '../../store/play/guide';
import { rivalIn } from '../../store/play/stars';
import {
  gameOf,
  isLostOnTime,
  linkToSend,
  matchOf,
  seated,
  type Match,
} from '../../store/play/state';
import type { App } from '../../store/app';
import { useApp, useAppState } from '../app-context';
import { MAX_OFFERS, OfferBar, type Offer } from '../MessageBox';
import { useText, withTexts, type Translate } from '../text/translate';
import { LOOKS } from '../pieces/looks';
import { Character, costumeOf } from '../pieces/Piece';
import { Stars } from '../pieces/Stars';
import { playerText, sizeText } from '../text/phrases';
import { useLoaded } from '../on-demand';
import { useRival } from './use-rival';

const loadOpeningText = (): Promise<typeof import('../text/opening-text')> =>
  withTexts(import('../text/opening-text'));

const SHOWN_MOVES = 5;
/** The opening's name is shown only up to this many moves. */
const OPENING_PLIES = 24;

function afterFinish(t: Translate, app: App, match: Match, hasLooked: boolean): Offer[] {
  const { game } = match.setup;
  const advice = adviceAfter(match);
  const review = { label: t('review'), onPress: () => void reviewMatch(app) };
  const rival = rivalIn(match);
  const isBeaten = rival && !isLostOnTime(match) && match.finish?.outcome.winner !== rival.user;
  const show = { label: t('offer.showMe'), onPress: () => app.update(showMe) };
  if (!advice && match.undoStack.length === 0) return [];
  if (!advice)
    return isBeaten && LOOKS[game].pointsAtBoard && !hasLooked ? [show, review] : [review];
  if (advice.kind === 'otherSize') {
    const label = t('offer.size', { size: sizeText(DEFAULT_SIZE) });
    return [{ label, onPress: () => app.update(changeSetup({ size: DEFAULT_SIZE })) }];
  }
  const { user, computer } = advice;
  const side = opponentOf(GAMES[game], user);
  const next = {
    picture: <Character side={side} name={costumeOf(computer)} />,
    label: isUnbeatable(match.setup, side, computer)
      ? t('offer.unbeatable')
      : t('offer.opponent', { name: playerText(t, computer) }),
    onPress: () => app.update(newGame(seated(game, user, computer))),
  };
  const why = {
    label: t('offer.why'),
    onPress: () => void follow(app, { kind: 'lesson', id: game, lesson: 'fence' }),
  };
  return [next, advice.kind === 'unbeatable' && user === 'mouse' ? why : review];
}

/** The last few moves and the opening's name, as a link to Analyse. */
const LastMoves = memo(function LastMoves({ match }: { match: Match }): ReactElement | null {
  const t = useText();
  const { setup, moves } = gameOf(match);
  const loadNames = (moves.length > 1 && GAMES[setup.game].loadOpeningNames) || null;
  const openingOf = useLoaded(loadNames, nothing);
  const words = useLoaded(loadNames && loadOpeningText, nothing);
  if (moves.length === 0) return null;
  const href = makeLink({ kind: 'resume', place: 'analyse', id: setup.game });
  const opening = moves.length <= OPENING_PLIES && openingOf?.({ setup, moves });
  return (
    // This link appears where an offer was just pressed, so it ignores a double tap's second half.
    <a
      className="last-moves row"
      href={href}
      onClick={(event) => event.detail > 1 && event.preventDefault()}
    >
      <span className="visually-hidden">{t('moves')}: </span>
      <span>
        {moves
          .slice(-SHOWN_MOVES)
          .map((move) => makeMove(setup.size, move))
          .join(' ')}
      </span>{' '}
      {opening && <i>{words?.openingText(t, opening)}</i>}
    </a>
  );
});

/** The computer opponent's stars and habit. */
function Habit(): ReactElement | null {
  const t = useText();
  const { rival, stars, words } = useRival();
  const habit =
    rival?.computer.kind === 'random' ? t('habit.random') : rival && words?.habitOf(t, rival);
  return (
    rival && (
      <p className="habit row">
        {stars && <Stars earned={stars.earned} />}
        <span>
          {habit && <b>{playerText(t, rival.computer)}</b>} {habit}
        </span>
      </p>
    )
  );
}

/** Suggests next steps. It shows the opponent's habit or the last moves if there is nothing to suggest. */
export function Offers(): ReactElement {
  const t = useText();
  const app = useApp();
  const match = useAppState(matchOf);
  const previous = useAppState(({ play, game }) =>
    play.previous?.setup.game === game ? play.previous.item : null,
  );
  const hasLooked = useAppState((state) => wayOf(state) === null);
  const drawn = useDeferredValue(match);
  const offers = match.finish ? afterFinish(t, app, match, hasLooked) : [];
  if (previous)
    offers.push({ label: t('offer.previous'), onPress: () => void openItem(app, previous) });
  if (match.practice && match.undoStack.length <= match.fixedPly + 1)
    offers.push({ label: t('offer.stopPractice'), onPress: () => app.update(changeSetup({})) });

  return (
    <OfferBar
      offers={offers.slice(0, MAX_OFFERS)}
      noPrimary={!match.finish || linkToSend(match) !== null}
      cancel={cancelSolving}
    >
      {LOOKS[match.setup.game].pointsAtBoard ? <Habit /> : <LastMoves match={drawn} />}
    </OfferBar>
  );
}
