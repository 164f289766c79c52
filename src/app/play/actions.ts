import { Unreadable } from '../../store/errors.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Changed, Work } from '../change/run.js';
import { changeGame } from '../change/run.js';
import { modeOf } from '../modes/index.js';
import type { RollButton } from '../modes/mode.js';
import type { Refusal } from '../refusal.js';
import { isModerator, refuseUnlessInCharge } from '../rights.js';
import type { Snapshot } from './model.js';

// Changing a game of any mode.

export async function join(app: App, actor: Actor, gameId?: string): Changed {
  const game = await app.store.read.games.inChannel(actor.channelId);
  const roleSizes = game && (await modeOf(game).roleSizesFor?.(app, game));
  return changeGame(app, actor, gameId, (change) => modeOf(change.game).join(change, actor, roleSizes));
}

export const leave = (app: App, actor: Actor, gameId?: string, confirmed = false): Changed =>
  changeGame(app, actor, gameId, (change) => modeOf(change.game).leave(change, actor, confirmed));

export const roll = (app: App, actor: Actor, button?: RollButton): Changed =>
  changeGame(app, actor, button?.gameId, (change) => modeOf(change.game).roll(change, actor, button));

/** A change that is for the game's host or a moderator. */
const changeInCharge = (app: App, actor: Actor, gameId: string | undefined, work: Work): Changed =>
  changeGame(
    app,
    actor,
    gameId,
    async (change) => (await refuseUnlessInCharge(change.queries, change.game, actor)) ?? work(change),
  );

export const start = (app: App, actor: Actor, gameId?: string): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (change.game.state.phase !== 'lobby') return { refused: 'already-started' };
    const refusal = await (modeOf(change.game).refuseStart?.(change, actor) ??
      refuseUnlessInCharge(change.queries, change.game, actor));
    return refusal ?? change.act({ type: 'start' }, { by: actor });
  });

export const kick = (app: App, actor: Actor, userId: string): Changed =>
  changeInCharge(app, actor, undefined, (change) => modeOf(change.game).kick(change, actor, userId));

export const setPaused = (app: App, actor: Actor, type: 'pause' | 'resume', gameId?: string): Changed =>
  changeInCharge(app, actor, gameId, (change) => change.act({ type }, { by: actor }));

/** A moderator can stop even a game that cannot be read. Its rows stay as they are, and the channel is freed. */
export async function stop(app: App, actor: Actor): Promise<Snapshot | Refusal | 'set-aside'> {
  try {
    return await changeInCharge(app, actor, undefined, (change) => modeOf(change.game).stop(change, actor));
  } catch (error) {
    if (!(error instanceof Unreadable) || (actor.guildId !== null && !(await isModerator(app.store.read, actor))))
      throw error;
    await app.store.write(actor.channelId, (queries) => queries.games.close(error.gameId, app.now()));
    return 'set-aside';
  }
}
