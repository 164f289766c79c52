import { BOARD_NAMES, BOARDS, isBuiltIn } from '../../boards/builtin.js';
import { isFair } from '../../engine/die.js';
import { findPreset, type Preset } from '../../engine/rules.js';
import type { StoredGame } from '../../store/model/game.js';
import { toNameKey } from '../../store/queries/boards.js';
import type { Queries } from '../../store/store.js';
import type { LobbyMenu } from './model.js';

// The boards and rules that a lobby offers, and how long each takes.

/**
 * The minutes that four players take with a fair die. Working them out would hold a lobby up for seconds, so they are
 * written down here, and a test compares them with the analysis.
 */
export const MINUTES: Record<keyof typeof BOARDS, Record<Preset, number>> = {
  classic: { classic: 8, plain: 8, cascade: 8, quick: 7, party: 8, tactics: 4, 'power-ups': 6 },
  sprint: { classic: 3, plain: 3, cascade: 3, quick: 2, party: 3, tactics: 2, 'power-ups': 2 },
  odyssey: { classic: 19, plain: 19, cascade: 19, quick: 18, party: 22, tactics: 9, 'power-ups': 15 },
  carnival: { classic: 8, plain: 8, cascade: 9, quick: 7, party: 10, tactics: 4, 'power-ups': 6 },
  crossroads: { classic: 6, plain: 6, cascade: 6, quick: 5, party: 6, tactics: 4, 'power-ups': 4 },
};

export async function readLobbyMenu({ boards }: Queries, { guildId, setup }: StoredGame): Promise<LobbyMenu> {
  const saved = guildId === null ? [] : await boards.list(guildId);
  const table = setup.die.length === 6 && isFair(setup.die) ? MINUTES : undefined;
  const preset = findPreset(setup.rules);
  const current = BOARD_NAMES.find((key) => key === toNameKey(setup.board.name) && isBuiltIn(setup.board));
  // A saved board hides a built-in one of the same name.
  const builtIn = BOARD_NAMES.filter((key) => !saved.some(({ name }) => toNameKey(name) === key)).map((key) => {
    const { name, size } = BOARDS[key];
    return { name, size, builtIn: key, minutes: preset && table?.[key][preset] };
  });
  return { boards: [...builtIn, ...saved], minutesByPreset: current && table?.[current] };
}
