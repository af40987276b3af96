import { useRef, type ReactElement } from 'react';
import { Button } from './Button';

interface Props {
  readonly className?: string;
  readonly children: string;
  readonly onFiles: (files: readonly File[]) => void;
}

/** A button that lets the user choose one or more files. */
export function FileButton({ onFiles, ...button }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Without this, choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
