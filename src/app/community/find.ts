import { isRefusal } from '../../engine/refusal.js';
import { keyOf } from '../../store/boards.js';
import type { CommunityEvent, EventSummary } from '../../store/model/game.js';
import { isCommunityEvent } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { forModerators } from '../rights.js';

// Which event a moderator means. It is the one that they name or the one that is here, and never another in its place.

/** A control names an event by its id. A command may name one with its `event` option. */
export type WhichEvent = { readonly id: string } | { readonly event?: string };

export async function findEvent(
  queries: Queries,
  moderator: Moderator,
  which: WhichEvent,
): Promise<CommunityEvent | Refusal> {
  const found = 'id' in which ? which : await chooseEvent(queries, moderator, which.event);
  if (isRefusal(found)) return found;
  const game = await queries.games.byId(found.id);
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
    const named = all.filter(({ id, title }) => id === name || keyOf(title) === keyOf(name));
    return named.length === 0 ? { refused: 'unknown-event', name } : theOnly(named);
  }
  if (all.length === 0) return { refused: 'no-event' };
  const playsHere = (event: EventSummary) => event.channelId === channelId || event.teamChannelIds.includes(channelId);
  const here = all.filter((event) => playsHere(event) || event.reviewChannelId === channelId);
  const open = here.filter(({ endedAt }) => endedAt === null);
  if (open.length > 0) return open.find(playsHere) ?? theOnly(open);
  const [lastToEnd] = here.sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
  // From any other channel, only a server's one and only event is beyond doubt.
  return lastToEnd ?? theOnly(all);
}

const theOnly = (events: EventSummary[]): EventSummary | Refusal =>
  events.length === 1 ? (events[0] as EventSummary) : { refused: 'which-event', events: openFirst(events) };

const openFirst = (events: EventSummary[]) =>
  events.toSorted((a, b) => Number(a.endedAt !== null) - Number(b.endedAt !== null));

/** Past ones too, however old: typing part of a title or a date finds them. */
export const suggestEvents = forModerators(async ({ store: { read } }, { guildId }, typed: string) => {
  const fits = ({ title, createdAt }: EventSummary) =>
    keyOf(`${title} ${new Date(createdAt).toISOString().slice(0, 10)}`).includes(keyOf(typed));
  return openFirst(await read.communityEvents.list(guildId)).filter(fits);
});
