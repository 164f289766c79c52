import type { TurnPing } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Message } from '../../message.js';
import { turnsBoard } from './board.js';

/** An edit notifies nobody, so the board itself moves down. It mentions the player on turn anyway. */
export function turnPingMessage(ping: TurnPing): Message {
  const board = turnsBoard(ping);
  const stop = { id: controlId('pings-off'), label: 'Stop pinging me' };
  return { ...board, live: ping.live, pings: [ping.userId], rows: [...(board.rows ?? []), [stop]] };
}

export const pingsMessage = (wanted: boolean): Message => ({
  text: wanted
    ? 'You will be pinged when a game waits for you.'
    : 'You will not be pinged for your turn. `/snl pings` turns that back on.',
  private: true,
});
