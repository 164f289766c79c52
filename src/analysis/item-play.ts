import { listChoices, pickFurthest } from '../engine/choice.js';
import { type Game, getSeat, type Seat } from '../engine/game.js';
import { hasRoom, holds, type Item, isGift, SHIELD } from '../engine/items.js';
import { usesShield } from '../engine/move.js';
import { countStepsLeft } from '../engine/paths.js';
import { canTarget, listPlayable } from '../engine/plays.js';

// How a computer player uses its items. These are rules of thumb, and the sampled odds assume them of everyone.

export interface ItemChoice {
  readonly item: Item;
  readonly target?: number;
}

/** With this share of the board left, a player is about to finish, and no item is worth keeping. */
const ENDGAME = 0.2;
/** A swap is kept until it gains this share of the board. */
const BIG_LEAD = 0.3;

/** The item that a seat does best to play before its roll, if any. */
export function chooseItem(game: Game, seat: number): ItemChoice | undefined {
  const { setup, seats } = game;
  const { board } = setup;
  const player = getSeat(game, seat);
  const playable = listPlayable(game, player);
  if (playable.length === 0) return undefined;
  const getLeft = ({ position }: Pick<Seat, 'position'>) => countStepsLeft(board, position);
  const rivals = [...seats]
    .filter(([other, { status }]) => other !== seat && status === 'playing')
    .sort(([, a], [, b]) => getLeft(a) - getLeft(b));
  const isEndgame = [player, ...rivals.map(([, rival]) => rival)].some((one) => getLeft(one) <= ENDGAME * board.size);
  const canWait = hasRoom(player) && !isEndgame;

  /** About how many steps it gains, or 0 to keep it. */
  function rate(item: Item): ItemChoice & { gain: number } {
    const { kind, squares = 0 } = item;
    if (kind === 'boost') {
      const made = pickFurthest(setup, listChoices(setup, player, [squares], true));
      const gain = getLeft(player) - getLeft({ position: made.to }) + (isGift(setup, made.to) ? squares : 0);
      if (made.to === board.size) return { item, gain: Number.POSITIVE_INFINITY };
      return { item, gain: usesShield(made) || made.freeze > 0 || (canWait && gain <= squares) ? 0 : gain };
    }
    const [target, rival] = rivals.find(([, one]) => canTarget(board, player, one, item)) ?? [];
    if (!rival) return { item, gain: 0 };
    const lead = getLeft(player) - getLeft(rival);
    if (kind === 'swap') return { item, target, gain: isEndgame || lead >= BIG_LEAD * board.size ? lead : 0 };
    // Breaking the leader's shield is worth as much as moving them.
    return { item, target, gain: lead > 0 || !canWait || holds(rival, SHIELD) ? squares - 0.5 : 0 };
  }

  const best = playable.map(rate).reduce((one, other) => (other.gain > one.gain ? other : one));
  return best.gain > 0 ? { item: best.item, target: best.target } : undefined;
}
