import type { Departure } from '../../engine/events.js';
import { Unreadable } from '../../store/errors.js';
import { type Actor, type App, isModerator } from '../app.js';
import type { Edit } from '../change/game-change.js';
import { changeGame, type Outcome, passHostOn, refuseUnlessInCharge, seatHeldBy } from '../change/run.js';
import { leaveEvent } from '../community/mode.js';
import type { Refusal, Snapshot } from '../model.js';

export const leave = (app: App, actor: Actor, gameId?: string): Outcome =>
  changeGame(app, actor, gameId, (edit) => {
    if (edit.game.options.event) return leaveEvent(edit, actor);
    const seat = seatHeldBy(edit.game, actor.userId);
    return seat === undefined ? { refused: 'not-playing' } : unseat(edit, seat, 'left', null);
  });

export const kick = (app: App, actor: Actor, userId: string): Outcome =>
  changeGame(app, actor, undefined, async (edit) => {
    const refusal = await refuseUnlessInCharge(edit, actor);
    if (refusal) return refusal;
    if (edit.game.options.event) return { refused: 'use-event-member' };
    const seat = seatHeldBy(edit.game, userId);
    if (seat === undefined || edit.game.seats.get(seat)?.status !== 'playing') return { refused: 'target-not-seated' };
    return unseat(edit, seat, 'kicked', actor.userId);
  });

function unseat(edit: Edit, seat: number, why: Departure, actorId: string | null): Refusal | undefined {
  const refusal = edit.act({ type: 'leave', seat, why }, actorId);
  passHostOn(edit.game);
  return refusal;
}

export const setPaused = (app: App, actor: Actor, type: 'pause' | 'resume', gameId?: string): Outcome =>
  changeGame(
    app,
    actor,
    gameId,
    async (edit) => (await refuseUnlessInCharge(edit, actor)) ?? edit.act({ type }, actor.userId),
  );

/** A moderator can stop even a game that cannot be read. Its rows stay as they are, and the channel is freed. */
export async function stop(app: App, actor: Actor): Promise<Snapshot | Refusal | 'set-aside'> {
  try {
    const end = { type: 'end', how: 'stopped' } as const;
    return await changeGame(
      app,
      actor,
      undefined,
      async (edit) => (await refuseUnlessInCharge(edit, actor)) ?? edit.act(end, actor.userId),
    );
  } catch (error) {
    if (!(error instanceof Unreadable) || (actor.guildId !== null && !(await isModerator(app.store.read, actor))))
      throw error;
    await app.store.write(actor.channelId, (queries) => queries.games.close(error.gameId, app.now()));
    return 'set-aside';
  }
}

export const setPings = (app: App, actor: Actor, wanted: boolean): Promise<void> =>
  app.store.write(actor.userId, (queries) => queries.members.setPings(actor.userId, wanted));
