import { DateTime, IANAZone } from 'luxon';
import { isRefusal } from '../../engine/refusal.js';
import type { Refusal } from '../model.js';
import { DAY, MINUTE, parseDuration } from '../time.js';

// Time zones and moments as organisers type them.

const searchable = (name: string) => name.trim().toLowerCase().replaceAll(' ', '_');

export const suggestZones = (typed: string): string[] =>
  ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((zone) => searchable(zone).includes(searchable(typed)));

/** Takes a zone's name, or a city that names one. Abbreviations such as "IST" mean several things. */
export function parseZone(text: string): string | Refusal {
  const known = suggestZones(text).find(
    (zone) => searchable(zone) === searchable(text) || searchable(zone).endsWith(`/${searchable(text)}`),
  );
  return known ?? (text.includes('/') && IANAZone.isValidZone(text) ? text : { refused: 'bad-zone', text });
}

/** Reads "7d" or "in 2 hours", up to a year. Anything else is no length. */
export function parseLength(text: string): number | undefined {
  const length = parseDuration(text.replace(/^in /i, ''), MINUTE, 366 * DAY);
  return isRefusal(length) ? undefined : length;
}

/** Reads "2027-01-10 18:00" in a zone, or a length of time from `base`. It must lie ahead, within a year. */
export function parseMoment(text: string, zone: string, base: number, now: number): number | Refusal {
  const length = parseLength(text);
  const dated = /^\d{4}-\d\d-\d\d/.test(text)
    ? DateTime.fromISO(text.replace(/ +/, 'T'), { zone }).toMillis()
    : Number.NaN;
  const time = length === undefined ? dated : base + length;
  if (time > now && time <= base + 366 * DAY) return time;
  return { refused: 'bad-time', text, example: `${DateTime.fromMillis(base + 7 * DAY, { zone }).toISODate()} 18:00` };
}
