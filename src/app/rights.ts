import type { Holder, StoredGame } from '../store/model/game.js';
import type { Queries } from '../store/store.js';
import type { Actor } from './actor.js';
import type { App } from './app.js';
import type { Refusal } from './refusal.js';

// Who may moderate a server, and who is in charge of a game.

/** An actor known to be a moderator. Only `restrictToModerators` creates one. */
export interface Moderator extends Actor {
  readonly guildId: string;
  readonly moderates: true;
}

export async function isModerator(queries: Queries, actor: Actor): Promise<boolean> {
  if (actor.guildId === null) return false;
  if (actor.managesServer) return true;
  const { moderatorRole } = await queries.servers.getSettings(actor.guildId);
  return moderatorRole !== undefined && actor.roles.includes(moderatorRole);
}

/** Wraps a use case so that it refuses anyone but a moderator. */
export const restrictToModerators =
  <Values extends unknown[], Result>(
    useCase: (app: App, moderator: Moderator, ...values: Values) => Promise<Result | Refusal>,
  ) =>
  async (app: App, actor: Actor, ...values: Values): Promise<Result | Refusal> =>
    actor.guildId !== null && (await isModerator(app.store.read, actor))
      ? useCase(app, { ...actor, guildId: actor.guildId, moderates: true }, ...values)
      : { refused: 'not-moderator' };

export async function findHost({ seats }: Queries, game: StoredGame): Promise<Holder | undefined> {
  return game.hostId === null ? undefined : (await seats.findHeldBy(game, game.hostId))?.holder;
}

/** Refuses anyone but the game's host or a moderator. */
export async function refuseUnlessInCharge(
  queries: Queries,
  game: StoredGame,
  actor: Actor,
): Promise<Refusal | undefined> {
  if (game.hostId === actor.userId || (await isModerator(queries, actor))) return undefined;
  return game.hostId === null
    ? { refused: 'not-moderator' }
    : { refused: 'not-host', host: await findHost(queries, game) };
}
