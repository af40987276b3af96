import { useEffect, useRef, useState } from 'react';
import type { Listener } from '../../store/games/backup-requests';

export interface Job {
  readonly status: 'idle' | 'busy' | 'failed';
  /** How far it has got, from 0 to 1, once that is known. */
  readonly fraction?: number;
  start(work: (listener: Listener) => Promise<unknown>): void;
  cancel(): void;
}

/** Runs long work that a component starts. Leaving the component cancels it. */
export function useJob(): Job {
  const [state, setState] = useState<Pick<Job, 'status' | 'fraction'>>({ status: 'idle' });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  return {
    ...state,
    start(work) {
      running.current?.abort();
      const { signal } = (running.current = new AbortController());
      const show = (next: typeof state): void => void (signal.aborted || setState(next));
      show({ status: 'busy' });
      work({ signal, onProgress: (fraction) => show({ status: 'busy', fraction }) }).then(
        () => show({ status: 'idle' }),
        () => show({ status: 'failed' }),
      );
    },
    cancel() {
      running.current?.abort();
      setState({ status: 'idle' });
    },
  };
}
