import type { DailyRefusal } from '../../app/model.js';
import { say } from '../language.js';
import { timestamp } from '../numbers.js';
import { someChannels } from '../text.js';
import type { Wording } from '../wording.js';
import { playButton, tableButton } from './words.js';

export const DAILY_REFUSALS: Wording<DailyRefusal> = {
  'no-daily': 'daily-not-stored',
  'daily-over': ({ day }) => ({
    text: say('daily-over'),
    rows: [[playButton('button-daily-play-today'), tableButton(day, 'button-daily-that-table')]],
  }),
  'daily-unfinished': 'daily-unfinished',
  'daily-shared': 'daily-shared',
  'daily-sealed': ({ until }) => say('daily-sealed', { when: timestamp(until) }),
  'daily-share-elsewhere': ({ channels }) =>
    channels.length > 0
      ? say('daily-share-elsewhere', { channels: someChannels(channels) })
      : say('daily-share-nowhere'),
};
