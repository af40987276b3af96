import type { ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { computerSide, outcomeOf } from '../../store/match';
import { matchOf } from '../../store/state';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { levelText } from '../messages/phrases';
import { useText } from '../messages/text-context';

/** Under the toggle: how Strategy plays, or the one click that brings in the computer. */
export function OpponentRow(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const match = useAppState(matchOf);
  const puzzle = useAppState(({ study }) => (study?.kind === 'puzzle' ? study.puzzle : null));
  const { options, setup, board, tags } = match;

  const players = tags.Black && tags.White && `${tags.Black} – ${tags.White}`;

  function invite(): void {
    if (outcomeOf(match)) actions.newGame({ human: setup.first });
    else actions.changeOptions({ human: board.turn });
  }

  function content(): ReactElement {
    if (puzzle)
      return <p>{t('puzzle.caption', { difficulty: t(`level.${puzzle.difficulty}`) })}</p>;
    if (computerSide(match) === null) {
      return (
        <>
          {match.imported && <p className="one-line">{players || t('imported')}</p>}
          <Button className="invite" onClick={invite}>
            {t('playComputer')}
          </Button>
        </>
      );
    }
    if (!options.strategy) return <p>{t('toggle.randomCaption')}</p>;
    return (
      <label>
        {t('level')}
        <select
          value={options.level}
          onChange={(event) =>
            actions.changeOptions({ level: event.target.value as typeof options.level })
          }
        >
          {GAMES[setup.game].levels.map((level) => (
            <option key={level} value={level}>
              {levelText(t, level)}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return <div className="opponent">{content()}</div>;
}
