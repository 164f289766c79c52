import { findBestPick } from '../../analysis/best-play.js';
import { isRoll, type RollDetails, type Thrown } from '../../engine/events.js';
import { needsPick, pickFurthest } from '../../engine/move.js';
import { deriveDice } from '../../records/seal.js';
import type { Player, StoredGame } from '../../store/model/game.js';
import type { Person } from '../actor.js';
import type { GameChange } from '../play/change.js';
import type { Refusal } from '../refusal.js';

// Rolling in a game in turns, with one die or a pick of two, for oneself or automatically.

type Done = Promise<Refusal | undefined>;

function throwTwo({ game }: GameChange): Pick<Thrown, 'dice' | 'entropy'> {
  const { secret, state, lastInteraction: entropy, setup } = game;
  return { dice: deriveDice(secret, state.rolls + 1, entropy, setup.die), entropy };
}

/** A member's own roll. With two dice, the throw is stored and waits for a pick, unless both lead to the same place. */
export async function rollOwn(change: GameChange, seat: number): Done {
  const { setup } = change.game;
  if (setup.rules.throw !== 'pick') return change.roll(seat);
  const thrown = throwTwo(change);
  return needsPick(setup, await change.getPlayer(seat), thrown.dice)
    ? change.act({ type: 'thrown', seat, ...thrown })
    : change.act({ type: 'roll', seat, roll: thrown.dice[0], ...thrown });
}

/** Rolls for a computer player or an absent member, picking from any dice that are already thrown. */
async function rollAutomatically(
  change: GameChange,
  seat: number,
  how: Pick<RollDetails, 'auto' | 'standIn'> = {},
  by?: Person,
): Done {
  const { game, queries } = change;
  const { setup, state } = game;
  if (setup.rules.throw !== 'pick') return change.roll(seat, how, { by });
  const thrown = state.thrown ?? throwTwo(change);
  const player = await change.getPlayer(seat);
  // An absent member does not get best play, or being absent would pay.
  const roll = player.holder.strong
    ? findBestPick(setup, await queries.bestPlays.get(game), player, thrown.dice)
    : pickFurthest(setup, player, thrown.dice);
  return change.act({ type: 'roll', seat, roll, ...thrown, ...how }, { by });
}

/** With everyone on autoplay, a game is played out in one change. After this many events, autoplay is turned off. */
const MAX_AUTOPLAY_EVENTS = 500;

/** Whether any other member is waiting for the current player. */
export const areOthersWaiting = (players: readonly Player[], { state }: StoredGame): boolean =>
  players.some(({ seat, status, computer }) => seat !== state.turn && status === 'playing' && !computer);

/** Plays a whole turn, including the rolls that a 6 earns. */
export async function playTurnFor(
  change: GameChange,
  seat: number,
  standIn?: RollDetails['standIn'],
  by?: Person,
): Promise<void> {
  do await rollAutomatically(change, seat, { auto: true, standIn }, by);
  while (change.events.findLast(isRoll)?.again);
}

/** Rolls for computer players and those on autoplay, until it is the turn of someone who rolls for themselves. */
export async function playAutomatically(change: GameChange): Promise<void> {
  const { state } = change.game;
  while (state.phase === 'playing' && state.turn !== null) {
    const { seat, computer, autoplay } = await change.getPlayer(state.turn);
    if (computer) await rollAutomatically(change, seat);
    else if (!autoplay) return;
    else if (change.entries.length < MAX_AUTOPLAY_EVENTS)
      await rollAutomatically(change, seat, { auto: true, standIn: 'autoplay' });
    else await change.act({ type: 'autoplay', seat, on: false });
  }
}
