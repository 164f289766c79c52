import type { Departure } from '../../../engine/events.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Holder, Player, StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor, Person } from '../../actor.js';
import type { GameChange } from '../../change/game-change.js';
import type { Refusal } from '../../refusal.js';

const MAX_SEATS = 12;

export async function takeSeat(change: GameChange, holder: Holder): Promise<Refusal | undefined> {
  const { phase, seats } = change.game.state;
  if (phase === 'lobby' && seats >= MAX_SEATS) return { refused: 'lobby-full' };
  const player = await change.addPlayer(holder);
  return isRefusal(player) ? player : undefined;
}

export async function playerOf({ seats }: Queries, game: StoredGame, { userId }: Actor): Promise<Player | Refusal> {
  return (await seats.heldBy(game, userId)) ?? { refused: game.state.phase === 'lobby' ? 'not-seated' : 'watching' };
}

/** The member in a seat, unless they were forgotten. */
export const personIn = ({ holder: { userId, name, avatar } }: Player): Person | undefined =>
  userId === null ? undefined : { userId, name, avatar };

/** How a member last gave up a seat in the lobby, if they did. */
export async function withdrawalOf({ log }: Queries, gameId: string, userId: string): Promise<Departure | undefined> {
  const withdrawals = (await log.about(gameId, userId)).filter(({ event }) => event.type === 'withdrew');
  if (withdrawals.length === 0) return undefined;
  return withdrawals.some(({ actorName }) => actorName !== null) ? 'kicked' : 'left';
}

/** Gives the host's role to the earliest member still playing, if possible one who is not on autoplay, once the host no longer is. */
export async function passHostOn(change: GameChange): Promise<void> {
  const { game } = change;
  const players = (await change.players()).sort((a, b) => Number(a.autoplay ?? false) - Number(b.autoplay ?? false));
  const staying = players.flatMap((player) => (player.status !== 'left' && personIn(player)) || []);
  const [next] = staying;
  if (!next || staying.some(({ userId }) => userId === game.hostId)) return;
  game.hostId = next.userId;
  if (game.state.phase !== 'over') await change.act({ type: 'noted', what: 'host-passed' }, { about: next });
}
