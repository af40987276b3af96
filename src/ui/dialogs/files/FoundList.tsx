import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { parseMoves } from '../../../engine/records/moves';
import type { Problem } from '../../../engine/records/problem';
import type { Result } from '../../../engine/result';
import { openFound, type FoundGame } from '../../../store/files';
import { useApp } from '../../app-context';
import { focusOnce } from '../../keyboard';
import { problemText } from '../../messages/problems';
import { useText } from '../../messages/text';
import { MESSAGES } from './messages';
import { Check } from '../fields';
import { GameCard } from './GameCard';
import { PAGE_SIZE, Pager } from './Pager';

export type Found = Result<FoundGame, Problem>;

function FoundRow({ found, number }: { found: Found; number: number }): ReactElement {
  const t = useText(MESSAGES);
  const app = useApp();
  const broken = (problem: Problem): ReactElement => (
    <p className="broken">{problemText(t.language, { game: number, ...problem })}</p>
  );
  if (!found.ok) return broken(found.error);
  const { setup, tags } = found.value;
  const moves = parseMoves(setup, found.value.moves);
  if (!moves.ok) return broken(moves.error);
  const players = [tags.Black, tags.White].filter(Boolean).join(' – ');
  return (
    <GameCard
      game={{ setup, moves: moves.value }}
      title={players ? `${number}. ${players}` : t('import.game', { number })}
      note={[tags.Event, tags.Date].filter(Boolean).join(' · ')}
      onOpen={() => void openFound(app, found.value)}
    />
  );
}

function mentions(found: Found, index: number, words: string): boolean {
  const tags = found.ok ? Object.values(found.value.tags) : [];
  return String(index + 1) === words || tags.some((tag) => tag.toLowerCase().includes(words));
}

/** The games of a file, to pick one from. */
export function FoundList({
  games,
  isNew,
}: {
  games: readonly Found[];
  isNew?: boolean;
}): ReactElement {
  const t = useText(MESSAGES);
  const [{ search, onlyBroken, start }, setView] = useState({
    search: '',
    onlyBroken: false,
    start: 0,
  });
  const words = useDeferredValue(search.trim().toLowerCase());
  const broken = useMemo(() => games.filter((found) => !found.ok).length, [games]);
  const shown = useMemo(
    () =>
      [...games.keys()].filter(
        (index) =>
          !(onlyBroken && games[index].ok) && (!words || mentions(games[index], index, words)),
      ),
    [games, words, onlyBroken],
  );

  return (
    <>
      <h3 tabIndex={-1} ref={isNew ? focusOnce : undefined}>
        {t('import.found', { count: games.length })}
      </h3>
      {broken > 0 && (
        <Check
          label={t('import.broken', { count: broken })}
          checked={onlyBroken}
          onChange={(on) => setView({ search, onlyBroken: on, start: 0 })}
        />
      )}
      {games.length > PAGE_SIZE && (
        <input
          type="search"
          aria-label={t('import.search')}
          placeholder={t('import.search')}
          value={search}
          onChange={(event) => setView({ search: event.target.value, onlyBroken, start: 0 })}
        />
      )}
      <Pager
        start={start}
        total={shown.length}
        onChange={(next) => setView({ search, onlyBroken, start: next })}
      />
      <ul className="game-list">
        {shown.slice(start, start + PAGE_SIZE).map((index) => (
          <li key={index}>
            <FoundRow found={games[index]} number={index + 1} />
          </li>
        ))}
      </ul>
    </>
  );
}
