import { isRefusal } from '../../engine/refusal.js';
import { skipUnreadable } from '../../store/errors.js';
import type { LoadedGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import { type Actor, type App, serverOf } from '../app.js';
import type { Edit } from '../change/game-change.js';
import { editBy, type Outcome, transact } from '../change/run.js';
import type { Refusal } from '../model.js';

/** The event that a control names. Without an id: the one that plays or reviews here, or else the server's only open one. */
export async function findEvent({ games }: Queries, actor: Actor, gameId?: string): Promise<LoadedGame | Refusal> {
  const events = [];
  for (const id of gameId === undefined ? await games.openEvents(serverOf(actor)) : [gameId]) {
    const game = await games.byId(id).catch(skipUnreadable);
    if (game?.guildId === actor.guildId && game.options.event) events.push(game);
  }
  const here = await games.openIn(actor.channelId);
  const reviewed = events.filter(({ options }) => options.event?.reviewChannelId === actor.channelId);
  const only = [events, reviewed].find(({ length }) => length === 1)?.[0];
  return events.find(({ id }) => id === here) ?? only ?? { refused: gameId === undefined ? 'no-event' : 'stale' };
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
