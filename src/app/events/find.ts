import { isRefusal } from '../../engine/refusal.js';
import type { LoadedGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import { type Actor, type App, serverOf } from '../app.js';
import { editBy, type Outcome, transact } from '../change.js';
import type { Edit } from '../edit.js';
import type { Refusal } from '../model.js';

/** The event that a control names. Without an id: this channel's, or else the server's only open one. */
export async function findEvent({ games }: Queries, actor: Actor, gameId?: string): Promise<LoadedGame | Refusal> {
  const open = gameId === undefined ? await games.openEvents(serverOf(actor)) : [gameId];
  const here = await games.openIn(actor.channelId);
  const id = open.length === 1 ? open[0] : open.find((other) => other === here);
  const game = id && (await games.byId(id));
  return game && game.guildId === actor.guildId && game.options.event
    ? game
    : { refused: gameId === undefined ? 'no-event' : 'stale' };
}

/** A moderator's change to an event. */
export const changeEvent = (
  app: App,
  actor: Actor,
  gameId: string | undefined,
  work: (edit: Edit) => Promise<Refusal | undefined>,
): Outcome =>
  transact(app, actor, async (queries) => {
    const game = await findEvent(queries, actor, gameId);
    if (isRefusal(game)) return game;
    if (game.state.phase === 'over') return { refused: 'over' };
    const edit = editBy(app, actor, queries, game);
    return (await work(edit)) ?? edit;
  });
