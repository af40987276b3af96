import { isDateName, localTime } from './date-name';

/** Well within the 255 bytes that file systems allow. */
const MAX_NAME_LENGTH = 60;

/** A file name that every system takes, from a game's name or from a time. */
export function fileName(name: string | number, extension: string): string {
  const text = typeof name === 'number' ? localTime(name) : name;
  const safe = (isDateName(text) ? text.replace(' ', '_') : text).replace(
    /[\\/:*?"<>|\p{Cc}]/gu,
    '-',
  );
  const stem = [...safe]
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/^[ .]+|[ .]+$/g, '');
  return `${stem || 'game'}.${extension}`;
}

export function download(name: string, content: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the user has answered a prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
