import type { EventExport } from '../../app/model.js';
import type { Message } from '../message.js';
import { title } from '../text.js';

export const eventExportMessage = ({ game, results, audit }: EventExport): Message => ({
  text: `**${title(game.options.event.title)}** in <#${game.channelId}>: ${game.endedAt === null ? 'the results so far' : 'the final results'}, and everything that happened.`,
  files: [
    { name: 'results.csv', data: results },
    { name: 'audit.csv', data: audit },
  ],
  private: true,
});
