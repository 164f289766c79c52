import type { EventExport } from '../../app/model.js';
import type { Message } from '../message.js';

export const eventExportMessage = ({ results, audit }: EventExport): Message => ({
  text: 'Here are the results as they stand, and everything that has happened.',
  files: [
    { name: 'results.csv', data: results },
    { name: 'audit.csv', data: audit },
  ],
  private: true,
});
