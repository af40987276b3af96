import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { create } from 'zustand';
import { gameAt, type GameList } from '../../engine/records/listing';
import { parseMoves } from '../../engine/game-records';
import type { Problem } from '../../engine/core/problem';
import { showDialog } from '../../store/actions';
import { openFound } from '../../store/games/importing';
import { summariseGame } from '../../store/games/my-games';
import { searchList } from '../../store/games/search';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { problemText } from '../text/problem-text';
import { useText } from '../text/translate';
import { Check } from '../dialogs/fields';
import { factsText, joined, playersText, titleText } from './describe';
import { GameCard } from './GameCard';
import { KeepList } from './KeepList';
import { FIRST_VIEW, PagedList, type ListView } from './PagedList';

interface FoundView extends ListView {
  readonly list: GameList | null;
  /** Set if the list is a collection. */
  readonly name?: string;
  readonly onlyBroken: boolean;
  /** The index of the game that was looked at last. */
  readonly opened: number | null;
}

const NONE: FoundView = { ...FIRST_VIEW, list: null, onlyBroken: false, opened: null };

/** Outlasts the dialog, so that the list is as it was left after a look at a game. */
export const useFound = create<FoundView>(() => NONE);

export function showList(list: GameList, name?: string): void {
  useFound.setState({ ...NONE, list, name });
}

function FoundRow({ list, index }: { list: GameList; index: number }): ReactElement {
  const t = useText('games');
  const app = useApp();
  const wasOpened = useFound(({ opened }) => opened === index) || undefined;
  const number = index + 1;
  const found = gameAt(list, index);
  const broken = (problem: Problem): ReactElement => (
    <p className="broken">{problemText(t.language, { game: number, ...problem })}</p>
  );
  if (!found.ok) return broken(found.error);
  const { setup, tags, tree, saved } = found.value;
  const moves = parseMoves(setup, found.value.moves);
  if (!moves.ok) return broken(moves.error);
  const game = { setup, moves: moves.value };
  const summary = summariseGame(
    saved ?? {
      kind: 'analysis',
      name: '',
      savedAt: '',
      game,
      tags,
      tree: { setup, branches: [] },
      path: [],
    },
  );
  const players = playersText(t, summary);
  const name = players || titleText(tags);
  return (
    <GameCard
      summary={summary}
      description={{
        heading: name ? `${number}. ${name}` : t('import.game', { number }),
        facts: factsText(t, summary),
        notes: joined(
          saved?.name,
          players && titleText(tags),
          tags.Event,
          tags.Date,
          tree && t('list.annotated'),
        ),
      }}
      aria-current={wasOpened}
      data-first-focus={wasOpened}
      onClick={() => {
        useFound.setState({ opened: index });
        void openFound(app, found.value, true);
      }}
    />
  );
}

/** Brings a new list into view, and a screen reader to it. */
function reveal(heading: HTMLElement | null): void {
  heading?.focus();
  heading?.scrollIntoView();
}

/** The games of a file, to pick one from. */
export function FoundList({ list, isNew }: { list: GameList; isNew: boolean }): ReactElement {
  const t = useText('games');
  const view = useFound();
  const { onlyBroken } = view;
  const count = list.setups.length;
  const search = useDeferredValue(view.search);
  const shown = useMemo(() => {
    const found = searchList(list, search);
    return onlyBroken ? found.filter((index) => list.problems.has(index)) : found;
  }, [list, search, onlyBroken]);

  return (
    <>
      <h3 className="found" tabIndex={-1} ref={isNew ? reveal : undefined}>
        {view.name ? (
          <bdi>{view.name}</bdi>
        ) : (
          t('import.found', { count, total: count.toLocaleString(t.language) })
        )}
      </h3>
      {!view.name && <KeepList list={list} />}
      {list.unread.map((problem) => (
        <p key={`${problem.code} ${problem.file}`} className="error">
          {problemText(t.language, problem)}
        </p>
      ))}
      {list.problems.size > 0 && (
        <Check
          label={t('import.broken', { count: list.problems.size })}
          checked={onlyBroken}
          onChange={(on) => useFound.setState({ onlyBroken: on, start: 0 })}
        />
      )}
      <PagedList items={shown} view={view} onView={(next) => useFound.setState(next)}>
        {(index) => (
          <li key={index}>
            <FoundRow list={list} index={index} />
          </li>
        )}
      </PagedList>
    </>
  );
}

/** The collection or the imported list that was opened last. */
export function LastList(): ReactElement {
  const t = useText('games');
  const list = useFound((found) => found.list);
  return (
    <>
      <Button className="quiet disclosure" icon="previous" action={showDialog('load')}>
        {t('myGames')}
      </Button>
      {list && <FoundList list={list} isNew={false} />}
    </>
  );
}
