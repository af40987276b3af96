// Brings back what was stored. A first visit does not load this.
import { GAMES } from '../../engine/games';
import { PERSON } from '../../engine/core/players';
import type { SavedGame, SavedMatch } from '../../engine/records/saved-text';
import { parseSavedGame } from '../../engine/records/saved-game';
import { GAME_IDS, type GameId } from '../../engine/core/types';
import { candidates } from '../../storage/recent';
import { readSettings } from '../../storage/stored';
import { atPly, createMatch, type Match } from '../play/state';
import type { Services } from '../services';
import type { Notice, State } from '../state';

/** A stored game, and the id that it goes on under. */
export interface Resumable {
  readonly id: string;
  readonly saved: SavedGame;
}

/** The game that a slot was left with. An unreadable one stays where it is, and is reported. */
export function restore(
  { autosave }: Services,
  slot: string,
  game: GameId,
): { found?: Resumable; notice?: Notice } {
  let notice: Notice | undefined;
  for (const entry of candidates(autosave, slot)) {
    const saved = parseSavedGame(GAMES, entry.text);
    if (!saved.ok) notice = { kind: 'badAutosave', problem: saved.error };
    else if (saved.value.game.setup.game === game) {
      autosave.adopt(slot, entry);
      return { found: { id: entry.id, saved: saved.value }, notice };
    }
  }
  return { notice };
}

export function fromSaved(id: string, saved: SavedMatch): Match {
  const { game, undone, players, options, finish, seatedPly, fixedPly, practice, tags } = saved;
  const whole = createMatch(id, { ...game, moves: [...game.moves, ...undone] }, players, options);
  return {
    ...atPly(whole, game.moves.length),
    clock: { ...whole.clock, ...saved.clock },
    finish,
    seatedPly,
    fixedPly,
    practice,
    tags,
  };
}

function matchFrom({ id, saved }: Resumable, newId: () => string): Match {
  if (saved.kind === 'match') return fromSaved(id, saved);
  // Version 1 kept an imported game in Play. It is shown as a copy, so that the record stays whole.
  const options = { ...GAMES[saved.game.setup.game].usualOptions, timeTwoPlayers: null };
  return atPly(createMatch(newId(), saved.game, [PERSON, PERSON], options), saved.path.length);
}

/** The state of a first visit, with the settings and the matches that the last visit left. */
export function restoreState(first: State, services: Services): State {
  const settings = readSettings(services.storage);
  const matches = { ...first.play.matches };
  let { notice } = first;
  for (const game of GAME_IDS) {
    const restored = restore(services, game, game);
    if (restored.found) matches[game] = matchFrom(restored.found, services.newId);
    notice ??= restored.notice ?? null;
  }
  return { ...first, settings, game: settings.lastGame, notice, play: { ...first.play, matches } };
}
