import { isRefusal } from '../../engine/refusal.js';
import type { EventKind, EventOptions } from '../../store/model.js';
import type { GameChange } from '../change/game-change.js';
import type { Refusal } from '../refusal.js';
import { DAY } from '../time.js';
import { parseMoment } from './calendar.js';
import type { Details } from './model.js';

// When an event starts and ends.

const IDLE_EVENT = 30 * DAY;

export function nextEventDeadline({ game: { state, options }, cause }: GameChange<EventKind>): number {
  const { startsAt, endsAt } = options.event;
  return (state.phase === 'lobby' ? startsAt : undefined) ?? endsAt ?? cause.now + IDLE_EVENT;
}

export function keepSchedule(change: GameChange<EventKind>): Promise<unknown> {
  const { state, options } = change.game;
  if (state.phase === 'lobby' && options.event.startsAt) return change.act({ type: 'start' });
  return change.act({ type: 'end', how: options.event.endsAt ? 'time' : 'idle' });
}

/** The deadline's own sweep may be up to a second away. */
export function refuseOutsideHours({ game: { state, options }, cause }: GameChange<EventKind>): Refusal | undefined {
  const { startsAt, endsAt } = options.event;
  if (state.phase === 'lobby')
    return startsAt ? { refused: 'not-yet', until: startsAt } : { refused: 'event-not-started' };
  return endsAt && cause.now >= endsAt ? { refused: 'over' } : undefined;
}

/** A length of time for the end counts from the start. */
export function reschedule(options: EventOptions, { starts, ends }: Details, now: number): EventOptions | Refusal {
  const startsAt = starts === undefined ? options.startsAt : parseMoment(starts, options.zone, now, now);
  if (isRefusal(startsAt)) return startsAt;
  const from = Math.max(now, startsAt ?? 0);
  const endsAt = ends === undefined ? options.endsAt : parseMoment(ends, options.zone, from, now);
  if (isRefusal(endsAt)) return endsAt;
  return endsAt && endsAt <= from ? { refused: 'ends-too-soon' } : { ...options, startsAt, endsAt };
}
