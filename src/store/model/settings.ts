import type { Preset } from '../../engine/rules.js';
import type { Style, Theme } from './game.js';

export interface Settings {
  readonly board?: string;
  readonly rules?: Preset;
  readonly style?: Style;
  readonly theme?: Theme;
  readonly clock?: number;
  /** The language of public messages. By default it follows the server's Discord locale. */
  readonly language?: string;
  /** That locale when the settings were last saved. The daily's post has no interaction to take it from. */
  readonly discordLocale?: string;
  /** Whether a new game gets a thread of its own. */
  readonly thread?: boolean;
  /** No game may have a web page. */
  readonly pagesOff?: boolean;
  readonly moderatorRole?: string;
  /** Empty or absent: every channel. */
  readonly channels?: readonly string[];
  /** The last listed channel was deleted, so the empty list allows none. */
  readonly channelsDeleted?: boolean;
  /** Empty or absent: everyone may start a game. */
  readonly starterRoles?: readonly string[];
  /** The last listed role was deleted, so the empty list leaves only moderators. */
  readonly starterRolesDeleted?: boolean;
  /** The channel where the daily is posted, if any. */
  readonly dailyChannel?: string;
}
