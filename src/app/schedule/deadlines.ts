import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { GameChange } from '../change/game-change.js';
import { unprompted } from '../change/run.js';
import { modeOf } from '../modes/index.js';
import { inSlice } from '../slices.js';
import { DAY } from '../time.js';

/** Where the bot cannot post, a deadline waits for the next interaction, but not longer than this. */
const ABANDONED = 30 * DAY;
/** A roll that arrives meanwhile waits for one such commit. */
const PER_COMMIT = 10;

/** Acts on every deadline that has passed. One game's failure does not hold up the others. */
export async function settleDeadlines(app: App): Promise<void> {
  const due = await app.store.read.deadlines.due(app.now(), app.now() - ABANDONED, 500);
  while (due.length > 0) {
    const some = due.splice(0, PER_COMMIT);
    await inSlice(() => Promise.all(some.map(({ id, channelId }) => settleIfDue(app, id, channelId))));
  }
}

/** Settles an overdue game in a channel where the bot can only answer. */
export async function settleOverdue(app: App, actor: Actor): Promise<void> {
  const id = await app.store.read.games.openIn(actor.channelId);
  if (id !== undefined) await settleIfDue(app, id, actor.channelId, actor);
}

/** The bot can post here now. If its game's clock was waiting for that, whoever is on turn gets a whole one. */
export async function resumeClock(app: App, channelId: string): Promise<void> {
  const id = await app.store.read.deadlines.suspendedIn(channelId);
  if (id === undefined) return;
  await unprompted(app, id, channelId, ({ queries, game, cause }) =>
    queries.deadlines.resume(id, cause.now + game.options.clock),
  );
}

function settleIfDue(app: App, id: string, channelId: string, via?: Actor): Promise<void> {
  const work = async (change: GameChange) => {
    const { game, cause } = change;
    if (game.dueAt !== null && game.dueAt <= cause.now) await modeOf(game).onDeadline(app, change);
  };
  return unprompted(app, id, channelId, work, via);
}
