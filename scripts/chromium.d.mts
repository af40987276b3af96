/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined;

/** Options for Playwright's `chromium.launch`. */
export function launchOptions(): { executablePath: string | undefined; args: string[] };

/** Installs Chromium if there is none. */
export function ensureChromium(): void;

/** The full path of a program on PATH. */
export function onPath(name: string): string | undefined;
