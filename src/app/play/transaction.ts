import type { ModeKind } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { Unreadable } from '../../store/errors.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { getMode } from '../modes.js';
import type { Refusal } from '../refusal.js';
import { beginChange, GameChange } from './change.js';
import { findOpenGameHere } from './find.js';
import type { SnapshotContext } from './mode.js';
import type { Snapshot } from './model.js';
import { readEntriesSince, takeSnapshot } from './snapshot.js';

// Runs a change to a game in one transaction: find the game, change it, let its mode follow up, commit, and report.

export type Changed = Promise<Snapshot | Refusal>;

/** Changes a game, or returns a refusal, which rolls back all that it did. */
export type Work<Kind extends ModeKind = ModeKind> = (change: GameChange<Kind>) => Promise<Refusal | undefined>;

/**
 * Builds a use case's result. It runs inside the transaction, so that a failure here rolls the change back instead of
 * hiding a change that was made. It may also still refuse.
 */
export type Report<Result> = (
  queries: Queries,
  game: StoredGame,
  context: Required<SnapshotContext>,
  /** Absent if the interaction is a repeat. */
  change?: GameChange,
) => Promise<Result | Refusal>;

/**
 * Runs one interaction's change in one transaction. If Discord delivers it twice, the second changes nothing and
 * reports the game as it is.
 */
export async function transact<Result>(
  app: App,
  actor: Actor,
  begin: (queries: Queries) => Promise<GameChange | Refusal>,
  report: Report<Result>,
): Promise<Result | Refusal> {
  let announces = false;
  const result = await app.store.write(actor.channelId, async (queries) => {
    const earlier = await queries.log.findCausedBy(actor.interactionId);
    if (earlier) {
      const game = (await queries.games.get(earlier.gameId)) as StoredGame;
      return report(queries, game, {
        now: app.now(),
        fresh: await readEntriesSince(queries, game, earlier.number - 1),
        viewer: actor,
      });
    }
    const change = await begin(queries);
    if (isRefusal(change)) return change;
    announces = await commit(change);
    return report(queries, change.game, { now: change.cause.now, fresh: change.entries, viewer: actor }, change);
  });
  if (announces) app.wakeOutbox();
  return result;
}

/** Applies `work` to a game for `transact` to commit, or passes on the refusal from looking it up. */
export async function applyWork<Kind extends ModeKind>(
  app: App,
  actor: Actor,
  queries: Queries,
  game: StoredGame<Kind> | Refusal,
  work: Work<Kind>,
): Promise<GameChange | Refusal> {
  if (isRefusal(game)) return game;
  const change = beginChange(app, actor, queries, game);
  return (await work(change)) ?? change;
}

/** Changes the channel's open game. A button must name that game. */
export const changeGame = (app: App, actor: Actor, gameId: string | undefined, work: Work): Changed =>
  transact(
    app,
    actor,
    async (queries) => applyWork(app, actor, queries, await findOpenGameHere(queries, actor, gameId), work),
    takeSnapshot,
  );

/** Changes a game without an interaction. Nothing is written unless `work` adds an event or moves the deadline. */
export async function changeInBackground(
  app: App,
  id: string,
  channelId: string,
  work: (change: GameChange) => Promise<unknown>,
  via?: Actor,
): Promise<void> {
  try {
    const announces = await app.store.write(channelId, async (queries) => {
      const game = await queries.games.get(id);
      if (!game) return false;
      const change = new GameChange(queries, game, { now: app.now(), via });
      const { dueAt } = game;
      await work(change);
      return (change.entries.length > 0 || game.dueAt !== dueAt) && commit(change);
    });
    if (announces) app.wakeOutbox();
  } catch (error) {
    app.log.error({ err: error, gameId: id }, 'A game could not be looked after');
    // A damaged game is closed, to free its channel and stop its deadline recurring. Its rows stay for the host to
    // repair.
    if (error instanceof Unreadable && !via)
      await app.store.write(channelId, (queries) => queries.games.close(id, app.now()));
  }
}

/** Lets the game's mode follow up on a change, and writes it all. Returns whether an announcement is now due. */
export async function commit(change: GameChange): Promise<boolean> {
  const { queries, game, cause, entries, pending } = change;
  const mode = getMode(game);
  if (entries.length > 0) {
    await mode.followUp(change);
    if (game.state.phase === 'over') game.endedAt = cause.now;
    game.dueAt = game.endedAt === null ? await mode.getNextDeadline(change) : null;
  }
  await queries.games.save(game, entries);
  if (change.has('ended'))
    await queries.games.close(
      game.id,
      cause.now,
      game.state.rolls > 0 || game.state.winner !== null,
      mode.countsInStats(game),
    );
  for (const announcement of pending) await queries.announcements.add(announcement);
  return pending.some(({ dueAt }) => dueAt <= cause.now);
}
