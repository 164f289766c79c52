import { DateTime, Info } from 'luxon';
import { latinDigits } from '../../boards/numbers.js';
import { dictionaryOf, folded, LANGUAGES } from '../../boards/translate.js';
import { DATES } from '../vocabulary.js';

// Dates as different countries write them, where that leaves no doubt.

const words = dictionaryOf(DATES);

const YEAR_FIRST = /^(\d{4})-(\d\d)-(\d\d)\b/;
const YEAR_LAST = /^(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4})\b/;
const MONTH_NAMED = /^(\d\d?)(?:\.|er|º)? (?:of )?([\p{L}\p{M}]+),? (?:of )?(\d{4})\b/u;
const TIME = /^,? (?:at? |- )?(\d\d?)(?:[:.](\d\d))?(?: ?(h|oclock)(?: ?(\d\d))?)?$/;

type Day = { year: number; month: number; day: number };

function monthNamed(name: string): number {
  const places = ['en', ...LANGUAGES].map((locale) =>
    Info.months('long', { locale }).map(folded).indexOf(folded(name)),
  );
  return 1 + Math.max(...places);
}

/** The day that the text begins with, and the rest. */
function dayIn(typed: string): [Day, rest: string] | 'unclear' | undefined {
  const text = typed.replace(/^on /, '');
  const found = (match: RegExpMatchArray, year: unknown, month: unknown, day: unknown): [Day, string] => [
    { year: Number(year), month: Number(month), day: Number(day) },
    text.slice(match[0].length),
  ];
  const iso = text.match(YEAR_FIRST);
  if (iso) return found(iso, iso[1], iso[2], iso[3]);
  const named = text.match(MONTH_NAMED);
  if (named) return found(named, named[3], monthNamed(named[2] as string), named[1]);
  const match = text.match(YEAR_LAST);
  if (!match) return undefined;
  const [first, second] = [Number(match[1]), Number(match[3])];
  // With dots the day comes first everywhere. 03/04/2027 is in March or in April.
  if (match[2] === '.' || first > 12 || first === second) return found(match, match[4], second, first);
  return second > 12 ? found(match, match[4], first, second) : 'unclear';
}

function timeIn(text: string): { hour: number; minute: number } | 'unclear' | undefined {
  if (text === '') return { hour: 0, minute: 0 };
  const [, hour, minute, unit, minuteAfter] = text.match(TIME) ?? [];
  if (hour === undefined || (minute && minuteAfter)) return undefined;
  // "6:30" and "a las 10" may be in the evening. "06:30", "10:30" and "6h30" are on the 24-hour clock.
  const isPlain = unit === 'h' || Number(hour) > 12 || /^0/.test(hour) || (hour.length === 2 && minute && !unit);
  return isPlain ? { hour: Number(hour), minute: Number(minute ?? minuteAfter ?? 0) } : 'unclear';
}

/** Reads "25.12.2026 18:00", "25/12/2026 à 18h30" or "25. Dezember 2026, 18 Uhr". NaN for what is no date. */
export function parseDate(text: string, zone: string): number | 'unclear' {
  const date = dayIn(words.within(latinDigits(text).toLowerCase().trim().replace(/\s+/g, ' ')));
  if (date === 'unclear') return date;
  const [day, rest = ''] = date ?? [];
  const time = timeIn(rest);
  if (time === 'unclear') return time;
  return day && time ? DateTime.fromObject({ ...day, ...time }, { zone }).toMillis() : Number.NaN;
}
