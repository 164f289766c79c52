import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, EventOptions } from '../../store/model/game.js';
import type { Person } from '../actor.js';
import type { GameChange } from '../change/game-change.js';
import { eventModeOf } from '../modes/index.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { forModerators } from '../rights.js';
import { meansNow } from '../typed.js';
import { changeEvent } from './change.js';
import { postStandingsAnew } from './live-standings.js';
import { moveEnd, planSchedule } from './schedule.js';

// Running an event. Each change leaves a line in the log, with who made it.

/** What every command about an event takes. */
export interface Order {
  readonly event?: string;
  readonly reason?: string;
}

export const pauseEvent = forModerators((app, moderator, type: 'pause' | 'resume', { event, reason }: Order = {}) =>
  changeEvent(app, moderator, { event }, async (change) =>
    change.game.state.phase === 'lobby'
      ? { refused: 'event-not-started' }
      : change.act({ type, reason }, { by: moderator }),
  ),
);

/** Starts it now, or sets when that happens. */
export const startEvent = forModerators((app, moderator, { event, when }: Order & { when?: string } = {}) =>
  changeEvent(app, moderator, { event }, async (change) => {
    const { game, cause } = change;
    if (game.state.phase !== 'lobby') return { refused: 'event-started' };
    if (when === undefined || meansNow(when)) return change.act({ type: 'start' }, { by: moderator });
    return reschedule(change, moderator, planSchedule(game.options.event, { starts: when }, cause.now));
  }),
);

export const setEventEnd = forModerators((app, moderator, { event, reason, when }: Order & { when: string }) =>
  changeEvent(app, moderator, { event }, (change) => {
    const { state, options } = change.game;
    const { now } = change.cause;
    const schedule =
      state.phase === 'lobby' ? planSchedule(options.event, { ends: when }, now) : moveEnd(options.event, when, now);
    return reschedule(change, moderator, schedule, reason);
  }),
);

async function reschedule(
  change: GameChange<EventKind>,
  moderator: Moderator,
  event: EventOptions | Refusal,
  reason?: string,
): Promise<Refusal | undefined> {
  if (isRefusal(event)) return event;
  await change.setOptions({ ...change.game.options, event });
  const { startsAt, endsAt, runsFor } = event;
  return change.act({ type: 'noted', what: 'rescheduled', startsAt, endsAt, runsFor, reason }, { by: moderator });
}

interface Placement extends Order {
  readonly member: Person;
  readonly reason: string;
  readonly team?: string;
  readonly remove?: boolean;
}

/** Adds a member, moves them to another team, or removes them. */
export const placeMember = forModerators((app, moderator, { event, member, team, reason, remove }: Placement) =>
  changeEvent(app, moderator, { event }, (change) => {
    const mode = eventModeOf(change.game);
    return remove
      ? mode.removeMember(change, moderator, member, reason)
      : mode.addMember(change, moderator, member, reason, team);
  }),
);

/** The live standings are posted anew, at the bottom of the event's channel. */
export const repostStandings = forModerators((app, moderator, { event }: Order = {}) =>
  changeEvent(app, moderator, { event }, async (change) =>
    change.game.state.phase === 'lobby' ? { refused: 'event-not-started' } : postStandingsAnew(change),
  ),
);
