import { findPicked, getThrowId, listOpenChoices } from '../../engine/choice.js';
import { isRefusal } from '../../engine/refusal.js';
import { Unreadable } from '../../store/errors.js';
import type { Player } from '../../store/model/game.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { rememberEndQuestion } from '../events/mode.js';
import { getMode } from '../modes.js';
import type { Refusal } from '../refusal.js';
import { isModerator, refuseUnlessInCharge } from '../rights.js';
import type { GameChange } from './change.js';
import type { RollButton } from './mode.js';
import type { Snapshot } from './model.js';
import { type Changed, changeGame, type Work } from './transaction.js';

// Use cases that change a game of any mode.

export async function join(app: App, actor: Actor, gameId?: string): Changed {
  const game = await app.store.read.games.getOpenIn(actor.channelId);
  const roleSizes = game && (await getMode(game).fetchRoleSizes?.(app, game));
  return changeGame(app, actor, gameId, (change) => getMode(change.game).join(change, actor, roleSizes));
}

export const leave = (app: App, actor: Actor, gameId?: string, confirmed = false): Changed =>
  changeGame(app, actor, gameId, (change) => getMode(change.game).leave(change, actor, confirmed));

export const roll = (app: App, actor: Actor, button?: RollButton): Changed =>
  changeGame(app, actor, button?.gameId, (change) => getMode(change.game).roll(change, actor, button));

/** The seat that a member may pick a move or play an item for. */
export function findMover(change: GameChange, actor: Actor): Promise<Player | Refusal> {
  const mode = getMode(change.game);
  return mode.findMover?.(change, actor) ?? mode.findPlayer(change.queries, change.game, actor);
}

/** Makes the move that a button stands for. `throwId` and `seat` identify the throw that the button was made for. */
export const pickMove = (
  app: App,
  actor: Actor,
  gameId: string,
  throwId: number,
  seat: number,
  code: number,
): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    const { game } = change;
    const player = await findMover(change, actor);
    if (isRefusal(player)) return player;
    const owner = seat >= 0 && seat < game.state.seats ? await change.getPlayer(seat) : undefined;
    const picked = owner && findPicked(listOpenChoices(game.setup, owner), code);
    if (!picked || !owner.thrown || getThrowId(game.state, owner) !== throwId) return { refused: 'stale' };
    if (player.seat !== seat)
      return { refused: game.state.turn === null ? 'not-your-pick' : 'not-your-turn', holder: owner.holder };
    return change.move(seat, owner.thrown, picked, owner.holder.kind === 'team' ? { by: actor } : {});
  });

/** A change that only the game's host or a moderator may make. */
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
    const refusal = await (getMode(change.game).refuseStart?.(change, actor) ??
      refuseUnlessInCharge(change.queries, change.game, actor));
    return refusal ?? change.act({ type: 'start' }, { by: actor });
  });

export const kick = (app: App, actor: Actor, userId: string): Changed =>
  changeInCharge(app, actor, undefined, (change) => getMode(change.game).kick(change, actor, userId));

export const setPaused = (app: App, actor: Actor, type: 'pause' | 'resume', gameId?: string): Changed =>
  changeInCharge(app, actor, gameId, (change) => change.act({ type }, { by: actor }));

/** A moderator can stop even a game that cannot be read. Its rows stay as they are, and the channel is freed. */
export async function stop(app: App, actor: Actor): Promise<Snapshot | Refusal | 'set-aside'> {
  try {
    const stopped = await changeInCharge(app, actor, undefined, (change) => getMode(change.game).stop(change, actor));
    return await rememberEndQuestion(app, actor, stopped);
  } catch (error) {
    if (!(error instanceof Unreadable) || (actor.guildId !== null && !(await isModerator(app.store.read, actor))))
      throw error;
    await app.store.write(actor.channelId, (queries) => queries.games.close(error.gameId, app.now()));
    return 'set-aside';
  }
}
