import { bestPick } from '../../../analysis/best-play.js';
import type { Throw, Thrown, TwoDice } from '../../../engine/events.js';
import { type Course, haveSameOutcome, type MoveStart, move } from '../../../engine/move.js';
import { deriveDice } from '../../../records/seal.js';
import type { Person } from '../../actor.js';
import type { GameChange } from '../../change/game-change.js';
import type { Refusal } from '../../refusal.js';

// A roll in turns: one die, or two of which one is picked.

type Done = Promise<Refusal | undefined>;

function throwTwo({ game }: GameChange): Pick<Thrown, 'dice' | 'entropy'> {
  const { secret, state, lastInteraction: entropy, setup } = game;
  return { dice: deriveDice(secret, state.rolls + 1, entropy, setup.die), entropy };
}

/** A member's own roll. Two dice are stored before they are shown, and wait for the pick if that matters. */
export async function rollOwn(change: GameChange, seat: number): Done {
  const { setup } = change.game;
  if (setup.rules.throw !== 'pick') return change.roll(seat);
  const thrown = throwTwo(change);
  const [one, other] = thrown.dice;
  const player = await change.player(seat);
  return haveSameOutcome(move(setup, player, one), move(setup, player, other))
    ? change.act({ type: 'roll', seat, roll: one, ...thrown })
    : change.act({ type: 'thrown', seat, ...thrown });
}

/** A roll that nobody is asked about. It takes the dice that lie on the table, if any do. */
export async function rollUnasked(
  change: GameChange,
  seat: number,
  how: Pick<Throw, 'auto' | 'standIn'> = {},
  by?: Person,
): Done {
  const { game, queries } = change;
  const { setup, state } = game;
  if (setup.rules.throw !== 'pick') return change.roll(seat, how, { by });
  const thrown = state.thrown ?? throwTwo(change);
  const player = await change.player(seat);
  // Best play for an absent member would make it pay to be absent.
  const roll = player.holder.strong
    ? bestPick(setup, await queries.bestPlays.get(game), player, thrown.dice)
    : furthestPick(setup, player, thrown.dice);
  return change.act({ type: 'roll', seat, roll, ...thrown, ...how }, { by });
}

const furthestPick = (course: Course, from: MoveStart, [one, other]: TwoDice): number =>
  move(course, from, other).to > move(course, from, one).to ? other : one;
