// Reviews in My games: the verdict of each row, and the button that reviews those without one.
import { useMemo, type ReactElement } from 'react';
import type { Row } from '../../store/games/my-games';
import { reviewId, reviewRows, type ReviewSummary } from '../../store/games/reviews';
import { verdictText } from '../analyse/verdict';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { JobStatus } from './JobStatus';
import { useJob } from './use-job';

type Reviews = ReadonlyMap<string, ReviewSummary>;

const reviewIds = new WeakMap<Row, string>();

function reviewIdOf(row: Row): string {
  const id = reviewIds.get(row) ?? ('moves' in row.summary ? reviewId(row.summary) : '');
  reviewIds.set(row, id);
  return id;
}

/** The reviews among the rows of all items, and a function that words a game's. */
export function useVerdicts(rows: readonly Row[] | undefined): {
  reviews: Reviews;
  verdictOf: (row: Row) => string | undefined;
} {
  const t = useText('analyse');
  const reviews = useMemo(
    () =>
      new Map(
        rows?.flatMap(({ id, summary, deletedAt }) =>
          summary.kind === 'review' && !deletedAt ? [[id, summary] as const] : [],
        ),
      ),
    [rows],
  );
  function verdictOf(row: Row): string | undefined {
    const review = reviews.get(reviewIdOf(row));
    const tags = 'tags' in row.summary ? row.summary.tags : {};
    return review && t('review.kept', { verdict: verdictText(t, { ...review, tags }) });
  }
  return { reviews, verdictOf };
}

/** Reviews the finished games among `rows` that have no review yet. */
export function ReviewAll({
  rows,
  reviews,
}: {
  rows: readonly Row[];
  reviews: Reviews;
}): ReactElement {
  const t = useText('study');
  const app = useApp();
  const job = useJob();
  const waiting = useMemo(() => {
    const finished = rows.filter(
      ({ summary, deletedAt }) =>
        !deletedAt && 'moves' in summary && summary.result && summary.plies > 0,
    );
    const byGame = new Map(finished.map((row) => [reviewIdOf(row), row]));
    return [...byGame].flatMap(([id, row]) => (reviews.has(id) ? [] : row));
  }, [rows, reviews]);
  const count = waiting.length;
  return (
    <>
      {count > 0 && job.status !== 'busy' && (
        <Button onClick={() => job.start((listener) => reviewRows(app, waiting, listener))}>
          {t('reviewAll', { count, total: count.toLocaleString(t.language) })}
        </Button>
      )}
      <JobStatus job={job} label={t('reviewAll.busy')} />
    </>
  );
}
