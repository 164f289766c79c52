import { ITEM_KINDS, isItem, makeItem, type Reward } from '../engine/items.js';
import { translateReward } from './translate.js';

// A task's reward as people type it: "shield", "Boost +5", "a skip" or "push 2 (first team only)".

const ICONS: Record<string, string> = { '🛡': 'shield', '⚡': 'boost', '👊': 'push', '🔄': 'swap' };
const FIRST = /\b(?:(?:only )?(?:for |to )?(?:the )?(?:first|1st)(?: team| player)?(?: only)?)\b/;
const REWARD =
  /^(?:(?:an?|one|1x?) )?(?:free |extra )?(shield|boost|push|swap|skip|re ?roll)(?: token|(?<=push) back|(?<=boost) forward)?(?: ?(\d+)(?: squares?)?)?$/;

/** A decimal point, or a mark such as "%" or "/" that would change the meaning. */
const ODD_MARK = /\d[.,]\d|boost\W*[-–−]\d|(?!\ufe0f)[^\p{L}\d\s.,:;!()+\-–−🛡⚡👊🔄]/u;

export function parseReward(text: string): Reward | undefined {
  const english = translateReward(text.slice(0, 80).normalize('NFKC')).toLowerCase();
  const [icon = '', secondIcon] = english.match(/[🛡⚡👊🔄]/gu) ?? [];
  if (secondIcon || ODD_MARK.test(english)) return undefined;
  const words = english
    .replace(FIRST, ' ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  // An icon names the item only where no word does.
  const named = /\p{L}/u.test(words) ? words : `${ICONS[icon] ?? ''} ${words}`.trim();
  const [, name = '', digits] = named.match(REWARD) ?? [];
  const firstOnly = FIRST.test(english) && ({ firstOnly: true } as const);
  const kind = ITEM_KINDS.find((known) => known === name);
  if (!kind) return name && !digits ? { kind: name === 'skip' ? name : 'reroll', ...firstOnly } : undefined;
  const item = digits ? { kind, squares: Number(digits) } : makeItem(kind);
  return isItem(item) ? { ...item, ...firstOnly } : undefined;
}

export const formatReward = ({ kind, squares, firstOnly }: Reward): string =>
  [kind, squares, firstOnly && 'first'].filter(Boolean).join(' ');
