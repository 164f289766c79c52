import type { Refusal } from './model.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: [RegExp, number][] = [
  [/^s(ec(ond)?s?)?$/, SECOND],
  [/^m(in(ute)?s?)?$/, MINUTE],
  [/^h((ou)?rs?)?$/, HOUR],
  [/^d(ays?)?$/, DAY],
];

/** Reads "90s", "1h 30m" or "2 days". A bare number could mean anything, so it is refused. */
export function parseDuration(text: string, least: number, most: number): number | Refusal {
  let total = 0;
  const rest = text.toLowerCase().replace(/(\d+(?:\.\d+)?)\s*([a-z]+)/g, (_, amount: string, unit: string) => {
    total += Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN);
    return '';
  });
  return rest.trim() === '' && total >= least && total <= most
    ? Math.round(total)
    : { refused: 'bad-duration', text, least, most };
}

/** A turn clock in milliseconds, 0 for none. */
export const parseClock = (text: string): number | Refusal =>
  /^(none|off|no|0)$/i.test(text.trim()) ? 0 : parseDuration(text, 30 * SECOND, 14 * DAY);
