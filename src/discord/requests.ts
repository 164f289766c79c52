import { type APIThreadChannel, ChannelType, type REST, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App, Logger, RoleSizes } from '../app/app.js';
import { SECOND } from '../app/time.js';
import { toLanguage } from '../views/catalogues.js';
import { withLanguage } from '../views/language.js';
import { makeThreadName } from '../views/turns/opening.js';

// The two requests to Discord that use cases make, through `App`.

/** A member is waiting for their reply meanwhile. */
const TIMEOUT_MS = 1000;

/** Fetches each role's member count, which needs no privileged intent, unlike listing the members. */
export function createRoleSizeFetcher(rest: REST, log: Logger): App['fetchRoleSizes'] {
  // Cached, failures too, so that a crowd signing up at once makes one request.
  const known = new LRUCache<string, RoleSizes>({
    max: 200,
    ttl: 10 * SECOND,
    ignoreFetchAbort: true,
    async fetchMethod(guildId) {
      try {
        return (await rest.get(Routes.guildRoleMemberCounts(guildId), {
          signal: AbortSignal.timeout(TIMEOUT_MS),
        })) as RoleSizes;
      } catch (error) {
        log.warn({ err: error, guildId }, 'The sizes of roles could not be read');
        return {};
      }
    },
  });
  return (guildId) => known.forceFetch(guildId);
}

export const createThreadOpener =
  (rest: REST, log: Logger): App['openThread'] =>
  async (channelId, game) => {
    const body = {
      name: withLanguage(toLanguage(game.locale), () => makeThreadName(game)),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
    };
    try {
      return ((await rest.post(Routes.threads(channelId), { body })) as APIThreadChannel).id;
    } catch (error) {
      log.warn({ err: error, channelId }, 'A thread could not be opened');
      return undefined;
    }
  };
