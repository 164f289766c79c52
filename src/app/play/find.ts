import { isRefusal } from '../../engine/refusal.js';
import { skipUnreadable } from '../../store/errors.js';
import type { EventSummary, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { Refusal } from '../refusal.js';

// Finds the game that an interaction refers to.

/**
 * The game that a button names, if it belongs to this server or DM. Without an id: the channel's open or latest game.
 */
export async function findVisibleGame(queries: Queries, actor: Actor, gameId?: string): Promise<StoredGame | Refusal> {
  const { games } = queries;
  const id = gameId ?? (await games.findOpenId(actor.channelId)) ?? (await findLatestHere(queries, actor));
  const game = id && (await games.get(id));
  if (game && (game.guildId === null ? game.channelId === actor.channelId : game.guildId === actor.guildId))
    return game;
  return gameId === undefined ? explainNoGame(queries, actor) : { refused: 'stale' };
}

/** Like `findVisibleGame`, but without an id the channel's game must be open. */
export async function findNamedOrOpenGame(
  queries: Queries,
  actor: Actor,
  gameId?: string,
): Promise<StoredGame | Refusal> {
  const id = gameId ?? (await queries.games.findOpenId(actor.channelId));
  return id === undefined ? explainNoGame(queries, actor) : findVisibleGame(queries, actor, id);
}

/** The channel's open game. A button for any other game is refused. */
export async function findOpenGameHere(queries: Queries, actor: Actor, gameId?: string): Promise<StoredGame | Refusal> {
  const game = await queries.games.getOpenIn(actor.channelId);
  if (gameId === undefined || gameId === game?.id) return game ?? explainNoGame(queries, actor);
  const named = await findVisibleGame(queries, actor, gameId).catch(skipUnreadable);
  if (!named || isRefusal(named) || named.endedAt !== null) return { refused: 'stale' };
  return { refused: 'played-elsewhere', channelId: named.channelId };
}

export const listOpenEvents = async ({ communityEvents }: Queries, { guildId }: Actor): Promise<EventSummary[]> =>
  guildId === null ? [] : communityEvents.list(guildId, { openOnly: true });

/** The event that last had a team in this channel, unless a game has been opened in it since. */
export async function findFormerTeamEvent(
  queries: Queries,
  { guildId, channelId }: Actor,
): Promise<EventSummary | undefined> {
  const events = guildId === null ? [] : await queries.communityEvents.list(guildId);
  const event = events.find(({ teamChannelIds, endedAt }) => endedAt !== null && teamChannelIds.includes(channelId));
  const ownId = event && (await queries.games.findLatestId(channelId));
  const own = ownId && (await queries.games.get(ownId).catch(skipUnreadable));
  return event && own && own.createdAt >= (event.endedAt ?? 0) ? undefined : event;
}

const findLatestHere = async (queries: Queries, actor: Actor) =>
  (await findFormerTeamEvent(queries, actor))?.id ?? queries.games.findLatestId(actor.channelId);

async function explainNoGame(queries: Queries, actor: Actor): Promise<Refusal> {
  const teamEvent = await findFormerTeamEvent(queries, actor);
  if (teamEvent) return { refused: 'event-is-over', title: teamEvent.title };
  const threads = actor.guildId === null ? [] : await queries.games.listInThreads(actor.guildId, actor.channelId);
  if (threads.length > 0) return { refused: 'games-in-threads', channelIds: threads.map(({ channelId }) => channelId) };
  const channelIds = (await listOpenEvents(queries, actor)).map(({ channelId }) => channelId);
  if (channelIds.length > 0) return { refused: 'event-elsewhere', channelIds };
  const lastId = await queries.games.findLatestId(actor.channelId);
  const events = lastId && actor.guildId !== null ? await queries.communityEvents.list(actor.guildId) : [];
  const ended = events.find(({ id }) => id === lastId);
  return ended
    ? { refused: 'event-is-over', title: ended.title }
    : { refused: 'no-game', ...(lastId && { hadOne: true }) };
}
