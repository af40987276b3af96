import { useState, type ReactElement } from 'react';
import { makeSquare, sameSize } from '../../engine/core/notation';
import { sameSetup } from '../../engine/core/rules';
import type { Setup, Size } from '../../engine/core/types';
import { GAMES } from '../../engine/games';
import { changeSetup } from '../../store/play/actions';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/Piece';
import { sizeText } from '../text/phrases';
import { useText } from '../text/translate';
import { RowsAndColumns, Select } from './fields';

const square = (length: number): Size => ({ rows: length, columns: length });

/** The board's size: a few boards by name and the rest under Custom, or else one list. */
export function SizeFields({ setup: { game, size } }: { setup: Setup }): ReactElement {
  const t = useText('dialogs');
  const { update } = useApp();
  const [choseCustom, setChoseCustom] = useState(false);
  const { namedBoards } = LOOKS[game];
  const lengths = [...new Set(GAMES[game].sizes.map(({ rows }) => rows))];
  function resize(to: Size): void {
    if (!sameSize(to, size)) update(changeSetup({ size: to }));
  }

  if (!namedBoards)
    return (
      <Select
        label={t('options.size')}
        value={size.rows}
        choices={lengths}
        nameOf={(length) => sizeText(square(length))}
        onChange={(length) => resize(square(length))}
      />
    );
  const named = choseCustom ? undefined : namedBoards.find((one) => sameSize(square(one), size));
  return (
    <>
      <div className="boards" role="group" aria-label={t('options.size')}>
        {namedBoards.map((length) => (
          <Button
            key={length}
            aria-pressed={length === named}
            onClick={() => {
              setChoseCustom(false);
              resize(square(length));
            }}
          >
            <b>{sizeText(square(length))}</b>{' '}
            <small className="aside">{t(`board.${length}`)}</small>
          </Button>
        ))}
        <Button aria-pressed={!named} onClick={() => setChoseCustom(true)}>
          <b>{t('board.custom')}</b>
        </Button>
      </div>
      {!named && (
        <RowsAndColumns
          size={size}
          lengths={lengths}
          onChange={(to) => {
            setChoseCustom(true);
            resize(to);
          }}
        />
      )}
    </>
  );
}

/** Who moves first and, where the house rules allow it, on which square the mouse starts. */
export function StartFields({ setup }: { setup: Setup }): ReactElement {
  const t = useText('dialogs');
  const { update } = useApp();
  const rules = GAMES[setup.game];
  const starts =
    rules.starts?.(setup.size) ?? rules.firstMovers.map((first) => ({ ...setup, first }));
  const mouseIn = (start: Setup): number => rules.start(start).cells.indexOf('mouse');
  const choose = (start: Setup): void => update(changeSetup({ cells: undefined, ...start }));
  const squares = starts.filter(({ first }) => first === setup.first);

  return (
    <>
      <Select
        label={t('options.first')}
        value={setup.first}
        choices={rules.sides}
        nameOf={(side) => t(`side.${side}`)}
        onChange={(first) =>
          starts
            .filter((one) => one.first === first && mouseIn(one) === mouseIn(setup))
            .forEach(choose)
        }
      />
      {squares.length > 1 && (
        <>
          <p id="start-square">{t('options.square')}</p>
          <div
            className={`starts ${LOOKS[setup.game].surface}`}
            role="group"
            aria-labelledby="start-square"
          >
            {squares.map((start) => (
              <Button
                key={mouseIn(start)}
                aria-label={makeSquare(setup.size, mouseIn(start))}
                aria-pressed={sameSetup(start, setup)}
                onClick={() => choose(start)}
              >
                <Piece side="mouse" />
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
