import type { TurnPing } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { turnsBoard } from './board.js';

/** An edit notifies nobody, so the board itself moves down. It mentions the player on turn anyway. */
export function turnPingMessage(ping: TurnPing): Message {
  const board = turnsBoard(ping);
  const stop = { id: makeControlId('pings-off'), label: say('button-turn-pings-off') };
  return { ...board, live: ping.live, pings: [ping.userId], rows: [...(board.rows ?? []), [stop]] };
}

export const pingsMessage = (wanted: boolean): Message => ({
  text: say(wanted ? 'turn-pings-on' : 'turn-pings-off'),
  private: true,
});
