import type { TurnPing } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Message } from '../../message.js';
import { timestamp } from '../../text.js';
import { turnRollButton } from './board.js';

export const turnPingMessage = ({ game, userId }: TurnPing): Message => ({
  text: `<@${userId}>, it is your turn.${game.dueAt === null ? '' : ` Time runs out ${timestamp(game.dueAt)}.`}`,
  pings: [userId],
  rows: [[turnRollButton(game), { id: controlId('pings-off'), label: 'Stop pinging me' }]],
});

export const pingsMessage = (wanted: boolean): Message => ({
  text: wanted
    ? 'You will be pinged when a slow game waits for you.'
    : 'You will not be pinged for your turn. `/snl pings` turns that back on.',
  private: true,
});
