import { useEffect, useState } from 'react';
import { useApp } from './app-context';

/** Opens the import dialog on a file dropped anywhere on the page, and holds it until that closes. */
export function useDroppedFile(): File | null {
  const { store, actions } = useApp();
  const [file, setFile] = useState<File | null>(null);

  useEffect(() => {
    function allow(event: DragEvent): void {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    }
    function take(event: DragEvent): void {
      const dropped = event.dataTransfer?.files[0];
      if (!dropped) return;
      event.preventDefault();
      actions.showDialog('import');
      setFile(dropped);
    }
    const unsubscribe = store.subscribe((state, before) => {
      // Not on every change: React queues even an update to the same value until the next render.
      if (before.dialog === 'import' && state.dialog !== 'import') setFile(null);
    });
    window.addEventListener('dragover', allow);
    window.addEventListener('drop', take);
    return () => {
      unsubscribe();
      window.removeEventListener('dragover', allow);
      window.removeEventListener('drop', take);
    };
  }, [store, actions]);

  return file;
}
