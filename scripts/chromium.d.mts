/** Options for Playwright's `chromium.launch`. */
export function launchOptions(): { executablePath: string | undefined; args: string[] };

/** Installs Chromium if there is none. */
export function ensureChromium(): void;

/** The full path of a program on PATH. */
export function onPath(name: string): string | undefined;
