import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, EventOptions } from '../../store/model/game.js';
import type { GameChange } from '../play/change.js';
import type { GameMode } from '../play/mode.js';
import type { Refusal } from '../refusal.js';
import { DAY } from '../time.js';
import { parseLength, parseMoment } from './calendar.js';
import type { Details } from './model.js';

// When an event starts and ends.

const IDLE_EVENT = 30 * DAY;

/** Once every player has finished or left, a latecomer has this long to join. */
const LAST_CALL = DAY;

/** Something that an event does by itself at a set time. */
export interface Deadline {
  readonly at: number;
  handle(): Promise<unknown>;
}

/** The event's scheduled start or end. With neither, it ends after a time without activity. */
export async function findScheduleDeadline(change: GameChange<EventKind>): Promise<Deadline> {
  const { queries, game, entries } = change;
  const { phase, finishers, events } = game.state;
  const { startsAt, endsAt } = game.options.event;
  if (phase === 'lobby' && startsAt !== undefined) return { at: startsAt, handle: () => change.act({ type: 'start' }) };
  if (endsAt !== undefined) return { at: endsAt, handle: () => change.act({ type: 'end', how: 'time' }) };

  const [latest] = entries.length > 0 ? entries : await queries.log.listRange(game.id, events - 1, events);
  const allDone = phase === 'playing' && finishers.length > 0 && !(await queries.seats.isAnyPlaying(game));
  return {
    at: (latest?.at ?? change.cause.now) + (allDone ? LAST_CALL : IDLE_EVENT),
    handle: () => change.act({ type: 'end', how: finishers.length > 0 ? 'time' : 'idle' }),
  };
}

/** A mode's `getNextDeadline` and `onDeadline`, given a finder for each kind of deadline that it has. */
export function handleDeadlines<Kind extends EventKind>(
  ...finders: ((change: GameChange<Kind>) => Promise<Deadline | undefined>)[]
): Pick<GameMode<Kind>, 'getNextDeadline' | 'onDeadline'> {
  /** Of two at the same time, the one whose finder comes first. */
  async function findEarliest(change: GameChange<Kind>): Promise<Deadline | undefined> {
    let earliest: Deadline | undefined;
    for (const find of finders) {
      const deadline = await find(change);
      if (deadline && (!earliest || deadline.at < earliest.at)) earliest = deadline;
    }
    return earliest;
  }
  return {
    getNextDeadline: async (change) => (await findEarliest(change))?.at ?? null,
    async onDeadline(_, change) {
      const deadline = await findEarliest(change);
      if (deadline && deadline.at <= change.cause.now) await deadline.handle();
      else change.game.dueAt = deadline?.at ?? null;
    },
  };
}

/** Fixes the end of an event that is set to last a duration. After a late start, it counts from the scheduled start. */
export async function fixEndAtStart(change: GameChange<EventKind>): Promise<void> {
  if (!change.has('started')) return;
  const { game, cause } = change;
  const { startsAt = cause.now, runsFor, ...event } = game.options.event;
  const endsAt = runsFor === undefined ? event.endsAt : Math.min(startsAt, cause.now) + runsFor;
  await change.setOptions({ ...game.options, event: { ...event, endsAt } });
  if (runsFor !== undefined) await change.act({ type: 'noted', what: 'end-fixed', endsAt });
}

/** Checks the time itself, since a deadline may be handled up to a second late. */
export function refuseOutsideHours({ game: { state, options }, cause }: GameChange<EventKind>): Refusal | undefined {
  const { title, startsAt, endsAt } = options.event;
  if (state.phase === 'lobby')
    return startsAt ? { refused: 'not-yet', until: startsAt } : { refused: 'event-not-started' };
  return endsAt && cause.now >= endsAt ? { refused: 'event-ended', title } : undefined;
}

/** Sets the schedule of an event that has not started. A duration for the end counts from the start. */
export function planSchedule(options: EventOptions, { starts, ends }: Details, now: number): EventOptions | Refusal {
  const startsAt = starts === undefined ? options.startsAt : parseMoment(starts, options.zone, now, now);
  if (isRefusal(startsAt)) return startsAt;
  const runsFor = ends === undefined ? options.runsFor : parseLength(ends);
  if (runsFor !== undefined) return { ...options, startsAt, runsFor, endsAt: startsAt && startsAt + runsFor };
  const from = Math.max(now, startsAt ?? 0);
  const endsAt = ends === undefined ? options.endsAt : parseMoment(ends, options.zone, from, now);
  if (isRefusal(endsAt)) return endsAt;
  return endsAt && endsAt <= from ? { refused: 'ends-too-soon' } : { ...options, startsAt, endsAt, runsFor };
}

/** Sets the end of a running event. A duration counts from now. */
export function moveEnd(options: EventOptions, ends: string, now: number): EventOptions | Refusal {
  const endsAt = parseMoment(ends, options.zone, now, now);
  return isRefusal(endsAt) ? endsAt : { ...options, startsAt: undefined, endsAt };
}
