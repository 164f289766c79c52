import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { getMode } from '../modes.js';
import type { GameChange } from '../play/change.js';
import { changeInBackground } from '../play/transaction.js';
import { runSlice } from '../slices.js';
import { DAY } from '../time.js';

/** Where the bot cannot post, a deadline waits for the next interaction, but at most this long. */
const MAX_POSTPONEMENT = 30 * DAY;
/** Kept small, since a roll that arrives meanwhile waits for one such commit. */
const GAMES_PER_COMMIT = 10;

/** Handles every deadline that has passed. One game's failure does not hold up the others. */
export async function settleDeadlines(app: App): Promise<void> {
  const due = await app.store.read.deadlines.listDue(app.now(), app.now() - MAX_POSTPONEMENT, 500);
  while (due.length > 0) {
    const some = due.splice(0, GAMES_PER_COMMIT);
    await runSlice(() => Promise.all(some.map(({ id, channelId }) => settleIfDue(app, id, channelId))));
  }
}

/** Handles a passed deadline during an interaction, in a channel where the bot can only reply. */
export async function settleOverdue(app: App, actor: Actor): Promise<void> {
  const id = await app.store.read.games.findOpenId(actor.channelId);
  if (id !== undefined) await settleIfDue(app, id, actor.channelId, actor);
}

/** Called when the bot can post in a channel. If its game's clock was stopped for lack of that, a full turn begins. */
export async function resumeClock(app: App, channelId: string): Promise<void> {
  const { games, deadlines } = app.store.read;
  const id = games.couldPostIn(channelId) ? undefined : await deadlines.findSuspended(channelId);
  if (id === undefined) return;
  await changeInBackground(app, id, channelId, ({ queries, game, cause }) =>
    queries.deadlines.resume(id, cause.now + game.options.clock),
  );
}

function settleIfDue(app: App, id: string, channelId: string, via?: Actor): Promise<void> {
  const work = async (change: GameChange) => {
    const { game, cause } = change;
    if (game.dueAt !== null && game.dueAt <= cause.now) await getMode(game).onDeadline(app, change);
  };
  return changeInBackground(app, id, channelId, work, via);
}
