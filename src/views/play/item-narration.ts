import type { Displaced, Given, Played, Recalled, Rolled } from '../../engine/events.js';
import type { Item } from '../../engine/items.js';
import { isGift } from '../../engine/items.js';
import { hasMoved } from '../../engine/move.js';
import { getProgress } from '../../engine/paths.js';
import { say } from '../language.js';
import { nameReward, withItemIcon } from './items.js';
import { formatModerator, type People, withReason } from './moderation.js';
import type { Voice } from './narration.js';

// The log's lines about items.

export const hasIcons = ({ rich, spoken }: Voice): boolean => rich && !spoken;

/** What a move found, if it ended on a gift. */
export function tellGift(rolled: Rolled, voice: Voice): string[] {
  const { gift, to } = rolled;
  if (gift) return [say('item-found', { item: withItemIcon(gift, nameReward(gift), hasIcons(voice)) })];
  return hasMoved(rolled) && isGift(voice.setup, to) ? [say('item-not-found')] : [];
}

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
  if (item.kind !== 'swap') return withIcon(say(`item-pushed-${phrase}`, values));
  const gains = getProgress(voice.setup.board, event.from) > getProgress(voice.setup.board, event.to);
  return withIcon(say(gains && phrase > 1 ? 'item-swapped-2' : 'item-swapped-1', values));
}

export function tellGiving({ seat, item, reason, takenBack }: Given, voice: Voice, people?: People): string {
  const values = { moderator: formatModerator(people), name: voice.name(seat), item: nameReward(item) };
  return withReason(say(takenBack ? 'deed-took-item' : 'deed-gave-item', values), reason, voice);
}
