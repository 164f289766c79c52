import { getEventSeat } from '../../../engine/events.js';
import { compareStandings, isSolo } from '../../../engine/game.js';
import type { Player } from '../../../store/model/game.js';
import type { GameChange } from '../../change/game-change.js';

/** Those whose task a change may have altered. Of a solo race, all are read only for a note about the whole event. */
export async function affectedBy(change: GameChange<'race'>): Promise<Player[]> {
  const { game, events } = change;
  if (!isSolo(game.setup)) return change.players();
  if (events.some((event) => event.type === 'noted' && event.seat === undefined))
    return (await change.players()).sort(compareStandings);
  const players = [];
  for (const seat of new Set(events.flatMap((event) => getEventSeat(event) ?? [])))
    players.push(await change.player(seat));
  return players;
}
