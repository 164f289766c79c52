import type { EventExport } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { eventTitle } from '../titles.js';

export const eventExportMessage = ({ game, results, audit }: EventExport): Message => ({
  text: say(game.endedAt === null ? 'event-export-so-far' : 'event-export-final', {
    event: eventTitle(game),
    channel: `<#${game.channelId}>`,
  }),
  files: [
    { name: 'results.csv', data: results },
    { name: 'audit.csv', data: audit },
  ],
  private: true,
});
