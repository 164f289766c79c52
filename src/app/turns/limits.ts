import type { StoredGame } from '../../store/model/game.js';
import { DAY, HOUR, MINUTE } from '../time.js';

// How long a game in turns waits for its players. Waits are measured back from the deadline, which an outage postpones,
// so downtime never counts.

const IDLE_LOBBY = HOUR;
const IDLE_GAME = DAY;
export const IDLE_PAUSE = 14 * DAY;

/** With a turn clock this long, players are not expected to watch the channel. */
export const SLOW_CLOCK = 10 * MINUTE;

/** These two apply to a game without a clock. */
export const PING_AFTER = MINUTE;
export const ABSENT_AFTER = 2 * MINUTE;

const HOST_ABSENT_AFTER = 5 * MINUTE;
const ABANDONED_AFTER = 15 * MINUTE;

/** How long a lobby or a turn may last. */
export function getTimeAllowed({ state, options }: StoredGame): number {
  return state.phase === 'lobby' ? Math.max(IDLE_LOBBY, options.clock) : options.clock || IDLE_GAME;
}

/** The furthest ahead that a game's deadline can be. */
export const getLongestWait = (game: StoredGame): number =>
  game.state.phase === 'paused' ? IDLE_PAUSE : (game.waited ?? getTimeAllowed(game));

/** How long the lobby or the current turn has lasted. Not valid while the game is paused. */
export const getTimeWaited = (game: StoredGame, now: number): number =>
  (game.waited ?? getTimeAllowed(game)) - ((game.dueAt ?? now) - now);

/** Whether others may roll for the current player. */
export const isTurnOverdue = (game: StoredGame, now: number): boolean =>
  game.state.phase === 'playing' && game.options.clock === 0 && getTimeWaited(game, now) >= ABSENT_AFTER;

/** A lobby with a long clock may be meant to gather players all day. */
export const isFastPaced = ({ options }: StoredGame): boolean => options.clock < SLOW_CLOCK;

/** Whether any seated player may start the game, because its host is away. */
export const isStartOverdue = (game: StoredGame, now: number): boolean =>
  isFastPaced(game) && getTimeWaited(game, now) >= HOST_ABSENT_AFTER;

/** Whether anyone may end the game. A pause or a long clock means that the wait is intended. */
export const isAbandoned = (game: StoredGame, now: number): boolean =>
  game.state.phase !== 'paused' && isFastPaced(game) && getTimeWaited(game, now) >= ABANDONED_AFTER;
