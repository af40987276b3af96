import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Problem } from '../../../engine/records/problem';
import { MAX_INPUT_BYTES } from '../../../engine/records/format';
import { gameAt } from '../../../engine/records/listing';
import { openFound, readGames } from '../../../store/files';
import { useApp } from '../../app-context';
import { Button } from '../../Button';
import { problemText } from '../../messages/problems';
import { useText } from '../../messages/text';
import { MESSAGES } from './messages';
import { FoundList, type Found } from './FoundList';

interface Input {
  readonly source: File | string;
}

type Reading = { readonly input: Input } & (
  { readonly games: readonly Found[] } | { readonly problem: Problem | null }
);

/** Outlasts the dialog, so that the next game of a file is one click away. */
let lastList: readonly Found[] | null = null;

export function Import({ droppedFiles }: { droppedFiles: readonly File[] | null }): ReactElement {
  const droppedFile = droppedFiles?.[0];
  const t = useText(MESSAGES);
  const app = useApp();
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [input, setInput] = useState<Input | null>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const [lastDropped, setLastDropped] = useState<File | null>(null);

  if (droppedFile && droppedFile !== lastDropped) {
    setLastDropped(droppedFile);
    setInput({ source: droppedFile });
  }

  useEffect(() => {
    if (!input) return;
    const controller = new AbortController();
    const { signal } = controller;

    async function read({ source }: Input): Promise<{ games: Found[] } | { problem: Problem }> {
      // One byte over the limit is enough for the reader to refuse it.
      const head = source.slice(0, MAX_INPUT_BYTES + 1);
      const found = await readGames(
        app,
        typeof head === 'string' ? head : new Uint8Array(await head.arrayBuffer()),
        signal,
      );
      if (!found.ok) return { problem: found.error };
      const games = found.value.moves.map((_, index) => gameAt(found.value, index));
      const [first] = games;
      if (games.length === 1 && !first.ok) return { problem: first.error };
      if (games.length === 1 && first.ok) void openFound(app, first.value);
      else lastList = games;
      return { games };
    }

    read(input).then(
      (result) => !signal.aborted && setReading({ input, ...result }),
      () => !signal.aborted && setReading({ input, problem: null }),
    );
    return () => controller.abort();
  }, [input, app]);

  const result = reading?.input === input ? reading : null;

  return (
    <>
      <label className="stacked">
        {t('import.label')}
        <textarea ref={box} rows={4} spellCheck={false} data-first-focus placeholder="f5 d6 c3 …" />
      </label>
      <p className="aside">{t('import.formats')}</p>
      <div className="buttons">
        <Button className="primary" onClick={() => setInput({ source: box.current?.value ?? '' })}>
          {t('import.open')}
        </Button>
        <Button onClick={() => picker.current?.click()}>{t('import.pick')}</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) setInput({ source: target.files[0] });
            // So that the same file, once mended, can be picked again.
            target.value = '';
          }}
        />
        {input && !result && <progress aria-label={t('import.reading')} />}
      </div>
      {result && 'problem' in result && (
        <p className="error" role="alert">
          {result.problem ? problemText(t.language, result.problem) : t('import.failed')}
        </p>
      )}
      {result && 'games' in result && <FoundList games={result.games} isNew />}
      {!input && lastList && <FoundList games={lastList} />}
    </>
  );
}
