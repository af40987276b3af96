import type { ReactElement } from 'react';
import type { Computer } from '../../engine/core/players';
import { opponentOf } from '../../engine/core/rules';
import { makeLink } from '../../engine/game-records';
import { GAMES } from '../../engine/games';
import { inOrder, showDialog } from '../../store/actions';
import { chooseOpponent } from '../../store/play/actions';
import { isUnbeatable, ladderOf, rungOf } from '../../store/play/ladder';
import { rivalIn, starsOf, type Rival } from '../../store/play/stars';
import { matchOf, sideAgainstNext, STARS } from '../../store/play/state';
import { useAppState } from '../app-context';
import { Button, Icon } from '../Button';
import { useLoaded } from '../on-demand';
import { Character, Piece } from '../pieces/Piece';
import { Stars } from '../pieces/Stars';
import { habitOf, starGoal } from '../play/character';
import { playerText, strengthText } from '../text/phrases';
import { useText } from '../text/translate';
import { Stage } from '../Stage';
import { Trail } from '../Trail';

/** The computers on a path, from weak to strong, with the stars won from each. */
export function Ladder(): ReactElement {
  const t = useText('opponents');
  const match = useAppState(matchOf);
  const achievements = useAppState((state) => state.achievements);
  const { game } = match.setup;
  const user = sideAgainstNext(match);
  const side = opponentOf(GAMES[game], user);
  const current = rivalIn(match)?.computer;
  const ladder = ladderOf(game, side);
  const earnedFrom = (computer: Computer): ReturnType<typeof starsOf> =>
    starsOf(achievements, { game, user, computer });
  const reached = ladder.findIndex((computer) => earnedFrom(computer).length === 0);

  const stops = ladder.map((computer, index) => {
    const key = rungOf(computer);
    const isCurrent = current !== undefined && rungOf(current) === key;
    const earned = earnedFrom(computer);
    const [name, level] = [playerText(t, computer), strengthText(t, computer)];
    const habit = habitOf(t, { game, user, computer });
    const content = (
      <Button
        aria-pressed={isCurrent}
        data-first-focus={isCurrent || undefined}
        title={habit && `${name} ${habit}`}
        action={inOrder(showDialog(null), chooseOpponent(computer))}
      >
        <span className="plate">
          <Character side={side} name={key} />
        </span>
        <span className="caption">
          {name} {level && <small>{level}</small>}
        </span>{' '}
        {isUnbeatable(match.setup, side, computer) ? (
          <small className="unbeatable row">
            <Icon name="shield" />
            {t('unbeatable')}
          </small>
        ) : (
          <>
            <Stars earned={earned} />
            <span className="visually-hidden">
              {earned.length > 0 && t('beaten', { count: earned.length })}
            </span>
          </>
        )}
        {index === reached && (
          <span className="traveller">
            <Piece side={user} />
          </span>
        )}
      </Button>
    );
    return { key, done: earned.length > 0, content };
  });
  return <Trail label={t('ladder')} stops={stops} />;
}

/** The current opponent: its habit, what each star asks, and the way to its cards. */
export function RivalCard({ rival }: { rival: Rival }): ReactElement {
  const t = useText('opponents');
  const { setup } = useAppState(matchOf);
  const earned = starsOf(
    useAppState((state) => state.achievements),
    rival,
  );
  const { game, user, computer } = rival;
  const side = opponentOf(GAMES[game], user);
  const key = rungOf(computer);
  const name = playerText(t, computer);
  const { cardLevels, loadRuleTexts } = GAMES[game];
  const level = cardLevels?.find((one) => one === key);
  const texts = useLoaded((level && loadRuleTexts) ?? null);
  const rules = level && texts?.[level];

  return (
    <div className={`rival-card box dressed-${side} costume-${key}`}>
      <Stage />
      <p>
        <b>{name}</b> {habitOf(t, rival)}
      </p>
      {!isUnbeatable(setup, side, computer) && (
        <ul>
          {STARS.map((star) => (
            <li key={star} className="row">
              <Stars earned={earned} shown={[star]} />
              {starGoal(t, star, rival)}
              {earned.includes(star) && <span className="visually-hidden">, {t('earned')}</span>}
            </li>
          ))}
        </ul>
      )}
      {rules && (
        <a href={makeLink({ kind: 'workshop', id: game, fields: { rules, name } })}>
          {t('toRules', { name })}
        </a>
      )}
    </div>
  );
}
