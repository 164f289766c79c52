import type { StoredGame } from '../../../store/model/game.js';
import { DAY, HOUR, MINUTE } from '../../time.js';

// How long a game in turns waits. All of it is measured back from the deadline, which an outage moves, so none counts.

const IDLE_LOBBY = HOUR;
const IDLE_GAME = DAY;
export const IDLE_PAUSE = 14 * DAY;

/** With a turn clock this long, nobody is watching the channel. */
export const SLOW_CLOCK = 10 * MINUTE;

/** In a game with no clock. */
export const PING_AFTER = MINUTE;
export const ABSENT_AFTER = 2 * MINUTE;

const HOST_ABSENT_AFTER = 5 * MINUTE;
const ABANDONED_AFTER = 15 * MINUTE;

/** How long a lobby or a turn may last. */
export function timeAllowed({ state, options }: StoredGame): number {
  return state.phase === 'lobby' ? Math.max(IDLE_LOBBY, options.clock) : options.clock || IDLE_GAME;
}

/** How far off a game's deadline can be. */
export const longestWait = (game: StoredGame): number =>
  game.state.phase === 'paused' ? IDLE_PAUSE : (game.waited ?? timeAllowed(game));

/** How long a lobby or a turn has lasted. Not for a game that was paused before. */
export const timeWaited = (game: StoredGame, now: number): number =>
  (game.waited ?? timeAllowed(game)) - ((game.dueAt ?? now) - now);

/** Whether others may roll for the player on turn. */
export const isTurnOverdue = (game: StoredGame, now: number): boolean =>
  game.state.phase === 'playing' && game.options.clock === 0 && timeWaited(game, now) >= ABSENT_AFTER;

/** A lobby with a long clock may be meant to gather players all day. */
export const isBrisk = ({ options }: StoredGame): boolean => options.clock < SLOW_CLOCK;

/** Whether anyone seated may start it. */
export const isStartOverdue = (game: StoredGame, now: number): boolean =>
  isBrisk(game) && timeWaited(game, now) >= HOST_ABSENT_AFTER;

/** Whether anyone may end it. A pause and a long clock both say that waiting is meant. */
export const isAbandoned = (game: StoredGame, now: number): boolean =>
  game.state.phase !== 'paused' && isBrisk(game) && timeWaited(game, now) >= ABANDONED_AFTER;
