import {
  type APIGuild,
  type APIGuildMember,
  type APIThreadChannel,
  ChannelType,
  DiscordAPIError,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App, Logger, RoleSizes } from '../app/app.js';
import { SECOND } from '../app/time.js';
import { toLanguage } from '../views/catalogues.js';
import { withLanguage } from '../views/language.js';
import { makePlainThreadName, makeThreadName } from '../views/turns/opening.js';
import { classifyFailure } from './delivery/failures.js';
import { createOnce } from './delivery/once.js';
import type { Memberships } from './memberships.js';
import { hasPermission } from './permissions.js';
import type { RestClients } from './rest.js';

// The requests to Discord that use cases make, through `App`.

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

/** Someone on a web page is waiting, and not an interaction. */
const RIGHTS_TIMEOUT_MS = 5000;

/** Reading one member needs no privileged intent. Nothing is cached, so a demotion holds at once. */
export const createRightsFetcher =
  (rest: REST, log: Logger): App['fetchRights'] =>
  async (guildId, userId) => {
    const get = (route: `/${string}`) => rest.get(route, { signal: AbortSignal.timeout(RIGHTS_TIMEOUT_MS) });
    try {
      const server = (await get(Routes.guild(guildId))) as APIGuild;
      const roles = [...((await get(Routes.guildMember(guildId, userId))) as APIGuildMember).roles, guildId];
      const manages = server.roles.some(
        ({ id, permissions }) => roles.includes(id) && hasPermission(permissions, PermissionFlagsBits.ManageGuild),
      );
      return { roles, managesServer: manages || server.owner_id === userId };
    } catch (error) {
      const code = error instanceof DiscordAPIError && error.code;
      if (code === RESTJSONErrorCodes.UnknownMember) return { roles: [], managesServer: false };
      if (code === RESTJSONErrorCodes.UnknownGuild || code === RESTJSONErrorCodes.MissingAccess) return 'no-bot';
      log.warn({ err: error, guildId }, "A member's roles could not be read");
      return 'unknown';
    }
  };

export const createThreadOpener =
  (rest: RestClients, memberships: Memberships, log: Logger): App['openThread'] =>
  async (actor, game) => {
    const open = (name: string) =>
      createOnce(
        async () =>
          (await rest.once.post(Routes.threads(actor.channelId), { body: toThreadBody(name) })) as APIThreadChannel,
        async () => {
          const isIt = (thread: APIThreadChannel) =>
            thread.parent_id === actor.channelId &&
            thread.owner_id === memberships.userId &&
            thread.name === name &&
            BigInt(thread.id) > BigInt(actor.interactionId);
          return (await listActiveThreads(rest, actor.guildId ?? '')).find(isIt) ?? 'absent';
        },
      );
    const [name, plainName] = withLanguage(toLanguage(game.locale), () => [
      makeThreadName(game),
      makePlainThreadName(),
    ]);
    try {
      // AutoMod may block the name of the host or the board.
      const thread = await open(name).catch((error) =>
        classifyFailure(error) === 'content' ? open(plainName) : Promise.reject(error),
      );
      return thread?.id;
    } catch (error) {
      log.warn({ err: error, channelId: actor.channelId }, 'A thread could not be opened');
      return undefined;
    }
  };

export const toThreadBody = (name: string) => ({
  name,
  type: ChannelType.PublicThread,
  auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
});

export async function listActiveThreads({ bot }: RestClients, guildId: string): Promise<APIThreadChannel[]> {
  return ((await bot.get(Routes.guildActiveThreads(guildId))) as { threads: APIThreadChannel[] }).threads;
}
