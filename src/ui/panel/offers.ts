import type { Level } from '../../engine/brain';
import { computerSide, outcomeOf } from '../../store/match';
import { PROFILES } from '../../store/profiles';
import { shownMistake } from '../../store/reviewing';
import { matchOf, shownOutcome, type State } from '../../store/state';
import type { Actions } from '../../store/store';
import { levelText } from '../messages/phrases';
import type { Translate } from '../messages/translate';
import { isSolved } from './study-message';

const LOSSES_BEFORE_ADVICE = 2;

/** A next step, shown as a button in the message box. */
export interface Offer {
  readonly label: string;
  readonly take: () => void;
}

/** Whether the user keeps losing to a computer that is proven not to lose on this board. */
export function facesUnbeatable(state: State): boolean {
  const match = matchOf(state);
  const computer = computerSide(match);
  if (state.study || !computer || state.losses < LOSSES_BEFORE_ADVICE || !match.options.strategy)
    return false;
  return (
    outcomeOf(match)?.winner === computer &&
    PROFILES[state.game].neverLoses(match.setup.size, match.options.level, computer)
  );
}

function harderLevel(state: State): Level | undefined {
  const { strategy, level } = matchOf(state).options;
  const { ladder } = PROFILES[state.game];
  if (!strategy) return ladder[0];
  return ladder.includes(level) ? ladder[ladder.indexOf(level) + 1] : ladder.at(-1);
}

function afterGame(t: Translate, state: State, actions: Actions): Offer[] {
  const match = matchOf(state);
  const computer = computerSide(match);
  const review = { label: t('review'), take: actions.startReview };
  const tryLevel = (level: Level): Offer => ({
    label: t('offer.level', { level: levelText(t, level) }),
    take: () => actions.newGame({ strategy: true, level }),
  });
  if (computer && facesUnbeatable(state)) {
    const otherSide = {
      label: t(`offer.play.${computer}`),
      take: () => actions.newGame({ human: computer }),
    };
    return [tryLevel(PROFILES[state.game].ladder[0]), otherSide];
  }
  const harder = computer && outcomeOf(match)?.winner === match.options.human && harderLevel(state);
  return harder ? [tryLevel(harder), review] : [review];
}

function inStudy(t: Translate, state: State, actions: Actions): Offer[] {
  const { study } = state;
  const back = { label: t('backToGame'), take: actions.backToGame };
  if (study?.kind === 'puzzle') {
    if (study.slip) return [{ label: t('tryAgain'), take: actions.retryPuzzle }, back];
    return isSolved(state, study)
      ? [{ label: t('puzzle.next'), take: () => void actions.nextPuzzle() }, back]
      : [back];
  }
  const branch = study?.branch ?? null;
  if (branch !== null && state.review)
    return [{ label: t('backToReview'), take: () => actions.walkTo(branch + 1) }, back];
  if (branch !== null) return [back, { label: t('playFromHere'), take: actions.playFromHere }];
  const mistake = shownMistake(state);
  return mistake
    ? [{ label: t('tryAgain'), take: () => actions.retryMistake(mistake.number - 1) }, back]
    : [back];
}

export function offersOf(t: Translate, state: State, actions: Actions): Offer[] {
  const { previous } = state;
  if (state.stalled) return [{ label: t('tryAgain'), take: actions.askEngineAgain }];
  if (state.study) return inStudy(t, state, actions);
  // An imported game may have been given up before its end.
  const isOver = shownOutcome(state) !== null || matchOf(state).imported;
  const offers = isOver && matchOf(state).undoStack.length > 0 ? afterGame(t, state, actions) : [];
  if (previous?.setup.game !== state.game) return offers;
  return [
    ...offers,
    { label: t('offer.previous'), take: () => void actions.reopen(previous.id) },
  ].slice(0, 2);
}
