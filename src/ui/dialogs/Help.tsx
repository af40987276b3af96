import type { ReactElement } from 'react';
import { useAppState } from '../app-context';
import { MiniBoard } from '../board/MiniBoard';
import { useText } from '../messages/text-context';
import { HELP_PAGES } from './help-pages';

const KEYS = ['cursor', 'act', 'black', 'white', 'walk', 'ends', 'menu', 'functions'] as const;

export function Help(): ReactElement {
  const t = useText();
  const game = useAppState((state) => state.game);
  return (
    <>
      {HELP_PAGES[game].map(({ title, points, diagrams }) => (
        <section key={title}>
          <h3>{t(title)}</h3>
          <ul className="points">
            {points.map((point) => (
              <li key={point}>{t(point)}</li>
            ))}
          </ul>
          <div className="diagrams">
            {diagrams.map(({ caption, ...board }) => (
              <figure key={caption}>
                <MiniBoard game={game} {...board} />
                <figcaption>{t(caption)}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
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
  );
}
