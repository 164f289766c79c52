import { skipUnreadable } from '../../../store/errors.js';
import type { Holder, Player, StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import { liveOf } from '../../play/live-board.js';
import type { Outline } from '../../play/model.js';
import type { Occasion } from '../mode.js';
import { isTurnOverdue } from './limits.js';
import type { TurnsSnapshot } from './model.js';
import { withdrawalOf } from './seating.js';
import { othersWait } from './stand-ins.js';

export async function turnsSnapshot(
  queries: Queries,
  game: StoredGame<'turns'>,
  outline: Outline<'turns'>,
  { now, fresh = [] }: Occasion,
): Promise<TurnsSnapshot & Outline<'turns'>> {
  const players = await queries.seats.all(game);
  const overdue = isTurnOverdue(game, now) && othersWait(players, game);
  const snapshot = { players, overdue, live: liveOf(game, fresh.length), ...outline };
  const { rematchOf } = game.options;
  if (game.state.phase !== 'lobby' || rematchOf === undefined) return snapshot;

  const former = await formerPlayers(queries, rematchOf);
  const awaited: Holder[] = [];
  const called: string[] = [];
  // Only one of themselves can have them pinged, and only as the lobby opens.
  const calls = fresh[0]?.event.type === 'opened' && former.some(({ holder }) => holder.userId === game.hostId);
  for (const { holder } of former) {
    const { userId } = holder;
    if (!userId || players.some((player) => player.holder.userId === userId)) continue;
    if (await withdrawalOf(queries, game.id, userId)) continue;
    awaited.push(holder);
    if (calls && (await queries.members.wantsPings(userId))) called.push(userId);
  }
  return { ...snapshot, awaited, called };
}

export async function formerPlayers({ games, seats }: Queries, gameId: string): Promise<Player[]> {
  const game = await games.byId(gameId).catch(skipUnreadable);
  return game ? (await seats.all(game)).filter(({ status }) => status !== 'left') : [];
}
