// Brings back what the last visit left on the first screen. A first visit does not load this.
import * as v from 'valibot';
import { PERSON } from '../../engine/core/players';
import { GAME_IDS } from '../../engine/core/types';
import { GAMES } from '../../engine/games';
import { parseSavedGame } from '../../engine/records/saved-game';
import { parseJson, type SavedGame } from '../../engine/records/saved-text';
import type { Revision } from '../../storage/item';
import { readShown, validSettings } from '../../storage/schema';
import { storedSettings } from '../../storage/settings';
import { VIEW, writeShown } from '../../storage/shown';
import { upgradeShown } from '../../storage/upgrade';
import { matchFrom } from '../play/saved-match';
import { atPly, createMatch, type Match } from '../play/state';
import type { Services } from '../services';
import type { State } from '../state';

function resumedMatch(id: string, item: Revision, saved: SavedGame): Match {
  if (saved.kind === 'match') return matchFrom(id, item, saved);
  // Version 1 kept an imported game in Play. It is shown as a copy, so that the record stays whole.
  const options = { ...GAMES[saved.game.setup.game].usualOptions, timeTwoPlayers: null };
  return atPly(createMatch(id, saved.game, [PERSON, PERSON], options), saved.path.length);
}

/** The state of a first visit, with the settings and the matches that the last visit left. */
export function restoreState(first: State, services: Services): State {
  upgradeShown(services);
  const settings = { ...first.settings, ...validSettings(storedSettings(services.device)) };
  const matches = { ...first.play.matches };
  let { notice } = first;
  for (const game of GAME_IDS) {
    const shown = readShown(services, game);
    if (!shown) continue;
    const saved = parseSavedGame(GAMES, shown.text ?? '');
    if (!saved.ok) notice = { kind: 'badAutosave', problem: saved.error };
    else if (saved.value.game.setup.game === game) {
      matches[game] = resumedMatch(services.newId(), shown.revision, saved.value);
      // From now on the tab has its own game, whatever other tabs put on their boards.
      writeShown(services, game, shown, true);
    }
  }
  return { ...first, settings, game: settings.lastGame, notice, play: { ...first.play, matches } };
}

/** What a place's `view` gave before the reload. */
export function readView<T>(
  { tab }: Services,
  slot: string,
  schema: v.GenericSchema<unknown, T>,
): T | undefined {
  const view = v.safeParse(schema, parseJson(tab.get(VIEW + slot) ?? ''));
  return view.success ? view.output : undefined;
}
