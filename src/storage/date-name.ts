/** The local time as `2026-12-25 14:03:59`, which names a game's file until the player does. */
export function localTime(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 19).replace('T', ' ');
}

/** Whether a game still has the name that its date gave it. */
export function isDateName(name: string): boolean {
  return /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/.test(name);
}

/** The name and the date of a game that is saved at this time. */
export function stampAt(time: number): { name: string; savedAt: string } {
  return { name: localTime(time), savedAt: new Date(time).toISOString() };
}
