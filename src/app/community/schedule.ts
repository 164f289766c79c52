import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, EventOptions } from '../../store/model/game.js';
import type { GameChange } from '../change/game-change.js';
import type { Refusal } from '../refusal.js';
import { DAY } from '../time.js';
import { parseLength, parseMoment } from './calendar.js';
import type { Details } from './model.js';

// When an event starts and ends.

const IDLE_EVENT = 30 * DAY;

/** Once everyone who played has finished or left, a latecomer has this long to turn up. */
const LAST_CALL = DAY;

export async function nextEventDeadline({ queries, game, cause }: GameChange<EventKind>): Promise<number> {
  const { phase, finishers } = game.state;
  const { startsAt, endsAt } = game.options.event;
  const set = (phase === 'lobby' ? startsAt : undefined) ?? endsAt;
  if (set !== undefined) return set;
  const allDone = phase === 'playing' && finishers.length > 0 && !(await queries.seats.anyPlaying(game));
  return cause.now + (allDone ? LAST_CALL : IDLE_EVENT);
}

export function keepSchedule(change: GameChange<EventKind>): Promise<unknown> {
  const { state, options } = change.game;
  if (state.phase === 'lobby' && options.event.startsAt) return change.act({ type: 'start' });
  return change.act({ type: 'end', how: options.event.endsAt || state.finishers.length > 0 ? 'time' : 'idle' });
}

/** An event that is to last a length of time gets its end when it starts. A start that came late keeps its dates. */
export async function fixEndAtStart(change: GameChange<EventKind>): Promise<void> {
  if (!change.has('started')) return;
  const { game, cause } = change;
  const { startsAt = cause.now, runsFor, ...event } = game.options.event;
  const endsAt = runsFor === undefined ? event.endsAt : Math.min(startsAt, cause.now) + runsFor;
  await change.setOptions({ ...game.options, event: { ...event, endsAt } });
  if (runsFor !== undefined) await change.act({ type: 'noted', what: 'end-fixed', endsAt });
}

/** The deadline's own sweep may be up to a second away. */
export function refuseOutsideHours({ game: { state, options }, cause }: GameChange<EventKind>): Refusal | undefined {
  const { title, startsAt, endsAt } = options.event;
  if (state.phase === 'lobby')
    return startsAt ? { refused: 'not-yet', until: startsAt } : { refused: 'event-not-started' };
  return endsAt && cause.now >= endsAt ? { refused: 'event-ended', title } : undefined;
}

/** The schedule of an event that has yet to start. A length of time for the end counts from the start, whenever that is. */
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

/** The schedule of an event that is under way. A length of time counts from now. */
export function moveEnd(options: EventOptions, ends: string, now: number): EventOptions | Refusal {
  const endsAt = parseMoment(ends, options.zone, now, now);
  return isRefusal(endsAt) ? endsAt : { ...options, startsAt: undefined, endsAt };
}
