import { needsTarget } from '../../engine/items.js';
import { getProgress } from '../../engine/paths.js';
import { canTarget, findWaitingSwap } from '../../engine/plays.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { toTick } from '../schedule/ticks.js';
import { findMover } from './actions.js';
import { type Changed, changeGame } from './transaction.js';
import { toGameView } from './view.js';

// Use cases for playing an item, in a game of any mode.

/** What an item's button stands for. */
export interface ItemButton {
  readonly gameId: string;
  readonly seat: number;
  readonly kind: string;
  /** 0 for an item that has none. */
  readonly squares: number;
  readonly target?: number;
}

/** As many as a select menu holds. In a larger event, these are the leaders. */
const MAX_TARGETS = 25;

/** Plays an item. If several rivals would do as its target, or a swap would lead backwards, it refuses with a list of them. */
export const playItem = (app: App, actor: Actor, { gameId, seat, kind, squares, target }: ItemButton): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    const { queries, game, cause } = change;
    const player = await findMover(change, actor);
    if (isRefusal(player)) return player;
    if (player.seat !== seat) return { refused: 'not-your-item' };
    const item = player.items?.find((held) => held.kind === kind && (held.squares ?? 0) === squares);
    if (!item || kind === 'shield') return { refused: 'no-item' };
    const involved = player.holder.kind === 'team' ? { by: actor } : {};
    if (!needsTarget(item)) {
      const at = game.kind === 'turns' ? undefined : toTick(game.setup, cause.now);
      return change.boost(seat, squares, at, involved);
    }
    const play = (rival: number) => change.act({ type: 'played', seat, item, target: rival }, involved);
    if (target !== undefined) return Number.isInteger(target) ? play(target) : { refused: 'bad-target' };
    const rivals = (await queries.seats.listRanked(game, 0, MAX_TARGETS + 1))
      .filter((rival) => rival.seat !== seat && canTarget(game.setup.board, player, rival, item))
      .slice(0, MAX_TARGETS);
    const aim = { game: { ...toGameView(game), state: { ...game.state } }, player, item, rivals };
    // Playing it finds any reason to refuse, and the question rolls it back.
    const refusal = await play(rivals[0]?.seat ?? seat);
    if (refusal) return refusal.refused === 'bad-target' ? { refused: 'no-target' } : refusal;
    const isSetback =
      kind === 'swap' &&
      rivals.some(
        (rival) => getProgress(game.setup.board, rival.position) < getProgress(game.setup.board, player.position),
      );
    return rivals.length > 1 || isSetback ? { refused: 'pick-target', ...aim } : undefined;
  });

/** Takes back a swap that waits for a rival's task, so that its player can roll again. */
export const callOffSwap = (app: App, actor: Actor, gameId: string): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    const player = await findMover(change, actor);
    if (isRefusal(player)) return player;
    const play = findWaitingSwap(change.game.state, player.seat);
    return play ? change.act({ type: 'recalled', seat: player.seat, play }, { by: actor }) : { refused: 'stale' };
  });
