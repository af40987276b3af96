import { useEffect, useRef, useState } from 'react';
import type { App } from '../../store/app';
import { useApp, useAppState } from '../app-context';

/** What `read` finds in storage, read again after a change by any tab. `read` must stay the same. */
export function useStored<T>(read: ((app: App) => Promise<T>) | null): T | undefined {
  const app = useApp();
  const changes = useAppState((state) => state.itemChanges);
  const [value, setValue] = useState<T>();
  const reading = useRef<Promise<void>>(Promise.resolve());
  useEffect(() => {
    // One read runs at a time, and a burst of changes during it leads to only one more.
    let isLatest = true;
    reading.current = reading.current
      .then(() => (isLatest ? read?.(app).then(setValue) : undefined))
      .catch(console.error);
    return () => void (isLatest = false);
  }, [app, read, changes]);
  return value;
}
