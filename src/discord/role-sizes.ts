import { type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App, Logger, RoleSizes } from '../app/app.js';
import { SECOND } from '../app/time.js';

/** A member is waiting for their answer meanwhile. */
const PATIENCE_MS = 1000;

/** Asks Discord how many members each role has. That takes no privileged intent, unlike asking who they are. */
export function roleSizesFrom(rest: REST, log: Logger): App['roleSizes'] {
  // A crowd that signs up at once makes one request, and a refusal is not asked for again at once.
  const known = new LRUCache<string, RoleSizes>({
    max: 200,
    ttl: 10 * SECOND,
    ignoreFetchAbort: true,
    async fetchMethod(guildId) {
      try {
        return (await rest.get(Routes.guildRoleMemberCounts(guildId), {
          signal: AbortSignal.timeout(PATIENCE_MS),
        })) as RoleSizes;
      } catch (error) {
        log.warn({ err: error, guildId }, 'The sizes of roles could not be read');
        return {};
      }
    },
  });
  return (guildId) => known.forceFetch(guildId);
}
