import type { Random } from '../engine/random';
import type { Autosave } from '../storage/autosave';
import type { GameList } from '../storage/game-list';
import type { Shelf } from '../storage/shelf';
import type { Engine } from '../worker/client';
import type { State } from './state';

/** All that the store takes from outside, so that tests can stand in for it. */
export interface Services {
  readonly engine: Engine;
  /** Reads files, so that a long file and a long search never wait for each other. */
  readonly reader: Engine;
  readonly autosave: Autosave;
  readonly library: GameList;
  readonly shelf: Shelf;
  readonly random: Random;
  readonly now: () => number;
  readonly newId: () => string;
}

export interface Context extends Services {
  readonly get: () => State;
  /** The one way in which the state changes. */
  readonly update: (change: (state: State) => State) => void;
}

/** Unique across tabs, and in order of age when sorted. */
export function createIdSource(now: () => number, random: Random): () => string {
  let last = 0;
  return () => {
    last = Math.max(last + 1, Math.floor(now()));
    return `${last.toString(36).padStart(9, '0')}-${Math.floor(random() * 2 ** 32).toString(36)}`;
  };
}
