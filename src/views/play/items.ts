import type { Aim, GameView, Player } from '../../app/model.js';
import type { ProofEvent } from '../../engine/events.js';
import { ITEM_SQUARES, type ItemKind, isItem, type Reward } from '../../engine/items.js';
import { listPlayable } from '../../engine/plays.js';
import { makeControlId } from '../controls.js';
import { joinWords, say } from '../language.js';
import type { Button } from '../message.js';
import { formatList } from '../text.js';

// Items in words and on buttons.

export const ITEM_ICONS: Record<ItemKind, string> = { shield: '🛡️', boost: '⚡', push: '👊', swap: '🔄' };

export const withItemIcon = ({ kind }: Reward, text: string, isShown = true): string =>
  isShown && kind !== 'skip' && kind !== 'reroll' ? `${ITEM_ICONS[kind]} ${text}` : text;

/** Such as "a boost of 3". */
export const nameReward = ({ kind, squares = 0 }: Reward): string => say(`item-${kind}`, { squares });

/** What a player holds, to follow their position. */
export function formatHand({ items = [], status }: Pick<Player, 'items' | 'status'>, spoken: boolean): string {
  if (items.length === 0 || status !== 'playing') return '';
  if (spoken) return say('item-hand', { items: formatList(items.map(nameReward), 'and') });
  return items.map(({ kind }) => ITEM_ICONS[kind]).join('');
}

/** What a task gives, and what that does. */
export const describeReward = (reward: Reward, spoken = false): string =>
  joinWords(
    say(reward.firstOnly ? 'item-reward-first' : 'item-reward', {
      item: withItemIcon(reward, nameReward(reward), !spoken),
    }),
    isItem(reward) && say(`item-effect-${reward.kind}`),
  );

/** The sentence that follows an approval with a reward. */
export function tellReward(
  { reward, handFull }: Pick<ProofEvent, 'reward' | 'handFull'>,
  icons: boolean,
): string | undefined {
  const item = reward && withItemIcon(reward, nameReward(reward), icons);
  return item && say(handFull ? 'item-hand-was-full' : 'item-earned', { item });
}

/** Tells a player of the first push or swap that waits for them. */
export function describeIncoming({ state }: GameView, { seat }: Player): string | undefined {
  const play = state.plays?.find(({ target }) => target === seat);
  return play && say('item-incoming', { item: nameReward(play.item) });
}

/** What the id of each control for an item begins with. */
export const toItemIdValues = ({ game: { id }, player: { seat }, item: { kind, squares = 0 } }: Omit<Aim, 'rivals'>) =>
  [id, seat, kind, squares] as const;

/** A button for each item that a player can play now. In turns it edits the board, and in an event it gets a reply. */
export function makeItemButtons(game: GameView, player: Player | undefined): Button[] {
  if (player?.status !== 'playing' || game.state.phase !== 'playing') return [];
  const items = listPlayable(game, player);
  return items.map((item) => ({
    id: makeControlId(game.kind === 'turns' ? 'item' : 'event-item', ...toItemIdValues({ game, player, item })),
    label: joinWords(
      say(`button-item-${item.kind as Exclude<ItemKind, 'shield'>}`),
      item.squares !== ITEM_SQUARES.usual && item.squares?.toString(),
    ),
    // Beside Roll, three with emoji would not fit a phone.
    emoji: game.options.style === 'text' || items.length > 2 ? undefined : ITEM_ICONS[item.kind],
    tone: 'success',
  }));
}
