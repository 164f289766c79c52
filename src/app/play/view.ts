import { listEventSeats } from '../../engine/events.js';
import type { ModeKind } from '../../engine/game.js';
import { withGiftsShown } from '../../engine/items.js';
import type { LogEntry, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { paginate } from '../paging.js';
import type { GameView, LogExcerpt, Standings } from './model.js';

// Turns stored games into what members may see.

/** Copies field by field, so that the secret cannot leak. */
export const toGameView = <Kind extends ModeKind>(game: StoredGame<Kind>): GameView<Kind> => ({
  id: game.id,
  kind: game.kind,
  guildId: game.guildId,
  channelId: game.channelId,
  hostId: game.hostId,
  setup: withGiftsShown(game.setup),
  state: game.state,
  options: game.options,
  canPost: game.canPost,
  dueAt: game.dueAt,
  endedAt: game.endedAt,
});

export async function toLogExcerpt(
  { seats }: Queries,
  game: StoredGame,
  entries: readonly LogEntry[],
): Promise<LogExcerpt> {
  return {
    entries,
    holders: await seats.getHolders(
      game,
      entries.flatMap(({ event }) => listEventSeats(event)),
    ),
  };
}

export async function loadStandings<Kind extends ModeKind>(
  { seats }: Queries,
  game: StoredGame<Kind>,
  wanted?: number,
): Promise<Standings<Kind>> {
  const { page, pages, offset, size } = paginate(game.state.seats, 20, wanted);
  const ranked = await seats.listRanked(game, offset, size);
  // A removed team is left out of the standings, unlike a player who left.
  const items = ranked.filter(({ holder, status }) => holder.kind !== 'team' || status !== 'left');
  return {
    game: toGameView(game),
    page,
    pages,
    items,
    first: offset + 1,
    total: game.state.seats - (ranked.length - items.length),
  };
}
