// Passing a link on to a friend.
import copy from 'copy-to-clipboard';
import { useEffect, useState } from 'react';
import { makeLink } from '../../engine/game-records';
import type { Link } from '../../engine/records/link';
import { useApp } from '../app-context';

/** The address of the page for a friend: null if there is none, and undefined while looking. */
export function usePageForFriends(): string | null | undefined {
  const { services } = useApp();
  const [page, setPage] = useState<string | null>();
  useEffect(() => void services.pageForFriends().then(setPage, () => setPage(null)), [services]);
  return page;
}

export function urlOf(link: Link, page?: string | null): string {
  return new URL(makeLink(link), page ?? location.href).href;
}

/** Opens the share sheet, or copies the link where there is none. */
export async function passOn(url: string): Promise<'shared' | 'copied' | 'cancelled' | 'failed'> {
  try {
    await navigator.share({ url });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'cancelled';
    return (await copy(url)) ? 'copied' : 'failed';
  }
}
