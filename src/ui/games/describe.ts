// The words that a list shows for a game. Search looks through the same words.
import type { Players } from '../../engine/core/players';
import type { Tags } from '../../engine/records/format';
import { localTime, type GameSummary, type Row } from '../../store/games/my-games';
import { playerText } from '../text/phrases';
import type { Translate } from '../text/translate';

type Text = Translate<'games'>;

export interface Description {
  readonly heading: string;
  /** What a game with a friend waits for. */
  readonly wait?: string;
  /** What its review found. */
  readonly verdict?: string;
  readonly facts: string;
  readonly notes: string;
}

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Who played, in the order of the sides. Empty if the game does not say. */
export function playersText(t: Text, { tags, players, live, user }: GameSummary): string {
  const names = [tags.Black, tags.White];
  if (names.some(Boolean)) return names.map((name) => name || '?').join(' – ');
  if (live?.seat === 'watcher') return t('list.watched');
  if (!user) return players ? t('player.person') : '';
  const you = t('list.you', { side: t(`side.${user}`).toLowerCase() });
  if (!players) return `${t('list.analysis')}: ${you}`;
  return players.map((one) => (one.kind === 'person' ? you : playerText(t, one))).join(' – ');
}

/** The words around a record's moves. They may be anything, so they never name its opening. */
export function titleText({ Title, Opening }: Tags): string {
  return joined(Title, Opening);
}

/** The tags with which a match from Play is exported. */
export function matchTags(t: Text, players: Players, date: number): Tags {
  const [Black, White] = players.map((player, seat) => {
    if (player.kind === 'friend') return t('export.friend');
    if (player.kind !== 'person') return t('export.computer', { name: playerText(t, player) });
    const isAlone = players[1 - seat].kind !== 'person';
    return t('export.player', { number: isAlone ? '' : seat + 1 }).trim();
  });
  return { Date: localTime(date).slice(0, 10).replaceAll('-', '.'), Black, White };
}

/** Gives a row's `matchTags`, or none if it is no match. */
export function rowTags(t: Text): (row: Row, summary: GameSummary) => Tags {
  return ({ changedAt }, { players }) => (players ? matchTags(t, players, changedAt) : {});
}

/** The game, its length and its result. */
export function factsText(t: Text, { game, setup, plies, result, awaits }: GameSummary): string {
  return joined(
    `${t(`game.${game}`)} ${setup.size?.replace('x', '×')}`,
    t('list.moves', { count: plies }),
    result ? t(`list.result.${result.winner ?? 'draw'}`) : !awaits && t('list.unfinished'),
    result?.by && t(`list.by.${result.by}`),
    result?.score?.join('–'),
  );
}

/** A save is named by its players and its time, and any other row by its players alone. */
export function rowName(t: Text, { name, summary, saved, changedAt }: Row): string {
  if (name) return name;
  if (summary.kind === 'unreadable' || summary.kind === 'review') return t('list.unreadable');
  if (summary.kind === 'rules') return summary.name || t('list.unnamedRules');
  const players = playersText(t, summary) || titleText(summary.tags);
  if (!saved || !changedAt) return players || t('list.analysis');
  return [players, localTime(changedAt)].filter(Boolean).join(', ');
}

export function describeRow(t: Text, row: Row): Description {
  const { summary, name, saved, changedAt } = row;
  const heading = rowName(t, row);
  // A time of 0 or 1 stands for an item from before times were stored.
  const date = changedAt > 1 && (name || !saved) && localTime(changedAt).slice(0, -3);
  if (summary.kind === 'unreadable' || summary.kind === 'review')
    return { heading, facts: t('list.setAside'), notes: joined(date) };
  if (summary.kind === 'rules')
    return {
      heading,
      facts: t('list.rules'),
      notes: joined(changedAt > 1 && localTime(changedAt)),
    };
  const { kind, awaits, annotated, tags } = summary;
  return {
    heading,
    wait: awaits && !saved ? t(`list.${awaits}`) : undefined,
    facts: factsText(t, summary),
    notes: joined(
      saved && t('filter.saved'),
      name && playersText(t, summary),
      annotated
        ? t('list.annotated')
        : kind === 'analysis' && !heading.startsWith(t('list.analysis')) && t('list.analysis'),
      (name || playersText(t, summary)) && titleText(tags),
      tags.Event,
      tags.Date && t('list.played', { date: tags.Date.replaceAll('.', '-') }),
      date,
    ),
  };
}
