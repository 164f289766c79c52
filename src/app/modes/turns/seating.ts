import { isRefusal } from '../../../engine/refusal.js';
import type { Holder } from '../../../store/model.js';
import type { GameChange } from '../../change/game-change.js';
import type { Refusal } from '../../refusal.js';

const MAX_SEATS = 12;

export async function takeSeat(change: GameChange, holder: Holder): Promise<Refusal | undefined> {
  const { phase, seats } = change.game.state;
  if (phase === 'lobby' && seats >= MAX_SEATS) return { refused: 'lobby-full' };
  const player = await change.addPlayer(holder);
  return isRefusal(player) ? player : undefined;
}

/** Gives the host's role to the earliest member still playing, if the host no longer is. */
export async function passHostOn(change: GameChange): Promise<void> {
  const { game } = change;
  const staying = (await change.players()).flatMap(({ status, holder }) => (status !== 'left' && holder.userId) || []);
  if (!staying.some((userId) => userId === game.hostId)) game.hostId = staying[0] ?? game.hostId;
}
