import type { Actions } from '../store/store';

/** The four steps through a game, shared by their buttons and their keys. */
export const WALKS = {
  first: (actions: Actions): void => actions.walkTo(0),
  previous: (actions: Actions): void => actions.walkBy(-1),
  next: (actions: Actions): void => actions.walkBy(1),
  last: (actions: Actions): void => actions.walkTo(Infinity),
};

export type WalkName = keyof typeof WALKS;
