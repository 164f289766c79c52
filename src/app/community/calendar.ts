import { DateTime, IANAZone } from 'luxon';
import { latinDigits } from '../../boards/numbers.js';
import { dictionaryOf } from '../../boards/translate.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Refusal } from '../model.js';
import { DAY, MINUTE, parseDuration } from '../time.js';
import { AHEAD } from '../vocabulary.js';
import { parseDate } from './dates.js';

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

const ahead = dictionaryOf(AHEAD);

/** Without "in", "18h30" is as likely a time of day as a length. */
const mayBeTimeOfDay = (text: string) => /^\s*\d\d?\s*h\p{L}*\s*\d\d\s*$/iu.test(latinDigits(text));

/** Reads "7d" or "in 2 hours", up to a year. Anything else is no length. */
export function parseLength(text: string): number | undefined {
  if (mayBeTimeOfDay(text)) return undefined;
  const english = ahead.within(latinDigits(text));
  const length = parseDuration(english.replace(/^in | later$/gi, ''), MINUTE, 366 * DAY);
  return isRefusal(length) ? undefined : length;
}

/** Reads "2027-01-10 18:00" in a zone, or a length of time from `base`. It must lie ahead, within a year. */
export function parseMoment(text: string, zone: string, base: number, now: number): number | Refusal {
  const length = parseLength(text);
  const iso = /^\d{4}-\d\d-\d\d/.test(text)
    ? DateTime.fromISO(text.replace(/ +/, 'T'), { zone }).toMillis()
    : Number.NaN;
  const time = length === undefined ? iso || parseDate(text, zone) : base + length;
  if (time !== 'unclear' && time > now && time <= base + 366 * DAY) return time;
  const refused = time === 'unclear' || mayBeTimeOfDay(text) ? 'unclear-time' : 'bad-time';
  return { refused, text, example: `${DateTime.fromMillis(base + 7 * DAY, { zone }).toISODate()} 18:00` };
}
