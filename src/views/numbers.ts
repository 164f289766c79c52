import { currentLanguage, say } from './language.js';

/** Kept by language and options, since making one takes far longer than using it. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, options: Intl.NumberFormatOptions): string {
  const key = currentLanguage() + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(currentLanguage(), options);
  numberFormats.set(key, format);
  return format.format(value);
}

export const figure = (value: number, digits = 0): string =>
  value >= 1e12
    ? say('over-a-trillion')
    : formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const asPercent = (share: number, digits = 0): string =>
  formatNumber(share, { style: 'percent', minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return `<${asPercent(0.001, 1)}`;
  return chance >= 0.9995 && chance < 1 ? `>${asPercent(0.999, 1)}` : asPercent(chance, 1);
}

/** For a chance that was sampled, which bears no decimal and rules nothing out. */
export function roughPercent(chance: number): string {
  if (chance < 0.01) return `<${asPercent(0.01)}`;
  return chance > 0.99 ? `>${asPercent(0.99)}` : asPercent(chance);
}

/** Discord shows it in the reader's own time zone: `R` as "in 5 minutes", `f` as a date with its time. */
export const timestamp = (time: number, style: 'R' | 'f' | 'd' = 'R'): string =>
  `<t:${Math.ceil(time / 1000)}:${style}>`;

const UNITS = [
  ['duration-days', 86_400_000],
  ['duration-hours', 3_600_000],
  ['duration-minutes', 60_000],
  ['duration-seconds', 1000],
] as const;

/** The two largest units, such as "1 hour 30 minutes". */
export function duration(milliseconds: number): string {
  let rest = milliseconds;
  const parts = UNITS.flatMap(([unit, length]) => {
    const amount = Math.floor(rest / length);
    rest -= amount * length;
    return amount > 0 ? [say(unit, { amount })] : [];
  });
  return parts.slice(0, 2).join(' ') || say('duration-seconds', { amount: 0 });
}
