import type { GameEvent } from '../../../engine/events.js';
import type { StoredGame } from '../../../store/model.js';
import { DAY, HOUR, MINUTE } from '../../time.js';

/** With a turn clock this long, nobody is watching the channel, so the next player is pinged. */
export const SLOW_CLOCK = 10 * MINUTE;

const IDLE_LOBBY = HOUR;
const IDLE_GAME = DAY;
const IDLE_EVENT = 30 * DAY;
const IDLE_PAUSE = 14 * DAY;

/** When a game next needs attention, given the events that were just added. */
export function nextDeadline(
  { state, options, dueAt }: StoredGame,
  events: readonly GameEvent[],
  now: number,
): number | null {
  if (options.event && state.phase !== 'over') {
    const { startsAt, endsAt } = options.event;
    return (state.phase === 'lobby' ? startsAt : undefined) ?? endsAt ?? now + IDLE_EVENT;
  }
  switch (state.phase) {
    case 'over':
      return null;
    case 'lobby':
      return now + Math.max(IDLE_LOBBY, options.clock);
    case 'paused':
      return now + IDLE_PAUSE;
    case 'playing': {
      const newTurn = events.some((event) => 'next' in event || event.type === 'rolled' || event.type === 'resumed');
      return newTurn ? now + (options.clock || IDLE_GAME) : dueAt;
    }
  }
}
