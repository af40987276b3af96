import { useEffect, useState } from 'react';
import type { App } from '../../store/app';
import { useApp, useAppState } from '../app-context';

/** What `read` finds in storage, read again after a change by any tab. `read` must stay the same. */
export function useStored<T>(read: (app: App) => Promise<T>): T | undefined {
  const app = useApp();
  const changes = useAppState((state) => state.itemChanges);
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    read(app).then((found) => isWanted && setValue(found), console.error);
    return () => void (isWanted = false);
  }, [app, read, changes]);
  return value;
}
