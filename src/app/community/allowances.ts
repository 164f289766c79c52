import { isRefusal } from '../../engine/refusal.js';
import type { Refusal } from '../refusal.js';
import { DAY, MINUTE, parseDuration } from '../time.js';
import { meansNone, parseCount } from '../typed.js';

// The numbers and waits of an event that are typed into the form for its further rules.

const isUnset = (typed: string) => typed.trim() === '' || meansNone(typed);

export const parseWait = (typed = ''): number | undefined | Refusal =>
  isUnset(typed) ? undefined : parseDuration(typed, MINUTE, 14 * DAY);

export function parseAmount(typed = '', most: number): number | undefined | Refusal {
  if (isUnset(typed)) return undefined;
  const amount = parseCount(typed);
  return amount <= most ? amount : { refused: 'bad-amount', text: typed, most };
}

/** Those that are set, or the first refusal among them. */
export function allSet<Name extends string>(
  parsed: Record<Name, number | undefined | Refusal>,
): Partial<Record<Name, number>> | Refusal {
  const set = Object.entries<number | undefined | Refusal>(parsed).filter(([, value]) => value !== undefined);
  return set.map(([, value]) => value).find(isRefusal) ?? (Object.fromEntries(set) as Partial<Record<Name, number>>);
}
