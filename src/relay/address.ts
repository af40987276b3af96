// The address at which a friend can open this page.
import { ADDRESSES_PATH } from './protocol';

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** Null if the page is served to this computer alone. */
export async function pageForFriends(): Promise<string | null> {
  if (!THIS_COMPUTER.test(location.hostname)) return location.origin + location.pathname;
  try {
    const pages: string[] = await (await fetch(ADDRESSES_PATH)).json();
    return pages[0] ?? null;
  } catch {
    return null;
  }
}
