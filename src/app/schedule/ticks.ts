import { DateTime, Info } from 'luxon';
import type { Setup } from '../../engine/game.js';
import { DAY, MINUTE } from '../time.js';

// Converts between times and the engine's ticks, which are milliseconds, or calendar days if the mode has a time zone.

const getZone = ({ mode }: Setup) => ('zone' in mode ? mode.zone : undefined);

export function toTick(setup: Setup, time: number): number {
  const zone = getZone(setup);
  return zone === undefined ? time : Math.floor((time + Info.normalizeZone(zone).offset(time) * MINUTE) / DAY);
}

/** The time at which a tick begins. */
export function fromTick(setup: Setup, tick: number): number {
  const zone = getZone(setup);
  if (zone === undefined) return tick;
  return DateTime.fromMillis(tick * DAY, { zone: 'utc' })
    .setZone(zone, { keepLocalTime: true })
    .toMillis();
}
