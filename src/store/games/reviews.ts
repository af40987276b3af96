// Keeps reviews with their games, and reviews games that are not on the board.
import type { MoveValue } from '../../engine/core/engine';
import { makeMove, sameMove } from '../../engine/core/notation';
import { mainGame, treeOf } from '../../engine/core/tree';
import type { Game, GameId, Position } from '../../engine/core/types';
import { GAMES } from '../../engine/games';
import { endingTags } from '../../engine/records/tags';
import { goodMoves, REVIEW_EFFORT } from '../../engine/review';
import { outranks, reviewId, writtenGame, type KeptReview } from '../../storage/kept-review';
import type { Row } from '../../storage/rows';
import { adjust } from '../analyse/actions';
import { workOf } from '../analyse/place';
import { DEEP, makeReport, positionsToValue, reportOf, type Report } from '../analyse/review';
import { analysisOf, type Analysis, type Review, type Reviewed } from '../analyse/state';
import type { App } from '../app';
import { positionKey } from '../board/values';
import { matchFrom } from '../play/saved-match';
import { gameOf, opponentIn, userSide, type Match } from '../play/state';
import type { Listener } from './backup-requests';
import { addItem, liveRows, readRow } from './stored-items';

export { reviewId, type ReviewSummary } from '../../storage/kept-review';

type Found = Review['found'];

async function readReview(app: App, game: Game): Promise<KeptReview | undefined> {
  const [full] = await liveRows(app, reviewId(writtenGame(game)));
  return full?.content?.kind === 'review' ? full.content : undefined;
}

/** The user's marked moves, without those that were given, or only tried after the game. */
function mistakesIn(reviewed: Reviewed, { game, assessments }: Report): KeptReview['mistakes'] {
  const { user, recorded, givenPlies = 0 } = reviewed;
  const left = game.moves.findIndex(
    (move, ply) => !recorded[ply] || !sameMove(move, recorded[ply]),
  );
  const played = assessments.slice(givenPlies, left < 0 || !recorded[0] ? undefined : left);
  return played.flatMap((at) => {
    const good = at?.grade && at.side === user ? goodMoves(game.setup.game, at) : [];
    const answers = good.map((move) => makeMove(game.setup.size, move));
    return at && answers[0] ? { number: at.number, answers } : [];
  });
}

/** Stores a finished review, unless the one that is kept says as much. */
async function keepReview(app: App, reviewed: Reviewed, review: Review): Promise<void> {
  const report = makeReport(reviewed, review);
  const { game, summary, side } = report;
  if (!summary) return;
  const { size } = game.setup;
  const written = writtenGame(game);
  const { kind, at } = summary;
  const content: KeptReview = {
    ...{ kind: 'review', game: written.game, setup: { ...written.setup }, line: written.moves },
    ...{ deep: review.deep, side, isOwn: side === reviewed.user },
    verdict: { kind, number: at?.number, played: at && makeMove(size, at.played.move) },
    mistakes: mistakesIn(reviewed, report),
    values: positionsToValue(reviewed.tree).map((position) =>
      (review.found.get(positionKey(position))?.moves ?? []).map(
        ({ move, score, proven, plies }) => [makeMove(size, move), score, proven, plies ?? null],
      ),
    ),
  };
  const kept = await readReview(app, game);
  const changesSide = content.isOwn && kept?.side !== side;
  if (!kept || !outranks(kept, content) || changesSide)
    addItem(app, content, false, reviewId(written));
}

function foundEntry(
  position: Position,
  moves: readonly MoveValue[],
  timeMs: number,
): [string, { moves: readonly MoveValue[]; timeMs: number }] {
  return [
    positionKey(position),
    { moves, timeMs: moves.every(({ proven }) => proven) ? Infinity : timeMs },
  ];
}

/** The values of a kept review. Those of a position whose legal moves they do not fit are left out. */
function foundIn({ tree }: Reviewed, { game, values, deep }: KeptReview): Found {
  const entries = positionsToValue(tree).flatMap((position, ply) => {
    const legal = new Map(
      GAMES[game].legalMoves(position).map((move) => [makeMove(position.size, move), move]),
    );
    const moves = (values[ply] ?? []).flatMap(([name, score, proven, plies]) => {
      const move = legal.get(name);
      legal.delete(name);
      return move ? { move, score, proven, plies: plies ?? undefined } : [];
    });
    return legal.size > 0
      ? []
      : [foundEntry(position, moves, (deep ? DEEP : REVIEW_EFFORT).timeMs)];
  });
  return new Map(entries);
}

/** Shows the kept review of the analysis on the board, if there is one. */
async function recall(app: App, analysis: Analysis): Promise<void> {
  const kept = await readReview(app, mainGame(analysis.tree));
  if (!kept) return;
  const found = foundIn(analysis, kept);
  app.update(
    adjust(({ id, review, user }) =>
      id === analysis.id
        ? {
            user: user ?? (kept.isOwn ? kept.side : undefined),
            review: {
              askedAt: review?.askedAt ?? null,
              deep: kept.deep || !!review?.deep,
              found: new Map([...(review?.found ?? []), ...found]),
            },
          }
        : {},
    ),
  );
}

const watched = new WeakSet<App>();

/** From now on, Analyse shows the kept review of each game that it opens, and keeps each new one. */
export function keepReviews(app: App): void {
  if (watched.has(app)) return;
  watched.add(app);
  let before: Analysis | undefined;
  app.addEffect((state) => {
    const analysis = state.place.name === 'analyse' ? analysisOf(state) : undefined;
    if (!analysis || analysis === before) return;
    const { id, review } = analysis;
    const isNew = id !== before?.id || (review && !before.review);
    const hasNews = review && review !== before?.review && review.found !== before?.review?.found;
    const isClaimed = review && analysis.user !== before?.user;
    before = analysis;
    if (isNew && analysis.tree.branches[0]) recall(app, analysis).catch(console.error);
    if ((hasNews || isClaimed) && reportOf(analysis)?.summary)
      keepReview(app, analysis, review).catch(console.error);
  });
}

/** Values positions as a review does. Rejects when aborted, or if the engine fails. */
export async function valuePositions(
  { services }: App,
  game: GameId,
  positions: readonly Position[],
  { signal, onProgress }: Listener,
): Promise<Found> {
  let done = 0;
  const entries = positions.map(async (position) => {
    const request = { kind: 'analyse', game, position, seed: 0, ...REVIEW_EFFORT } as const;
    const { values } = await services.engine.ask(request, { signal });
    onProgress(++done / positions.length);
    return foundEntry(position, values, REVIEW_EFFORT.timeMs);
  });
  return new Map(await Promise.all(entries));
}

/** A match is the user's own only if they had one side, and it went on after the moves that were given. */
export function reviewedOf(match: Match): Reviewed {
  const game = gameOf(match);
  const played = { ...match, players: match.finish?.players ?? match.players };
  const wentOn = match.givenPlies < game.moves.length;
  return {
    tree: treeOf(game),
    recorded: game.moves,
    tags: { ...match.tags, ...endingTags(GAMES[game.setup.game], match.finish?.outcome) },
    user: wentOn && opponentIn(played) ? userSide(played) : undefined,
    givenPlies: wentOn ? match.givenPlies : 0,
  };
}

/** Reviews games one after another. Each review is kept as soon as it is done. */
export async function reviewRows(
  app: App,
  rows: readonly Row[],
  { signal, onProgress }: Listener,
): Promise<void> {
  for (const [index, row] of rows.entries()) {
    const content = (await readRow(app, row))?.content;
    if (content?.kind !== 'match' && content?.kind !== 'analysis') continue;
    const reviewed =
      content.kind === 'match'
        ? reviewedOf(matchFrom(row.id, row, content))
        : workOf(row.id, row, content);
    const { tree } = reviewed;
    const found = await valuePositions(app, tree.setup.game, positionsToValue(tree), {
      signal,
      onProgress: (fraction) => onProgress((index + fraction) / rows.length),
    });
    await keepReview(app, reviewed, { found, deep: false, askedAt: null });
  }
}
