import type { Reminder } from '../../../app/model.js';
import { rollButton } from '../../community/board.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';

export const reminderMessage = ({ game, userIds }: Reminder): Message => ({
  text: `${userIds.map((id) => `<@${id}>`).join(' ')} ${say('marathon-reminder')}`,
  pings: userIds,
  rows: [[rollButton(game), { id: makeControlId('remind', game.id, 0), label: say('button-marathon-stop-reminding') }]],
});

export const remindingMessage = (gameId: string, wanted: boolean): Message => ({
  text: wanted ? say('marathon-reminders-on') : say('marathon-reminders-off'),
  rows: wanted ? [[{ id: makeControlId('remind', gameId, 0), label: say('button-marathon-stop-reminding') }]] : [],
  private: true,
});
