import { DateTime, IANAZone, Info } from 'luxon';
import { foldWord, LANGUAGES, makeDictionary, toLatinDigits } from '../../boards/translate.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Refusal } from '../model.js';
import { DAY, MINUTE, parseDuration } from '../time.js';
import { AHEAD, DATES } from '../vocabulary.js';

// Parses time zones, dates and durations as organisers in different countries type them. What is ambiguous is refused.

const normalizeZone = (name: string) => name.trim().toLowerCase().replaceAll(' ', '_');

export const suggestZones = (typed: string): string[] =>
  ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((zone) => normalizeZone(zone).includes(normalizeZone(typed)));

/** Accepts an IANA zone or its city. Abbreviations such as "IST" are ambiguous, and refused. */
export function parseZone(text: string): string | Refusal {
  const known = suggestZones(text).find(
    (zone) => normalizeZone(zone) === normalizeZone(text) || normalizeZone(zone).endsWith(`/${normalizeZone(text)}`),
  );
  return known ?? (text.includes('/') && IANAZone.isValidZone(text) ? text : { refused: 'bad-zone', text });
}

const ahead = makeDictionary(AHEAD);

/** Without "in", "18h30" is as likely a time of day as a duration. */
const mayBeTimeOfDay = (text: string) => /^\s*\d\d?\s*h\p{L}*\s*\d\d\s*$/iu.test(toLatinDigits(text));

/** Parses "7d" or "in 2 hours", up to a year. Returns undefined for anything else. */
export function parseLength(text: string): number | undefined {
  if (mayBeTimeOfDay(text)) return undefined;
  const english = ahead.within(toLatinDigits(text));
  const length = parseDuration(english.replace(/^in | later$/gi, ''), MINUTE, 366 * DAY);
  return isRefusal(length) ? undefined : length;
}

/** Parses "2027-01-10 18:00" in a zone, or a duration from `base`. The time must be in the future, within a year. */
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

const words = makeDictionary(DATES);

const YEAR_FIRST = /^(\d{4})-(\d\d)-(\d\d)\b/;
const YEAR_LAST = /^(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4})\b/;
const MONTH_NAMED = /^(\d\d?)(?:\.|er|º)? (?:of )?([\p{L}\p{M}]+),? (?:of )?(\d{4})\b/u;
const TIME = /^,? (?:at? |- )?(\d\d?)(?:[:.](\d\d))?(?: ?(h|oclock)(?: ?(\d\d))?)?$/;

type Day = { year: number; month: number; day: number };

function parseMonth(name: string): number {
  const places = ['en', ...LANGUAGES].map((locale) =>
    Info.months('long', { locale }).map(foldWord).indexOf(foldWord(name)),
  );
  return 1 + Math.max(...places);
}

/** Parses the date at the start of the text, and returns it with the rest. */
function parseDay(typed: string): [Day, rest: string] | 'unclear' | undefined {
  const text = typed.replace(/^on /, '');
  const toResult = (match: RegExpMatchArray, year: unknown, month: unknown, day: unknown): [Day, string] => [
    { year: Number(year), month: Number(month), day: Number(day) },
    text.slice(match[0].length),
  ];
  const iso = text.match(YEAR_FIRST);
  if (iso) return toResult(iso, iso[1], iso[2], iso[3]);
  const named = text.match(MONTH_NAMED);
  if (named) return toResult(named, named[3], parseMonth(named[2] as string), named[1]);
  const match = text.match(YEAR_LAST);
  if (!match) return undefined;
  const [first, second] = [Number(match[1]), Number(match[3])];
  // With dots the day comes first everywhere. 03/04/2027 is in March or in April.
  if (match[2] === '.' || first > 12 || first === second) return toResult(match, match[4], second, first);
  return second > 12 ? toResult(match, match[4], first, second) : 'unclear';
}

function parseTimeOfDay(text: string): { hour: number; minute: number } | 'unclear' | undefined {
  if (text === '') return { hour: 0, minute: 0 };
  const [, hour, minute, unit, minuteAfter] = text.match(TIME) ?? [];
  if (hour === undefined || (minute && minuteAfter)) return undefined;
  // "6:30" and "a las 10" may be in the evening. "06:30", "10:30" and "6h30" are on the 24-hour clock.
  const isPlain = unit === 'h' || Number(hour) > 12 || /^0/.test(hour) || (hour.length === 2 && minute && !unit);
  return isPlain ? { hour: Number(hour), minute: Number(minute ?? minuteAfter ?? 0) } : 'unclear';
}

/** Parses "25.12.2026 18:00", "25/12/2026 à 18h30" or "25. Dezember 2026, 18 Uhr". Returns NaN for anything else. */
function parseDate(text: string, zone: string): number | 'unclear' {
  const date = parseDay(words.within(toLatinDigits(text).toLowerCase().trim().replace(/\s+/g, ' ')));
  if (date === 'unclear') return date;
  const [day, rest = ''] = date ?? [];
  const time = parseTimeOfDay(rest);
  if (time === 'unclear') return time;
  return day && time ? DateTime.fromObject({ ...day, ...time }, { zone }).toMillis() : Number.NaN;
}
