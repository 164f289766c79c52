import { hasRoomForEmoji } from '../../emoji.js';
import { heightOf } from '../../phone.js';
import { lines } from '../../text.js';
import type { Told } from './latest.js';

/** With four players. That fits a phone's screen above two rows of buttons, even if `WRAPS` of them wrap. */
const MOST_LINES = 19;
const WRAPS = 2;
const PLAYERS = 4;
const PICTURE_LINES = 10;

export interface BoardParts {
  readonly lead?: string;
  readonly heading: string;
  /** The heading warns of something, so it never gives way. */
  readonly warns: boolean;
  readonly grid: readonly string[];
  /** A picture takes the grid's room. */
  readonly pictured: boolean;
  /** Newest first. */
  readonly moves: readonly Told[];
  readonly places: readonly string[];
  readonly next: readonly string[];
  readonly players: number;
}

/** A board's text, with as many of the latest moves as fit. */
export function fitted(parts: BoardParts): string {
  const { lead, heading, warns, grid, pictured, moves, places, next, players } = parts;
  const most = MOST_LINES + Math.max(0, players - PLAYERS);
  const drawn = pictured ? PICTURE_LINES : grid.length;
  const leads = lead?.split('\n') ?? [];
  const lastRoll = moves.findIndex(({ isRoll }) => isRoll);

  const movesBeside = (top: readonly string[]) => {
    const others = [...top, ...places, ...next];
    const kept: string[] = [];
    let height = drawn + heightOf(others);
    for (const { line } of moves.slice(0, Math.max(0, most - drawn - others.length))) {
      height += heightOf([line]);
      if (height > most + WRAPS && kept.length > Math.max(0, lastRoll)) break;
      kept.unshift(line);
    }
    return kept;
  };

  // Among bots the member's own roll is the oldest, and it matters more than the board's name.
  const own = moves.findIndex(({ prompted }) => prompted);
  const besideHeading = movesBeside([...leads, heading]);
  const crowded = !warns && besideHeading.length <= own;
  const top = crowded ? leads : [...leads, heading];
  const kept = crowded ? movesBeside(top) : besideHeading;
  const all = () => [...top, ...grid, ...places, ...kept, ...next];
  while (kept.length > 1 && !hasRoomForEmoji(all().join(''))) kept.shift();
  return lines(...all());
}
