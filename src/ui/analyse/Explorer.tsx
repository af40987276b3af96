// The tab Games: what was played in the position on the board, in all the games that are kept.
import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { ANALYSIS } from '../../engine/analysis-definitions';
import { makeMove } from '../../engine/core/notation';
import { nodeAt } from '../../engine/core/tree';
import type { Move } from '../../engine/core/types';
import { GAMES } from '../../engine/games';
import { boardName } from '../../engine/position-index';
import { showDialog } from '../../store/actions';
import { playLine } from '../../store/analyse/actions';
import type { Analysis } from '../../store/analyse/state';
import type { App } from '../../store/app';
import { explore, openAt, OWN, readSources } from '../../store/games/explorer';
import type { Explored, Filter, Source } from '../../store/games/explorer';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { joined, playersText, rowTags } from '../games/describe';
import { useStored } from '../games/use-stored';
import { Piece } from '../pieces/Piece';
import { useText } from '../text/translate';
import './explorer.css';

const GAMES_AT_A_TIME = 10;
const ALL: Filter = { source: '', player: '', seat: null };

/** Outlasts the tab, so that it is as it was left after a look at a game. */
const useFilter = create<Filter>(() => ALL);

/** The legal moves. Of those that are alike by symmetry, the tree's own or the books' comes first. */
function movesToCount({ tree, path, board }: Pick<Analysis, 'tree' | 'path' | 'board'>): Move[] {
  const { setup } = tree;
  const legal = GAMES[setup.game].legalMoves(board);
  const inTree = nodeAt(tree, path)?.branches.map(({ move }) => move) ?? [];
  const { bookSymmetry } = ANALYSIS[setup.game];
  const asInBooks = legal.filter((move) => !bookSymmetry?.({ setup, moves: [...path, move] }));
  return [...inTree, ...asInBooks, ...legal];
}

function Filters({
  sources,
  analysis,
}: {
  sources: readonly Source[];
  analysis: Analysis;
}): ReactElement {
  const t = useText('study');
  const { source, player, seat } = useFilter();
  return (
    <div className="explorer-filters">
      <select
        aria-label={t('explorer.collection')}
        value={source}
        onChange={({ target }) => useFilter.setState({ source: target.value })}
      >
        <option value="">{t('explorer.all')}</option>
        {sources.map(({ id, name }) => (
          <option key={id} value={id}>
            {id === OWN ? t('explorer.own') : name}
          </option>
        ))}
      </select>
      <input
        aria-label={t('explorer.player')}
        placeholder={t('explorer.player')}
        autoCapitalize="off"
        spellCheck={false}
        value={player}
        onChange={({ target }) => useFilter.setState({ player: target.value })}
      />
      <select
        aria-label={t('explorer.colour')}
        value={seat ?? ''}
        onChange={({ target }) =>
          useFilter.setState({ seat: target.value ? Number(target.value) : null })
        }
      >
        <option value="">{t('explorer.eitherSide')}</option>
        {GAMES[analysis.tree.setup.game].sides.map((side, index) => (
          <option key={side} value={index}>
            {player.trim()
              ? t(`side.${side}`)
              : t('explorer.youAs', { side: t(`side.${side}`).toLowerCase() })}
          </option>
        ))}
      </select>
    </div>
  );
}

interface Props {
  readonly analysis: Analysis;
  readonly explored: Explored;
}

function MovesPlayed({ analysis: { tree, board }, explored }: Props): ReactElement {
  const t = useText('study');
  const [first, second] = GAMES[tree.setup.game].sides;
  const legend = t('explorer.results', { first: t(`side.${first}`), second: t(`side.${second}`) });
  return (
    <table className="moves-played" aria-label={t('explorer.table')}>
      <thead>
        <tr>
          <th scope="col">{t('explorer.move')}</th>
          <th scope="col">{t('explorer.games')}</th>
          <th scope="col" colSpan={2} title={legend}>
            <span className="visually-hidden">{legend}</span>
            <span className="row" aria-hidden="true">
              <Piece side={first} onBoard /> {t('explorer.draws')} <Piece side={second} onBoard />
            </span>
          </th>
        </tr>
      </thead>
      <tbody>
        {explored.moves.map(({ move, count, results }) => (
          <tr key={makeMove(board.size, move)}>
            <td>
              <Button className="quiet line" action={playLine([move])}>
                <b>{makeMove(board.size, move)}</b>
              </Button>{' '}
            </td>
            <td>{count} </td>
            <td>
              <span className="shares" aria-hidden="true">
                {results.map((games, at) => (
                  <i key={at} style={{ flexGrow: games }} />
                ))}
              </span>
            </td>
            <td>{results.slice(0, 3).join('–')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GamesFound({ analysis: { board, tree }, explored }: Props): ReactElement {
  const t = useText('study');
  const words = useText('games');
  const app = useApp();
  const [first, second] = GAMES[tree.setup.game].sides;
  return (
    <ul className="games-found" aria-label={t('explorer.list')}>
      {explored.games.map(({ game, move, result }, index) => {
        const { Black = '?', White = '?', Event, Date, Result } = game.tags;
        const own = 'summary' in game ? game.summary : undefined;
        const winner = ([first, 'draw', second] as const).at(result);
        const score = !own && Result !== '*' && Result?.replace('-', '–');
        return (
          <li key={index}>
            <Button className="quiet line" onClick={() => void openAt(app, game, board)}>
              <b>{move && makeMove(board.size, move)}</b>{' '}
              <span className="truncate">
                <bdi>{(own && playersText(words, own)) || `${Black} – ${White}`}</bdi>{' '}
                <small>{joined(Date?.replaceAll('.', '-'), Event)}</small>
              </span>{' '}
              <small>{score || (winner && words(`list.result.${winner}`))}</small>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

export function Explorer({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText('study');
  const words = useText('games');
  const { tree, path, board: position } = analysis;
  const { game } = tree.setup;
  const board = boardName(tree.setup);
  const read = useCallback((app: App) => readSources(app, board, rowTags(words)), [board, words]);
  const sources = useStored(read);
  const chosen = useFilter();
  const filter = useMemo(
    () => (sources?.some(({ id }) => id === chosen.source) ? chosen : { ...chosen, source: '' }),
    [sources, chosen],
  );
  const [more, setMore] = useState({ position, wanted: GAMES_AT_A_TIME });
  const wanted = more.position === position ? more.wanted : GAMES_AT_A_TIME;
  const [answer, setAnswer] = useState<Props | 'failed'>();

  useEffect(() => {
    if (!sources) return;
    let isWanted = true;
    const moves = movesToCount({ tree, path, board: position });
    explore(sources, filter, { game, position, moves }, wanted).then(
      (explored) => isWanted && setAnswer({ analysis, explored }),
      () => isWanted && setAnswer('failed'),
    );
    return () => void (isWanted = false);
    // The engine's progress also changes the analysis, and must not ask again.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [sources, filter, position, wanted]);

  if (answer === 'failed')
    return (
      <p className="error" role="alert">
        {t('explorer.failed')}
      </p>
    );
  if (!sources || !answer) return <progress aria-label={t('loading')} />;
  if (sources.length === 0)
    return (
      <div className="buttons">
        <p className="aside">{t('explorer.empty')}</p>
        <Button action={showDialog('import')}>{t('explorer.import')}</Button>
      </div>
    );
  const { total, games, moves } = answer.explored;
  // The last answer stays until the next has come, but its moves are not legal on this board.
  const isStale = answer.analysis.board !== position;
  return (
    <>
      <Filters sources={sources} analysis={analysis} />
      <div className="explorer stack" inert={isStale} aria-busy={isStale}>
        {moves.length > 0 && <MovesPlayed {...answer} />}
        <p className="aside">
          {t(total > 0 ? 'explorer.total' : 'explorer.none', { count: total })}
        </p>
        {total > 0 && <GamesFound {...answer} />}
        {games.length < total && (
          <Button
            className="quiet"
            onClick={() => setMore({ position, wanted: wanted + 2 * GAMES_AT_A_TIME })}
          >
            {t('explorer.more')}
          </Button>
        )}
      </div>
    </>
  );
}
