import type { Reminder } from '../../../app/model.js';
import { rollButton } from '../../community/board.js';
import { controlId } from '../../controls.js';
import type { Message } from '../../message.js';

export const reminderMessage = ({ game, userIds }: Reminder): Message => ({
  text: `${userIds.map((id) => `<@${id}>`).join(' ')} You can roll again.`,
  pings: userIds,
  rows: [[rollButton(game), { id: controlId('remind', game.id, 0), label: 'Stop reminding me' }]],
});

export const remindingMessage = (gameId: string, wanted: boolean): Message => ({
  text: wanted ? 'You will be pinged here each time that you can roll again.' : 'You will get no more reminders.',
  rows: wanted ? [[{ id: controlId('remind', gameId, 0), label: 'Stop reminding me' }]] : [],
  private: true,
});
