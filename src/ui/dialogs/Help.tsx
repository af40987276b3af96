import type { ReactElement } from 'react';
import type { Cell, GameId, Square } from '../../engine/core/types';
import { useAppState } from '../app-context';
import { MiniBoard } from '../board/MiniBoard';
import { LOOKS } from '../pieces/looks';
import { hasKeyboard } from '../keyboard';
import { useText } from '../text/translate';

const KEYS = ['cursor', 'act', 'black', 'white', 'walk', 'ends', 'menu', 'functions'] as const;
const PIECES: Record<string, Cell | undefined> = { C: 'cats', M: 'mouse', X: 'black', O: 'white' };

function Diagram({ game, picture }: { game: GameId; picture: string }): ReactElement {
  const rows = picture.split(' ');
  const letters = [...rows.join('')];
  const marked = (mark: string): Square[] =>
    letters.flatMap((letter, square) => (letter === mark ? [square] : []));
  const size = { rows: rows.length, columns: rows[0].length };
  const cells = letters.map((letter) => PIECES[letter] ?? null);
  return (
    <MiniBoard game={game} position={{ size, cells }} dots={marked('*')} crosses={marked('!')} />
  );
}

function Points({ text }: { text: string }): ReactElement {
  return (
    <ul className="points">
      {text.split('\n').map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

export function Help(): ReactElement {
  const t = useText('help');
  const game = useAppState((state) => state.game);
  const captions = t(`help.captions.${game}`).split('\n');
  return (
    <>
      <h3>{t('help.rules')}</h3>
      <Points text={t(`help.rules.${game}`)} />
      <div className="diagrams aside">
        {LOOKS[game].diagrams.map((picture, index) => (
          <figure key={picture}>
            <Diagram game={game} picture={picture} />
            <figcaption>{captions[index]}</figcaption>
          </figure>
        ))}
      </div>
      <h3>{t('help.advice')}</h3>
      <Points text={t(`help.advice.${game}`)} />
      {hasKeyboard() && (
        <>
          <h3>{t('help.keys')}</h3>
          <dl className="keys">
            {KEYS.map((name) => (
              <div key={name}>
                <dt>{t(`keys.${name}`)}</dt>
                <dd>{t(`keys.${name}Does`)}</dd>
              </div>
            ))}
          </dl>
          <p className="aside">{t('help.close')}</p>
        </>
      )}
    </>
  );
}
