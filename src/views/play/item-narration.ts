import type { Displaced, Given, Played, Recalled } from '../../engine/events.js';
import type { Item } from '../../engine/items.js';
import { say } from '../language.js';
import { ITEM_ICONS, nameReward, withItemIcon } from './items.js';
import { formatModerator, type People, withReason } from './moderation.js';
import type { Voice } from './narration.js';

// The log's lines about items.

export const hasIcons = ({ rich, spoken }: Voice): boolean => rich && !spoken;

export const tellGift = (gift: Item, voice: Voice): string =>
  hasIcons(voice)
    ? `🎁 ${say('item-found-brief', { item: ITEM_ICONS[gift.kind] })}`
    : say('item-found', { item: nameReward(gift) });

const PHRASES = [1, 2, 3] as const;

/** A push or a swap gets one line when it lands, and one before that if it has to wait. */
export function tellPlay(event: Played | Displaced | Recalled, voice: Voice, people?: People): string | undefined {
  const { seat, target, item } = event.type === 'played' ? event : event.play;
  const sides = { name: voice.name(seat), rival: voice.name(target) };
  const withIcon = (text: string, shown: Item = item) => withItemIcon(shown, text, hasIcons(voice));
  if (event.type === 'played')
    return event.waits && withIcon(say(item.kind === 'swap' ? 'item-swap-waits' : 'item-push-waits', sides));
  if (event.type === 'recalled') {
    const values = { ...sides, item: nameReward(item) };
    if (event.reason === undefined) return say('item-returned', values);
    return withReason(say('deed-recalled', { ...values, moderator: formatModerator(people) }), event.reason, voice);
  }
  if (event.seat !== target) return undefined;
  const phrase = PHRASES[event.play.number % PHRASES.length] ?? 1;
  if (event.blocked) return withIcon(say(`item-blocked-${phrase}`, sides), { kind: 'shield' });
  const values = { ...sides, from: String(event.from), to: String(event.to) };
  return withIcon(say(`item-${item.kind === 'swap' ? 'swapped' : 'pushed'}-${phrase}`, values));
}

export function tellGiving({ seat, item, reason, takenBack }: Given, voice: Voice, people?: People): string {
  const values = { moderator: formatModerator(people), name: voice.name(seat), item: nameReward(item) };
  return withReason(say(takenBack ? 'deed-took-item' : 'deed-gave-item', values), reason, voice);
}
