import type { Seat } from '../../engine/game.js';
import { getPlayStatus } from '../../engine/plays.js';
import type { EventKind } from '../../store/model/game.js';
import type { GameChange } from '../play/change.js';

/** Lands each waiting push or swap whose teams are now free, and gives back those whose rival is out of the race. */
export async function settlePlays(change: GameChange<EventKind>): Promise<void> {
  const { state } = change.game;
  for (const play of state.phase === 'over' ? [] : (state.plays ?? [])) {
    const seats = new Map<number, Seat>();
    for (const seat of [play.seat, play.target]) seats.set(seat, await change.getPlayer(seat));
    const status = getPlayStatus({ seats }, play);
    if (status === 'ready') await change.act({ type: 'land', play });
    if (status === 'lapsed') await change.act({ type: 'recalled', seat: play.seat, play });
  }
}
