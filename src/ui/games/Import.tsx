import { useEffect, useRef, useState, type ReactElement } from 'react';
import { MAX_INPUT_BYTES } from '../../engine/records/format';
import { MAX_LISTED_GAMES } from '../../engine/records/listing';
import { showDialog } from '../../store/actions';
import { importAll, type Imported, type FileOrText } from '../../store/games/importing';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { FileButton } from '../FileButton';
import { sentences } from '../text/phrases';
import { problemText } from '../text/problem-text';
import { useText, type Translate } from '../text/translate';
import { FoundList, showList, useFound } from './FoundList';

type Sources = readonly FileOrText[];

/** How far the reading of some sources has got, or what came of it. */
interface Reading {
  readonly sources: Sources;
  readonly fraction?: number;
  readonly result?: Imported | 'failed';
}

function mostGames(t: Translate<'games'>): string {
  return MAX_LISTED_GAMES.toLocaleString(t.language);
}

function errorText(t: Translate<'games'>, result: Imported | 'failed'): string {
  if (result === 'failed') return t('import.failed');
  const { problem, badBackup, restored } = result;
  const limit = problem?.code === 'tooManyGames' && { text: mostGames(t) };
  return sentences(
    restored === 'refused' && t('backup.refused'),
    badBackup &&
      t(badBackup.code === 'newerVersion' ? 'backup.newerVersion' : 'backup.damaged', {
        text: badBackup.text,
      }),
    problem && problemText(t.language, { ...problem, ...limit }),
  );
}

const COUNTS = ['games', 'ruleSets', 'updated', 'unreadable'] as const;

function Outcome({ result }: { result: Imported | 'failed' }): ReactElement {
  const t = useText('games');
  const error = errorText(t, result);
  const restored = result !== 'failed' && result.restored !== 'refused' && result.restored;
  const news = COUNTS.flatMap((kind) =>
    restored && restored[kind] ? t(`backup.${kind}`, { count: restored[kind] }) : [],
  );
  return (
    <>
      {restored && (
        <p className="restored" role="alert">
          {sentences(t('backup.restored'), ...news, news.length === 0 && t('backup.noNews'))}
        </p>
      )}
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

/** The page of My games that takes in pasted text and files. `given` was dropped or pasted earlier. */
export function Import({ given }: { given: Sources | null }): ReactElement {
  const t = useText('games');
  const app = useApp();
  const box = useRef<HTMLTextAreaElement>(null);
  const [sources, setSources] = useState<Sources | null>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const [lastGiven, setLastGiven] = useState<Sources | null>(null);
  const list = useFound((found) => !found.name && found.list);
  const resumesList = useFound((found) => !found.name && found.opened !== null);

  if (given && given !== lastGiven) {
    setLastGiven(given);
    setSources(given);
  }

  useEffect(() => {
    if (!sources) return;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (fraction: number): void => setReading({ sources, fraction });
    void importAll(app, sources, { signal, onProgress })
      .catch(() => 'failed' as const)
      .then((result) => {
        if (signal.aborted) return;
        if (result !== 'failed' && result.list) showList(result.list);
        setReading({ sources, result });
      });
    return () => controller.abort();
  }, [sources, app]);

  const { fraction, result } = (reading?.sources === sources && reading) || {};
  const isBusy = sources !== null && !result;
  const limits = { size: MAX_INPUT_BYTES / 2 ** 20, games: mostGames(t) };

  return (
    <>
      <Button className="quiet disclosure" icon="previous" action={showDialog('load')}>
        {t('myGames')}
      </Button>
      <label className="stacked">
        {t('import.label')}
        <textarea
          ref={box}
          rows={3}
          spellCheck={false}
          autoCapitalize="off"
          data-first-focus={!resumesList || undefined}
          placeholder="f5 d6 c3 …"
        />
      </label>
      <div className="buttons">
        <Button className="primary" onClick={() => setSources([box.current?.value ?? ''])}>
          {t('import.open')}
        </Button>
        <FileButton onFiles={setSources}>{t('import.pick')}</FileButton>
      </div>
      {isBusy && (
        <div className="reading">
          <progress aria-label={t('import.reading')} value={fraction} />
          <Button onClick={() => setSources(null)}>{t('cancel')}</Button>
        </div>
      )}
      {result && <Outcome result={result} />}
      <p className="aside">{t('import.formats', limits)}</p>
      {list && !isBusy && (
        <FoundList list={list} isNew={result !== 'failed' && result?.list === list} />
      )}
    </>
  );
}
