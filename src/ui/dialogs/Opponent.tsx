import type { ReactElement } from 'react';
import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { PERSON, type Player } from '../../engine/core/players';
import { inOrder, showDialog } from '../../store/actions';
import { chooseOpponent, chooseSide } from '../../store/play/actions';
import { rivalIn } from '../../store/play/stars';
import { hasContent, matchOf, opponentIn, sideAgainstNext } from '../../store/play/state';
import { useAppState } from '../app-context';
import { Button } from '../Button';
import { LOOKS } from '../pieces/looks';
import { Character, costumeOf, Piece } from '../pieces/Piece';
import { playerText } from '../text/phrases';
import { useText } from '../text/translate';
import { Ladder, RivalCard } from './Ladder';

/** The choice "Invite a friend". Its `gameId` is filled in when the game starts. */
const FRIEND: Player = { kind: 'friend', gameId: '' };

/** Lets the user choose a side and an opponent: a computer level, or a friend here or by link. */
export function Opponent(): ReactElement {
  const t = useText('dialogs');
  const match = useAppState(matchOf);
  const rival = rivalIn(match);
  const { setup } = match;
  const rules = GAMES[setup.game];
  const current = opponentIn(match)?.player ?? PERSON;
  const user = sideAgainstNext(match);
  const side = opponentOf(rules, user);

  function choice(player: Player, note: string): ReactElement {
    const isCurrent = costumeOf(player) === costumeOf(current);
    return (
      <li key={costumeOf(player)}>
        <Button
          aria-label={player === FRIEND ? t('invite') : undefined}
          aria-pressed={isCurrent}
          data-first-focus={isCurrent || undefined}
          action={inOrder(showDialog(null), chooseOpponent(player))}
        >
          <Character side={side} name={costumeOf(player)} />
          <b>{player === FRIEND ? t('invite') : playerText(t, player)}</b>{' '}
          <small className="aside">{note}</small>
        </Button>
      </li>
    );
  }

  return (
    <div className={`opponents ${LOOKS[setup.game].surface}`}>
      <Ladder />
      {rival && <RivalCard rival={rival} />}
      <ul className="friends">
        {choice(PERSON, t('opponent.here'))}
        {choice(FRIEND, t('opponent.elsewhere'))}
      </ul>
      {current.kind !== 'person' && (
        <>
          <div className="sides" role="group" aria-label={t('opponent.side')}>
            {rules.sides.map((own) => (
              <Button key={own} aria-pressed={own === user} action={chooseSide(own)}>
                <Piece side={own} onBoard />
                {t(`youPlay.${own}`)}
              </Button>
            ))}
          </div>
          {hasContent(match) && !match.finish && (
            <p className="aside">{t('opponent.sideRestarts')}</p>
          )}
        </>
      )}
    </div>
  );
}
