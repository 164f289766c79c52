import { ITEM_KINDS, isItem, makeItem, type Reward } from '../engine/items.js';
import { translateReward } from './translate.js';

// A task's reward as people type it: "shield", "Boost +5", "a skip" or "push 2 (first team only)".

const ICONS: Record<string, string> = { '🛡': 'shield', '⚡': 'boost', '👊': 'push', '🔄': 'swap' };
const FIRST = /\b(?:(?:only )?(?:for |to )?(?:the )?(?:first|1st)(?: team| player)?(?: only)?)\b/;
const REWARD =
  /^(?:(?:an?|one|1x?) )?(?:free |extra )?(shield|boost|push|swap|skip|re ?roll)(?: token|(?<=push) back|(?<=boost) forward)?(?: ?(\d+)(?: squares?)?)?$/;

export function parseReward(text: string): Reward | undefined {
  const english = translateReward(text.slice(0, 80).normalize('NFKC')).toLowerCase();
  const [icon = '', another] = english.match(/[🛡⚡👊🔄]/gu) ?? [];
  if (another || /boost\W*[-–−]\d/.test(english)) return undefined;
  const words = english
    .replace(FIRST, ' ')
    .replace(/(?<=\d)[.,](?=\d)|(?!\ufe0f)[^\p{L}\d\s.,:;!()+\-–−🛡⚡👊🔄]/gu, 'x')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  const [, name = '', digits] = (/\p{L}/u.test(words) ? words : `${ICONS[icon]} ${words}`.trim()).match(REWARD) ?? [];
  const kind = ITEM_KINDS.find((known) => known === name);
  const firstOnly = FIRST.test(english) && ({ firstOnly: true } as const);
  if (!kind) return name && !digits ? { kind: name === 'skip' ? name : 'reroll', ...firstOnly } : undefined;
  const item = digits ? { kind, squares: Number(digits) } : makeItem(kind);
  return isItem(item) ? { ...item, ...firstOnly } : undefined;
}

export const formatReward = ({ kind, squares, firstOnly }: Reward): string =>
  [kind, squares, firstOnly && 'first'].filter(Boolean).join(' ');
