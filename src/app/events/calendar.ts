import { createRequire } from 'node:module';
import type { Chrono, Component, ParsedResult } from 'chrono-node/en';
import { DateTime, Info } from 'luxon';
import { foldWord, LANGUAGES, makeDictionary, toLatinDigits, WORD } from '../../boards/translate.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Refusal } from '../refusal.js';
import { DAY, MINUTE, parseDuration } from '../time.js';
import { AHEAD, DATES } from '../vocabulary.js';
import { findZones } from './zones.js';

// Parses moments and lengths as organisers type them. Other languages are translated for chrono, which reads English. A
// text with two readings is refused with both.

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

/** Parses a moment in a zone, or a length from `base`. It must be in the future, within a year. */
export function parseMoment(text: string, zone: string, base: number, now: number): number | Refusal {
  const length = parseLength(text);
  const all =
    length === undefined ? listReadings(text.trim().replace(/ time$/i, ''), zone, base, now) : [base + length];
  const readings = [...new Set(all)].filter((time) => time > now && time <= base + 366 * DAY).sort((a, b) => a - b);
  const format = (time: number) => DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd HH:mm');
  if (readings.length > 0 && new Set(all).size > 1)
    return { refused: 'unclear-time', text, readings: readings.map(format), zone };
  const example = `${DateTime.fromMillis(base + 7 * DAY, { zone }).toISODate()} 18:00`;
  return readings[0] ?? { refused: 'bad-time', text, example };
}

/** A zone at the end of a moment: an offset, or a word that may name one. */
const TRAILING_ZONE = /(?: \(?|(?<=:\d\d)(?=[+Z]))((?:utc|gmt)? ?[+−-] ?[\d:]+|\p{L}[\p{L}/_-]*)\)?$/iu;

/** Every moment that a text can mean. */
function listReadings(text: string, zone: string, base: number, now: number): number[] {
  const [, seconds] = text.match(/^<t:(\d+)(?::[a-z])?>$/i) ?? [];
  if (seconds) return [Number(seconds) * 1000];
  if (/^\d{4}-\d\d-\d\dT\d\d/.test(text)) return [DateTime.fromISO(text, { zone }).toMillis()];
  // A length such as "1.30h" that `parseLength` found ambiguous.
  if (/^(in )?\d+[.,]\d+ ?(?![ap]\.?m)\p{L}+$/iu.test(text)) return [];

  const named = / - \d/.test(text) ? [] : findZones(text.match(TRAILING_ZONE)?.[1] ?? '');
  const english = translateMoment(named.length > 0 ? text.replace(TRAILING_ZONE, '') : text);
  const readings = (named.length > 0 ? named : [zone]).flatMap((place) => readInZone(english, place, now));
  return mayBeTimeOfDay(text) ? [...readings, base + Number(parseDuration(text, 0, 100 * DAY))] : readings;
}

const words = makeDictionary(DATES);

const listNames = (locale: string) =>
  [...Info.months('long', { locale }), ...Info.weekdays('long', { locale })].map((name) =>
    foldWord(name.replace('-feira', '')),
  );

/** Translates the name of a month or a weekday. */
const translateName = (word: string) =>
  listNames('en')[Math.max(...LANGUAGES.map((locale) => listNames(locale).indexOf(foldWord(word))))] ?? word;

/** Turns "25. Dezember 2026, 18 Uhr" or "25/12/2026 à 18h30" into English with a plain time. */
const translateMoment = (text: string) =>
  words
    .within(toLatinDigits(text).toLowerCase().replace(/\s+/g, ' '))
    .replace('-feira', '')
    .replace(new RegExp(WORD, 'gu'), translateName)
    // The German "am" is not in the vocabulary, since it would also replace that of "9am".
    .replace(/^(on|am) /, '')
    .replace(/\bof |(?<=^\d\d?)(?:\.(?= \p{L})|er|º)/gu, '')
    // With dots the day comes first everywhere.
    .replace(/^(\d\d?)\. ?(\d\d?)\. ?(\d{4})\b/, '$3-$2-$1')
    .replace(
      /^(\d\d?)\. ?(\d\d?)\.(?= |$)/,
      (_, day, month) => `${day} ${Info.months('long', { locale: 'en' })[month - 1]}`,
    )
    .replace(/ (?:a|-) (?=\d)/, ' at ')
    .replace(
      /\b(\d\d?)(?:[:.](\d\d))? ?h(?: ?(\d\d))?$/,
      (_, hour, before, after) => `${hour.padStart(2, '0')}:${before ?? after ?? '00'}`,
    )
    .replace(/(?<= \d\d?)\.(?=\d\d(?: ?[ap]m)?$)/, ':');

/** Reads a text month first and day first, "next Friday" as this week's and next week's, and a bare hour both ways. */
function readInZone(text: string, zone: string, now: number): number[] {
  // Loaded on first use, since it takes 10 MB.
  const { casual, GB }: typeof import('chrono-node/en') = createRequire(import.meta.url)('chrono-node/en');
  const today = DateTime.fromMillis(now, { zone });
  // chrono counts days in the host's zone, so it is given the event's wall clock there.
  const reference = today.setZone('system', { keepLocalTime: true }).toJSDate();
  const parse = (parser: Chrono, wording: string) =>
    parser
      .parse(wording, reference, { forwardDate: true })
      .filter((result) => !result.end && result.text.length >= wording.replace(/^at /, '').length && isExact(result));
  const results = [parse(casual, text), parse(GB, text), parse(casual, text.replace(/^next (?=\w+day)/, ''))].flat();
  return results.flatMap((result) => {
    const { start } = result;
    const get = (part: Component) => start.get(part) ?? 0;
    const hasDay = start.isCertain('day') || start.isCertain('weekday');
    const date = hasDay ? today.set({ year: get('year'), month: get('month'), day: get('day') }) : today;
    if (start.isCertain('weekday') && date.weekday % 7 !== get('weekday')) return [];
    // Without its year, a date that has just passed is as likely a slip as next year's.
    const days =
      !start.isCertain('year') && date.diff(today).as('days') > 335 ? [date, date.minus({ years: 1 })] : [date];
    // "Friday at midnight" and "Friday night, 1am" may be at either end of that day.
    if (hasDay && /.night|night./.test(text) && text !== 'midnight' && get('hour') < 6)
      days.push(date.plus({ days: 1 }));
    const hour = start.isCertain('hour') ? get('hour') : undefined;
    const hours = hour === undefined ? [0] : mayBeEvening(text, result) ? [hour % 12, (hour % 12) + 12] : [hour];
    return days.flatMap((day) =>
      hours.map((one) => {
        const moment = day.startOf('day').set({ hour: one, minute: hour === undefined ? 0 : get('minute') });
        return (hasDay || moment > today ? moment : moment.plus({ days: 1 })).toMillis();
      }),
    );
  });
}

/** chrono also guesses at "October", "next week" and "tomorrow evening". */
function isExact({ start, text }: ParsedResult): boolean {
  if (start.isCertain('timezoneOffset') || /\b(week|month|year|weekend)s?\b/i.test(text)) return false;
  if (start.isCertain('hour')) return true;
  return (start.isCertain('day') || start.isCertain('weekday')) && !/night|morning|noon|evening/i.test(text);
}

/** "6:30" and "at 10" may be in the evening. "06:30" and "10:30" are on the 24-hour clock. */
const mayBeEvening = (text: string, { start }: ParsedResult) =>
  (start.get('hour') ?? 0) <= 12 &&
  !/(?<![a-z])[ap]\.?m\b|noon|night|morning|\d\d:\d\d(?! o'clock)/i.test(text) &&
  !/ 0\d?\b(?![-/])/.test(text.slice(-9));
