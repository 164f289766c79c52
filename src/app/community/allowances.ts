import { isRefusal } from '../../engine/refusal.js';
import type { Refusal } from '../refusal.js';
import { DAY, MINUTE, parseDuration } from '../time.js';

// The numbers and waits of an event that are typed into the form for its further rules.

const UNSET = /^(|none|off|no|0)$/i;

export const parseWait = (typed = ''): number | undefined | Refusal =>
  UNSET.test(typed.trim()) ? undefined : parseDuration(typed, MINUTE, 14 * DAY);

export function parseAmount(typed = '', most: number): number | undefined | Refusal {
  if (UNSET.test(typed.trim())) return undefined;
  return /^\d+$/.test(typed.trim()) && Number(typed) <= most
    ? Number(typed)
    : { refused: 'bad-amount', text: typed, most };
}

/** Those that are set, or the first refusal among them. */
export function allSet<Name extends string>(
  parsed: Record<Name, number | undefined | Refusal>,
): Partial<Record<Name, number>> | Refusal {
  const set = Object.entries<number | undefined | Refusal>(parsed).filter(([, value]) => value !== undefined);
  return set.map(([, value]) => value).find(isRefusal) ?? (Object.fromEntries(set) as Partial<Record<Name, number>>);
}
