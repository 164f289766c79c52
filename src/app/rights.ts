import type { Holder, StoredGame } from '../store/model/game.js';
import type { Queries } from '../store/store.js';
import type { Actor } from './actor.js';
import type { App } from './app.js';
import type { Refusal } from './refusal.js';

/** An actor whose right to moderate was checked. Only `forModerators` makes one. */
export interface Moderator extends Actor {
  readonly guildId: string;
  readonly moderates: true;
}

export async function isModerator(queries: Queries, actor: Actor): Promise<boolean> {
  if (actor.guildId === null) return false;
  if (actor.managesServer) return true;
  const { moderatorRole } = await queries.servers.settings(actor.guildId);
  return moderatorRole !== undefined && actor.roles.includes(moderatorRole);
}

/** A use case that refuses anyone but a moderator, whoever calls it. */
export const forModerators =
  <Values extends unknown[], Result>(
    useCase: (app: App, moderator: Moderator, ...values: Values) => Promise<Result | Refusal>,
  ) =>
  async (app: App, actor: Actor, ...values: Values): Promise<Result | Refusal> =>
    actor.guildId !== null && (await isModerator(app.store.read, actor))
      ? useCase(app, { ...actor, guildId: actor.guildId, moderates: true }, ...values)
      : { refused: 'not-moderator' };

export async function hostOf({ seats }: Queries, game: StoredGame): Promise<Holder | undefined> {
  return game.hostId === null ? undefined : (await seats.heldBy(game, game.hostId))?.holder;
}

export async function refuseUnlessInCharge(
  queries: Queries,
  game: StoredGame,
  actor: Actor,
): Promise<Refusal | undefined> {
  if (game.hostId === actor.userId || (await isModerator(queries, actor))) return undefined;
  return game.hostId === null
    ? { refused: 'not-moderator' }
    : { refused: 'not-host', host: await hostOf(queries, game) };
}
