import type { Displaced, Played, Recalled } from './events.js';
import type { Game, Seat } from './game.js';
import { type Item, SHIELD, withItem, withoutItem } from './items.js';
import { dropPrevious } from './task-state.js';

// How playing an item, being hit by one, and getting one back change a game.

export const takeBack = ({ hasPlayed: _, ...seat }: Seat, item: Item): Seat => withItem(seat, item);

/** Spends an item. A step before that can no longer be undone, since it would bring the item back. */
export const spendItem = (seat: Seat, item: Item): Seat => ({
  ...withoutItem(dropPrevious(seat), item),
  hasPlayed: true,
});

/** `number` is the event's position in the log. */
export function applyPlayEvent(game: Game, before: Seat, event: Played | Displaced | Recalled, number: number): void {
  const { state, seats, setup } = game;
  if (event.type === 'played') {
    const { seat, item, target } = event;
    seats.set(seat, spendItem(before, item));
    if (event.waits) state.plays = [...(state.plays ?? []), { number, seat, item, target }];
    return;
  }
  if (state.plays) state.plays = state.plays.filter((play) => play.number !== event.play.number);
  if (event.type === 'recalled') {
    const { previous } = before;
    const { item } = event.play;
    // An undo of the player's own last step must not take the item away again.
    seats.set(event.seat, { ...takeBack(before, item), ...(previous && { previous: takeBack(previous, item) }) });
    return;
  }
  const { to, play, blocked } = event;
  const { came, ...rest } = blocked ? withoutItem(before, SHIELD) : before;
  seats.set(event.seat, {
    ...rest,
    ...(came && play.item.kind === 'push' && { came }),
    ...(to !== before.position && { position: to, since: number }),
    ...(setup.mode.kind !== 'turns' && { previous: { ...dropPrevious(before), thenDisplaced: play } }),
  });
}
