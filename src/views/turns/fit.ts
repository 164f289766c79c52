import { estimateHeight, hasRoomForEmoji } from '../layout.js';
import { joinLines } from '../text.js';
import type { MoveLine } from './moves.js';

// Fits the text of a board in turns to a phone's screen, by leaving out older moves.

/** For four players. That fits a phone's screen above two rows of buttons, even if `WRAPS` of the lines wrap. */
const MAX_LINES = 19;
const WRAPS = 2;
const PLAYERS = 4;
const PICTURE_LINES = 10;

export interface BoardParts {
  readonly lead?: string;
  readonly heading: string;
  /** The heading has a warning, so it is never dropped. */
  readonly warns: boolean;
  readonly grid: readonly string[];
  /** A picture takes the grid's place. */
  readonly pictured: boolean;
  /** Newest first. */
  readonly moves: readonly MoveLine[];
  readonly places: readonly string[];
  readonly next: readonly string[];
  readonly players: number;
}

/** Assembles a board's text, with as many of the latest moves as fit. */
export function fitBoard(parts: BoardParts): string {
  const { lead, heading, warns, grid, pictured, moves, places, next, players } = parts;
  const most = MAX_LINES + Math.max(0, players - PLAYERS);
  const drawn = pictured ? PICTURE_LINES : grid.length;
  const leads = lead?.split('\n') ?? [];
  const lastRoll = moves.findIndex(({ isRoll }) => isRoll);
  // After computer players' moves the member's own is the oldest. It always stays, and matters more than the heading.
  const own = moves.find(({ prompted }) => prompted);
  const fitMoves = (top: readonly string[]) => {
    const others = [...top, ...places, ...next];
    const kept = new Set(own && [own]);
    let height = drawn + estimateHeight([...others, ...(own ? [own.line] : [])]);
    for (const [index, move] of moves.entries()) {
      if (move === own) continue;
      height += estimateHeight([move.line]);
      if (drawn + others.length + kept.size >= most || (height > most + WRAPS && index > lastRoll && index > 0)) break;
      kept.add(move);
    }
    return moves.filter((move) => kept.has(move));
  };
  const besideHeading = fitMoves([...leads, heading]);
  const crowded = !warns && own !== undefined && besideHeading.length <= moves.indexOf(own);
  const top = crowded ? leads : [...leads, heading];
  const kept = crowded ? fitMoves(top) : besideHeading;
  const listLines = () => {
    // An ellipsis follows a move if the next one is left out.
    const leavesOut = (move: MoveLine) =>
      move !== moves[0] && !kept.includes(moves[moves.indexOf(move) - 1] as MoveLine);
    return [
      ...top,
      ...grid,
      ...places,
      ...kept.map((move) => move.line + (leavesOut(move) ? ' …' : '')).reverse(),
      ...next,
    ];
  };
  while (kept.length > 1 && !hasRoomForEmoji(listLines().join('')))
    kept.splice(
      kept.findLastIndex((move) => move !== own),
      1,
    );
  return joinLines(...listLines());
}
