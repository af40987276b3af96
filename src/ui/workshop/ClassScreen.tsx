import type { ReactElement } from 'react';
import { makeBoardLine } from '../../engine/cat-and-mouse/rules/board-line';
import { ranked, type Mark } from '../../engine/cat-and-mouse/workshop/marks';
import type { Size } from '../../engine/core/types';
import { markFiles } from '../../store/workshop/class-files';
import {
  clearTable,
  downloadMarks,
  escapeLink,
  isWaiting,
  LIMIT_SECONDS,
  stopMarking,
} from '../../store/workshop/class-list';
import { verdictIn, type Submission, type Workshop } from '../../store/workshop/state';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { MessageBox, OfferBar, type Message } from '../MessageBox';
import { sentences, sizeText } from '../text/phrases';
import { useText } from '../text/translate';
import { FileButton } from '../FileButton';
import { faultText, finePercent, percent, problemText, type Text } from './words';

const COLUMNS = [
  'flawless',
  'slips',
  'unbeatable',
  'random',
  'recovers',
  'time',
  'escape',
] as const;

function errorText(t: Text, { problem, judgement }: Submission): string | undefined {
  if (problem) return problemText(t, problem);
  if (judgement === 'overtime') return t('class.overtime', { seconds: LIMIT_SECONDS });
  if (typeof judgement === 'string') return t(`verdict.${judgement}`);
  if (!judgement || !('fault' in judgement)) return undefined;
  const { fault } = judgement;
  const board = fault.position && t('class.position', { board: makeBoardLine(fault.position) });
  return [faultText(t, fault), board].filter(Boolean).join(' ');
}

function markOf(t: Text, size: Size, submission: Submission): Mark {
  const verdict = verdictIn(submission.judgement);
  const link = verdict?.escape && new URL(escapeLink(size, verdict.escape), location.href).href;
  return { name: submission.name, verdict, link, error: errorText(t, submission) };
}

function Figures({ mark: { name, verdict, link, error } }: { mark: Mark }): ReactElement {
  const t = useText('workshop');
  if (!verdict) {
    return (
      <td colSpan={COLUMNS.length} className={error ? 'note failed' : 'note'}>
        <p>{error ?? t('verdict.judging')}</p>
      </td>
    );
  }
  const { flawless, slips, unbeatable, againstRandom, recovers, noStarts, msPerMove } = verdict;
  const about = verdict.estimated ? '≈ ' : '';
  return (
    <>
      <td>{flawless !== undefined && <b>{finePercent(t, flawless)}</b>}</td>
      <td>{slips}</td>
      <td>{t(unbeatable ? 'class.yes' : 'class.no')}</td>
      <td>{(unbeatable ? '' : about) + percent(t, againstRandom)}</td>
      <td>{!noStarts && about + percent(t, recovers)}</td>
      <td>{msPerMove.toLocaleString(t.language, { maximumSignificantDigits: 2 })}</td>
      <td>
        {link && (
          <a href={link} aria-label={`${t('class.replay')}: ${name}`}>
            {t('class.replay')}
          </a>
        )}
      </td>
    </>
  );
}

function MarksTable({ marks }: { marks: readonly Mark[] }): ReactElement {
  const t = useText('workshop');
  return (
    <div className="marks box" role="region" aria-label={t('class.table')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">{t('class.name')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`class.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked(marks.map((mark, key) => ({ ...mark, key }))).map((mark) => (
            <tr key={mark.key}>
              <td>{mark.rank}</td>
              <th scope="row">
                <bdi>{mark.name}</bdi>
              </th>
              <Figures mark={mark} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Marks many files at once. */
export function ClassScreen({ workshop }: { workshop: Workshop }): ReactElement {
  const t = useText('workshop');
  const app = useApp();
  const { classList, problem } = workshop;
  const { size, submissions = [] } = classList ?? { size: workshop.size };
  const marks = submissions.map((one) => markOf(t, size, one));
  const isBusy = submissions.some(isWaiting);
  const slots = {
    size: sizeText(size),
    done: marks.filter(({ verdict }) => verdict).length,
    total: marks.length,
  };
  const message: Message = {
    headline: t(!classList ? 'tab.class' : isBusy ? 'verdict.judging' : 'class.done', slots),
    detail: sentences(
      !isBusy && slots.done < slots.total && t('class.failed'),
      t('class.help', slots),
    ),
    side: 'cats',
  };

  return (
    <div className="class-list stack">
      <MessageBox message={message} />
      <OfferBar offers={[]}>
        <FileButton
          className={classList ? undefined : 'primary'}
          onFiles={(files) => void markFiles(app, files)}
        >
          {t('class.choose')}
        </FileButton>
        {classList && (
          <Button
            className={isBusy ? undefined : 'primary'}
            onClick={() => (isBusy ? app.update(stopMarking) : downloadMarks(app, size, marks))}
          >
            {t(isBusy ? 'cancel' : 'class.download')}
          </Button>
        )}
      </OfferBar>
      {isBusy && (
        <progress
          aria-label={t('verdict.judging')}
          value={submissions.filter((one) => !isWaiting(one)).length}
          max={submissions.length}
        />
      )}
      {problem && (
        <p className="error" role="alert">
          {problemText(t, problem)}
        </p>
      )}
      {classList && <MarksTable marks={marks} />}
      {classList && (
        <div className="buttons">
          <Button className="quiet" icon="restart" action={clearTable}>
            {t('class.clear')}
          </Button>
        </div>
      )}
      <p className="aside">
        {t('slips.help')} {t('class.lookAhead')}
      </p>
    </div>
  );
}
