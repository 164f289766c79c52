import { isRefusal } from '../../engine/refusal.js';
import { type CommunityEvent, type EventSummary, isCommunityEvent } from '../../store/model/game.js';
import { toNameKey } from '../../store/queries/boards.js';
import type { Queries } from '../../store/store.js';
import type { Refusal } from '../refusal.js';
import { type Moderator, restrictToModerators } from '../rights.js';

// Finds the event that a moderator means: the one they name, or this channel's. It never falls back to another.

/** A control names an event by id. A command may name one with its `event` option. */
export type WhichEvent = { readonly id: string } | { readonly event?: string };

export async function findEvent(
  queries: Queries,
  moderator: Moderator,
  which: WhichEvent,
): Promise<CommunityEvent | Refusal> {
  const found = 'id' in which ? which : await chooseEvent(queries, moderator, which.event);
  if (isRefusal(found)) return found;
  const game = await queries.games.get(found.id);
  return game?.guildId === moderator.guildId && isCommunityEvent(game) ? game : { refused: 'stale' };
}

export async function findOpenEvent(
  queries: Queries,
  moderator: Moderator,
  which: WhichEvent,
): Promise<CommunityEvent | Refusal> {
  const game = await findEvent(queries, moderator, which);
  return isRefusal(game) || game.endedAt === null ? game : { refused: 'event-ended', title: game.options.event.title };
}

async function chooseEvent(
  queries: Queries,
  { guildId, channelId }: Moderator,
  name?: string,
): Promise<EventSummary | Refusal> {
  const all = await queries.communityEvents.list(guildId);
  if (name !== undefined) {
    const named = all.filter(({ id, title }) => id === name || toNameKey(title) === toNameKey(name));
    return named.length === 0 ? { refused: 'unknown-event', name } : pickOnly(named);
  }
  if (all.length === 0) return { refused: 'no-event' };
  const playsHere = (event: EventSummary) => event.channelId === channelId || event.teamChannelIds.includes(channelId);
  const here = all.filter((event) => playsHere(event) || event.reviewChannelId === channelId);
  const open = here.filter(({ endedAt }) => endedAt === null);
  if (open.length > 0) return open.find(playsHere) ?? pickOnly(open);
  const [lastToEnd] = here.sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
  // From an unrelated channel, the event is certain only if the server has had just one.
  return lastToEnd ?? pickOnly(all);
}

const pickOnly = (events: EventSummary[]): EventSummary | Refusal =>
  events.length === 1 ? (events[0] as EventSummary) : { refused: 'which-event', events: sortOpenFirst(events) };

const sortOpenFirst = (events: EventSummary[]) =>
  events.toSorted((a, b) => Number(a.endedAt !== null) - Number(b.endedAt !== null));

/** Autocomplete, by part of a title or date. It includes all past events. */
export const suggestEvents = restrictToModerators(async ({ store: { read } }, { guildId }, typed: string) => {
  const fits = ({ title, createdAt }: EventSummary) =>
    toNameKey(`${title} ${new Date(createdAt).toISOString().slice(0, 10)}`).includes(toNameKey(typed));
  return sortOpenFirst(await read.communityEvents.list(guildId)).filter(fits);
});
