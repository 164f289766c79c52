import type { ModeKind } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { Unreadable } from '../../store/errors.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Occasion } from '../modes/mode.js';
import { openGameHere } from '../play/find.js';
import type { Snapshot } from '../play/model.js';
import { entriesSince, snapshotOf } from '../play/snapshot.js';
import type { Refusal } from '../refusal.js';
import { commit } from './commit.js';
import { changeBy, GameChange } from './game-change.js';

// The ways in which a change gets its transaction.

export type Changed = Promise<Snapshot | Refusal>;

/** Does something to a game, or refuses, which takes back all that it did. */
export type Work<Kind extends ModeKind = ModeKind> = (change: GameChange<Kind>) => Promise<Refusal | undefined>;

/**
 * What a use case returns. It is read within the transaction, since a failure afterwards would pass for a change that
 * failed. So it can still refuse, and that takes the change back.
 */
export type Report<Result> = (
  queries: Queries,
  game: StoredGame,
  occasion: Required<Occasion>,
) => Promise<Result | Refusal>;

/** Runs one interaction's change in one transaction. Delivered again, it changes nothing and gets the game as it stands. */
export async function transact<Result>(
  app: App,
  actor: Actor,
  begin: (queries: Queries) => Promise<GameChange | Refusal>,
  report: Report<Result>,
): Promise<Result | Refusal> {
  let announces = false;
  const result = await app.store.write(actor.channelId, async (queries) => {
    const earlier = await queries.log.causedBy(actor.interactionId);
    if (earlier) {
      const game = (await queries.games.byId(earlier.gameId)) as StoredGame;
      return report(queries, game, {
        now: app.now(),
        fresh: await entriesSince(queries, game, earlier.number - 1),
        viewer: actor,
      });
    }
    const change = await begin(queries);
    if (isRefusal(change)) return change;
    announces = await commit(change);
    return report(queries, change.game, { now: change.cause.now, fresh: change.entries, viewer: actor });
  });
  if (announces) app.announced();
  return result;
}

/** A change to a game that was looked for, for `transact` to commit. */
export async function workOn<Kind extends ModeKind>(
  app: App,
  actor: Actor,
  queries: Queries,
  game: StoredGame<Kind> | Refusal,
  work: Work<Kind>,
): Promise<GameChange | Refusal> {
  if (isRefusal(game)) return game;
  const change = changeBy(app, actor, queries, game);
  return (await work(change)) ?? change;
}

/** Changes the channel's open game, which a button must name. */
export const changeGame = (app: App, actor: Actor, gameId: string | undefined, work: Work): Changed =>
  transact(
    app,
    actor,
    async (queries) => workOn(app, actor, queries, await openGameHere(queries, actor, gameId), work),
    snapshotOf,
  );

/** A change that nobody asked for. The game is not written unless `work` acts, or sets its next deadline. */
export async function unprompted(
  app: App,
  id: string,
  channelId: string,
  work: (change: GameChange) => Promise<unknown>,
  via?: Actor,
): Promise<void> {
  try {
    const announces = await app.store.write(channelId, async (queries) => {
      const game = await queries.games.byId(id);
      if (!game) return false;
      const change = new GameChange(queries, game, { now: app.now(), via });
      const { dueAt } = game;
      await work(change);
      return (change.entries.length > 0 || game.dueAt !== dueAt) && commit(change);
    });
    if (announces) app.announced();
  } catch (error) {
    app.log.error({ err: error, gameId: id }, 'A game could not be looked after');
    // Its rows stay for the host to mend, but it must not hold its channel, or come up again every second.
    if (error instanceof Unreadable && !via)
      await app.store.write(channelId, (queries) => queries.games.close(id, app.now()));
  }
}
