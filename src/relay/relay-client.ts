// The page's relay: the broker that the build was given, or else the one beside the page.
import { join, type Join } from './channel';
import { RELAY_PATH } from './protocol';

const url: string =
  import.meta.env.VITE_RELAY_URL || new URL(RELAY_PATH, location.href).href.replace('http', 'ws');

export const joinRelay: Join = (...args) => join(url, ...args);
