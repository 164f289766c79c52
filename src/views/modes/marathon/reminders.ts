import type { GameView } from '../../../app/model.js';
import { rollButton } from '../../community/board.js';
import { controlId } from '../../controls.js';
import type { Message } from '../../message.js';

export const reminderMessage = ({ game, userIds }: { game: GameView; userIds: readonly string[] }): Message => ({
  text: `${userIds.map((id) => `<@${id}>`).join(' ')} You can roll again.`,
  pings: userIds,
  rows: [[rollButton(game), { id: controlId('remind', game.id, 0), label: 'Stop reminding me' }]],
});

export const remindingMessage = (gameId: string, wanted: boolean): Message => ({
  text: wanted ? 'You will be pinged here each time that you can roll again.' : 'You will get no more reminders.',
  rows: wanted ? [[{ id: controlId('remind', gameId, 0), label: 'Stop reminding me' }]] : [],
  private: true,
});

export const repostedMessage = ({ game }: { game: GameView }): Message => ({
  text: `New live standings are on their way to <#${game.channelId}>. Pin them if you like: they keep themselves up to date.`,
  private: true,
});

export const reportMessage = ({ results, audit }: { results: string; audit: string }): Message => ({
  text: 'Here are the results as they stand, and everything that has happened.',
  files: [
    { name: 'results.csv', data: results },
    { name: 'audit.csv', data: audit },
  ],
  private: true,
});
