import type { Settings } from '../../store/model/settings.js';
import type { UnplayableDefaults } from '../boards/model.js';

export interface SettingsReport {
  readonly settings: Settings;
  readonly unplayable?: UnplayableDefaults;
  /** What was to be removed and is the last of its list. It stays until that is confirmed, since no list means no limit. */
  readonly kept?: { readonly channel?: string; readonly starter?: string };
}

export type ServerRefusal =
  | { readonly refused: 'not-manager' | 'everyone-moderates' | 'list-full' }
  | ({ readonly refused: 'unplayable-defaults' } & UnplayableDefaults)
  /** These two lists are empty if all that they held was deleted. */
  | { readonly refused: 'wrong-channel'; readonly channels: readonly string[] }
  | { readonly refused: 'not-a-starter'; readonly roles: readonly string[] };
