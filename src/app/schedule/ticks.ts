import { DateTime, IANAZone } from 'luxon';
import type { Setup } from '../../engine/game.js';
import { DAY, MINUTE } from '../time.js';

// The engine counts time in ticks: milliseconds, or calendar days where the mode has a zone.

const zoneOf = ({ mode }: Setup) => ('zone' in mode ? mode.zone : undefined);

export function tickAt(setup: Setup, time: number): number {
  const zone = zoneOf(setup);
  return zone === undefined ? time : Math.floor((time + IANAZone.create(zone).offset(time) * MINUTE) / DAY);
}

/** When a tick begins. */
export function timeOf(setup: Setup, tick: number): number {
  const zone = zoneOf(setup);
  if (zone === undefined) return tick;
  return DateTime.fromMillis(tick * DAY, { zone: 'utc' })
    .setZone(zone, { keepLocalTime: true })
    .toMillis();
}
