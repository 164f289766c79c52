import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';

/** Of what everyone in the actor's channel reads. In a DM, that is their own. */
export async function publicLocale(queries: Queries, actor: Actor): Promise<string | undefined> {
  if (actor.guildId === null) return actor.locale;
  return (await queries.servers.settings(actor.guildId)).language ?? actor.serverLocale;
}
