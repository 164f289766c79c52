import { getCurrentLanguage, say } from './language.js';

// Formats numbers, chances, times and ranges in the reader's language.

/** Cached by language and options, since creating a format is far slower than using one. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, options: Intl.NumberFormatOptions): string {
  const key = getCurrentLanguage() + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(getCurrentLanguage(), options);
  numberFormats.set(key, format);
  return format.format(value);
}

export const formatFigure = (value: number, digits = 0): string =>
  value >= 1e12
    ? say('over-a-trillion')
    : formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const toPercentString = (share: number, digits = 0): string =>
  formatNumber(share, { style: 'percent', minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Never rounds a possible event to 0% or an uncertain one to 100%. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.0005) return `<${toPercentString(0.001, 1)}`;
  return chance >= 0.9995 && chance < 1 ? `>${toPercentString(0.999, 1)}` : toPercentString(chance, 1);
}

/** For a sampled chance, which is too rough for a decimal and can rule nothing out. */
export function formatSampledChance(chance: number): string {
  if (chance < 0.01) return `<${toPercentString(0.01)}`;
  return chance > 0.99 ? `>${toPercentString(0.99)}` : toPercentString(chance);
}

/** Discord shows it in the reader's own time zone: `R` as "in 5 minutes", `f` as a date with its time. */
export const formatTimestamp = (time: number, style: 'R' | 'f' | 'd' = 'R'): string =>
  `<t:${Math.ceil(time / 1000)}:${style}>`;

const UNITS = [
  ['duration-days', 86_400_000],
  ['duration-hours', 3_600_000],
  ['duration-minutes', 60_000],
  ['duration-seconds', 1000],
] as const;

/** The two largest units, such as "1 hour 30 minutes". */
export function formatDuration(milliseconds: number): string {
  let rest = milliseconds;
  const parts = UNITS.flatMap(([unit, length]) => {
    const amount = Math.floor(rest / length);
    rest -= amount * length;
    return amount > 0 ? [say(unit, { amount })] : [];
  });
  return parts.slice(0, 2).join(' ') || say('duration-seconds', { amount: 0 });
}

/** Formats sorted squares as "1–4, 9", abbreviated after a dozen runs. */
export function formatRanges(squares: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const square of squares) {
    const run = runs.at(-1);
    if (run && run[1] === square - 1) run[1] = square;
    else runs.push([square, square]);
  }
  const names = runs.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  return (names.length > 12 ? [...names.slice(0, 11), '…', names.at(-1)] : names).join(', ');
}
