/** The local time as `2026-12-25 14:03:59`. */
export function localTime(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 19).replace('T', ' ');
}

export function fileName(time: number, extension: string): string {
  return `${localTime(time).replace(' ', '_').replaceAll(':', '-')}.${extension}`;
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the user has answered a prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
