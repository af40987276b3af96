// Answers the page's requests inside the worker: moves, analyses, judging, imports and backups.
import type { AssetLoader, Progress } from '../engine/core/engine';
import { DEFAULT_SIZE } from '../engine/core/notation';
import { seededRandom } from '../engine/core/random';
import { GAMES } from '../engine/games';
import { createEngineCache } from './engine-cache';
import type { Answer, Request } from './protocol';

type Answerer = (request: Request, onProgress: (progress: Progress) => void) => Promise<Answer>;

/** How often a long search signals that it is alive, so the page does not think it has hung. */
const SIGN_OF_LIFE_MS = 5000;

/** Creates the request handler. It calls `onAlive` once code has loaded, and during searches. */
export function createAnswerer(loadAsset: AssetLoader, onAlive = (): void => {}): Answerer {
  const engineFor = createEngineCache(loadAsset);

  return async (request, onProgress) => {
    if (request.kind === 'judge' || request.kind === 'trace') {
      const { judgeDesign, traceScript } = await import('./judging');
      onAlive();
      return request.kind === 'judge'
        ? judgeDesign(request, loadAsset, onProgress)
        : traceScript(request, loadAsset, onProgress);
    }
    const onFraction = (fraction: number): void => onProgress({ kind: 'reading', fraction });
    if (request.kind === 'read') {
      const { importInputs } = await import('./read-inputs');
      onAlive();
      return importInputs(request.inputs, onFraction);
    }
    if (
      request.kind === 'keepList' ||
      request.kind === 'listCollection' ||
      request.kind === 'writeCollection'
    ) {
      const { answerCollection } = await import('./collecting');
      onAlive();
      return answerCollection(request, onFraction);
    }
    if (request.kind === 'backUp') {
      const { makeBackup } = await import('../storage/backup');
      onAlive();
      return makeBackup(request.unstored, onFraction);
    }
    const size = request.kind === 'puzzle' ? DEFAULT_SIZE : request.position.size;
    const engine = await engineFor(request.game, size);
    onAlive();
    let lastSign = performance.now();
    function now(): number {
      const time = performance.now();
      if (time - lastSign > SIGN_OF_LIFE_MS) {
        lastSign = time;
        onAlive();
      }
      return time;
    }
    if (request.kind === 'puzzle') {
      const rules = GAMES[request.game];
      const [{ makePuzzle }, recipe, stored] = await Promise.all([
        import('../engine/learn/generator'),
        rules.loadRecipe(),
        rules.loadPuzzles(),
      ]);
      const generator = { rules, recipe, engine, onWork: now };
      return { made: engine.degraded ? null : makePuzzle(generator, request.order, stored) };
    }
    const { position, seed, timeMs, repeatable, only } = request;
    const options = {
      random: seededRandom(seed),
      now,
      timeMs,
      repeatable,
      only,
      // A repeatable search reports no interim values: only its final ones are alike on all devices.
      onProgress(progress: Progress): void {
        if (!repeatable || progress.kind !== 'values') onProgress(progress);
      },
    };
    if (request.kind === 'findWin')
      return { line: engine.findWin?.(position, request.against, options) ?? null };
    const degraded = engine.degraded === true;
    return request.kind === 'choose'
      ? { choice: engine.choose(position, request.level, options), degraded }
      : { values: engine.analyse(position, options), degraded };
  };
}
