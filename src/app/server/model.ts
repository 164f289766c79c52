import type { Settings } from '../../store/model/settings.js';
import type { UnplayableDefaults } from '../boards/model.js';

export interface SettingsReport {
  /** The host serves web pages. */
  readonly hasPages?: boolean;
  readonly settings: Settings;
  readonly unplayable?: UnplayableDefaults;
  /**
   * An entry that was to be removed but is the last of its list. It stays until confirmed, since an empty list allows
   * all.
   */
  readonly kept?: { readonly channel?: string; readonly starter?: string };
}

export type ServerRefusal =
  | { readonly refused: 'not-manager' | 'everyone-moderates' | 'list-full' }
  | ({ readonly refused: 'unplayable-defaults' } & UnplayableDefaults)
  /** These lists are empty if every entry was deleted in Discord. */
  | { readonly refused: 'wrong-channel'; readonly channels: readonly string[] }
  | { readonly refused: 'not-a-starter'; readonly roles: readonly string[] };
