import { isRefusal } from '../../engine/refusal.js';
import type { Player, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor, Person } from '../actor.js';
import { holderFor } from '../actor.js';
import type { GameChange, Involved } from '../change/game-change.js';
import type { EventMode } from '../modes/mode.js';
import type { Refusal } from '../refusal.js';
import { askToLeave } from './mode.js';
import type { FieldOfPlay } from './model.js';

// Events in which each member has a seat of their own.

const LEADERS_SHOWN = 5;

type Runners = Pick<EventMode, 'playerOf' | 'join' | 'leave' | 'playerNamed' | 'addMember' | 'removeMember'>;

export const fieldOfRunners = (most: number): Runners => ({
  playerOf: runnerOf,

  async join(change, actor) {
    const held = await runnerOf(change.queries, change.game, actor);
    if (!isRefusal(held)) return { refused: held.status === 'left' ? 'removed' : 'already-seated' };
    const runner = await runnerFor(change, actor, most);
    return isRefusal(runner) ? runner : undefined;
  },

  async leave(change, actor, confirmed) {
    const runner = await runnerOf(change.queries, change.game, actor);
    if (isRefusal(runner)) return { refused: 'not-playing' };
    return (await change.act({ type: 'leave', seat: runner.seat, why: 'left' })) ?? askToLeave(change, confirmed);
  },

  async playerNamed({ seats }, game, { member }) {
    if (!member) return { refused: 'whom' };
    return (await seats.heldBy(game, member.userId)) ?? { refused: 'target-not-seated' };
  },

  async addMember(change, moderator, member, reason) {
    const held = await change.queries.seats.heldBy(change.game, member.userId);
    if (held) return change.act({ type: 'correct', what: 'readmit', seat: held.seat, reason }, { by: moderator });
    const runner = await runnerFor(change, member, most, { by: moderator });
    if (isRefusal(runner)) return runner;
    return change.act(
      { type: 'noted', what: 'member-added', seat: runner.seat, reason },
      { by: moderator, about: member },
    );
  },

  /** Someone who is removed before they joined gets a seat too, which is what keeps them out. */
  async removeMember(change, moderator, member, reason) {
    const runner = await runnerFor(change, member, most, { by: moderator });
    if (isRefusal(runner)) return runner;
    const { seat, status } = runner;
    if (status !== 'playing') return { refused: status === 'left' ? 'target-not-seated' : 'target-finished' };
    await change.act({ type: 'noted', what: 'member-removed', seat, reason }, { by: moderator, about: member });
    return change.act({ type: 'leave', seat, why: 'kicked' }, { by: moderator });
  },
});

export async function runnerOf({ seats }: Queries, game: StoredGame, { userId }: Actor): Promise<Player | Refusal> {
  return (await seats.heldBy(game, userId)) ?? { refused: 'not-seated' };
}

/** Seats them if they have no seat yet, and fewer than `most` are taken. */
export async function runnerFor(
  change: GameChange,
  person: Person,
  most: number,
  involved?: Involved,
): Promise<Player | Refusal> {
  const held = await change.queries.seats.heldBy(change.game, person.userId);
  if (held) return held;
  return change.game.state.seats >= most ? { refused: 'event-full' } : change.addPlayer(holderFor(person), involved);
}

/** The leaders, and where everyone else is. */
export async function fieldOf(
  { seats }: Queries,
  game: StoredGame,
  you: Player | undefined,
): Promise<{ field: FieldOfPlay; players: Player[] }> {
  const field = { crowds: await seats.crowds(game), place: you && (await seats.placeOf(game, you)) };
  return { field, players: await seats.ranked(game, 0, LEADERS_SHOWN) };
}
