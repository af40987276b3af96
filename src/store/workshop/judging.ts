// The worker's part in the workshop: verdicts, and what a script does in one position.
import { makeBoardLine } from '../../engine/cat-and-mouse/rules/board-line';
import { challengesMet, type Challenge } from '../../engine/cat-and-mouse/workshop/challenges';
import { isScript, type Design } from '../../engine/cat-and-mouse/workshop/design';
import { STUCK_MS } from '../../engine/cat-and-mouse/workshop/script-fault';
import { DEFAULT_SIZE, sameSize } from '../../engine/core/notation';
import type { Position, Size } from '../../engine/core/types';
import type { Request } from '../../worker/protocol';
import { inOrder, nothing } from '../actions';
import { achieve } from '../storing';
import type { Action, Task } from '../state';
import { changeWorkshop } from './change';
import { keyOf, verdictIn, type Judgement } from './state';

const MAX_JUDGEMENTS = 200;
const STUCK = { fault: { code: 'tooSlow' } } as const;

export function challengeKey(challenge: Challenge): string {
  return `challenge/${challenge}`;
}

export function judgeRequest(size: Size, set: Design): Request & { kind: 'judge' } {
  const watchdog = isScript(set) ? { ms: STUCK_MS, answer: { verdict: STUCK } } : undefined;
  return { kind: 'judge', size, set, watchdog };
}

function judged(size: Size, set: Design, judgement: Judgement): Action {
  const verdict = sameSize(size, DEFAULT_SIZE) && verdictIn(judgement);
  const met = verdict ? challengesMet(set, verdict, verdict.likeness) : [];
  return inOrder(
    (state) =>
      changeWorkshop(state, ({ judgements }) => ({
        judgements: new Map([...judgements].slice(-MAX_JUDGEMENTS)).set(
          keyOf(size, set),
          judgement,
        ),
      })),
    achieve(Object.fromEntries(met.map((challenge) => [challengeKey(challenge), 1]))),
  );
}

export function judging(size: Size, set: Design): Task {
  // For cards up to 8x8 a bar would only flicker.
  const showsProgress =
    isScript(set) || size.rows > DEFAULT_SIZE.rows || size.columns > DEFAULT_SIZE.columns;
  return {
    key: `judge ${keyOf(size, set)}`,
    async run({ ask }) {
      const { verdict } = await ask(judgeRequest(size, set), (progress) =>
        showsProgress && progress.kind === 'solving'
          ? (state) => ({ ...state, progress })
          : nothing,
      );
      return judged(size, set, verdict);
    },
  };
}

export function tracing(code: string, position: Position): Task {
  const line = makeBoardLine(position);
  return {
    key: `trace ${line} ${code}`,
    async run({ ask }) {
      const watchdog = { ms: STUCK_MS, answer: { ...STUCK, log: [] } };
      const trace = await ask({ kind: 'trace', code, position, watchdog });
      return (state) =>
        changeWorkshop(state, ({ traces }) => ({ traces: new Map(traces).set(line, trace) }));
    },
  };
}
