import type { ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { allowanceMs, computerSide } from '../../store/match';
import { matchOf } from '../../store/state';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { sizeText } from '../messages/phrases';
import { useText } from '../messages/text-context';

export function OptionsLine(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const match = useAppState(matchOf);
  const { setup, options } = match;
  const allowance = allowanceMs(match);
  const facts = [
    sizeText(setup.size),
    t(`youPlay.${computerSide(match) === null ? 'both' : options.human}`),
    GAMES[setup.game].firstMovers.length > 1 &&
      t('options.firstIs', { side: t(`side.${setup.first}`) }),
    allowance === null ? t('options.noClock') : t('options.perMove', { count: allowance / 1000 }),
  ];

  return (
    <div className="options-line">
      <p>{facts.filter(Boolean).join(' · ')}</p>
      <Button className="quiet" onClick={() => actions.showDialog('options')}>
        {t('options')}
      </Button>
    </div>
  );
}
