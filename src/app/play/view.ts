import { getEventSeat } from '../../engine/events.js';
import type { ModeKind } from '../../engine/game.js';
import type { LogEntry, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { paging } from '../paging.js';
import type { Excerpt, GameView, Standings } from './model.js';

/** Field by field, so that the secret is not there to leak. */
export const viewOf = <Kind extends ModeKind>(game: StoredGame<Kind>): GameView<Kind> => ({
  id: game.id,
  kind: game.kind,
  guildId: game.guildId,
  channelId: game.channelId,
  hostId: game.hostId,
  setup: game.setup,
  state: game.state,
  options: game.options,
  canPost: game.canPost,
  dueAt: game.dueAt,
  endedAt: game.endedAt,
});

export async function excerptOf({ seats }: Queries, game: StoredGame, entries: readonly LogEntry[]): Promise<Excerpt> {
  return {
    entries,
    holders: await seats.holders(
      game,
      entries.flatMap(({ event }) => getEventSeat(event) ?? []),
    ),
  };
}

export async function standingsOf<Kind extends ModeKind>(
  { seats }: Queries,
  game: StoredGame<Kind>,
  wanted?: number,
): Promise<Standings<Kind>> {
  const { page, pages, offset, size } = paging(game.state.seats, 20, wanted);
  const ranked = await seats.ranked(game, offset, size);
  // A team that was removed is no part of the race, unlike a player who left.
  const items = ranked.filter(({ holder, status }) => holder.kind !== 'team' || status !== 'left');
  return {
    game: viewOf(game),
    page,
    pages,
    items,
    first: offset + 1,
    total: game.state.seats - (ranked.length - items.length),
  };
}
