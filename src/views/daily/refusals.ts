import type { DailyRefusal } from '../../app/model.js';
import { someChannels, timestamp } from '../text.js';
import type { Wording } from '../wording.js';
import { playButton, tableButton } from './words.js';

export const DAILY_REFUSALS: Wording<DailyRefusal> = {
  'no-daily': "Nothing of that daily is stored for you here. `/snl daily` opens today's.",
  'daily-over': ({ day }) => ({
    text: 'That daily ended at midnight UTC, so your attempt stays unfinished. A new one is ready.',
    rows: [[playButton("Play today's"), tableButton(day, "That day's table")]],
  }),
  'daily-unfinished': "Only an attempt that was played to its end can be shared. `/snl daily` opens today's.",
  'daily-shared': 'You have already shared this result.',
  'daily-sealed': ({ until }) => `Others can still play these dice. Their secret is revealed ${timestamp(until)}.`,
  'daily-share-elsewhere': ({ channels }) =>
    channels.length > 0
      ? `Games are not allowed in this channel. Run \`/snl daily\` in ${someChannels(channels)}, and share it there.`
      : 'No channel of this server allows games, so there is nowhere to share it. A moderator can change that with `/snl-mod settings`.',
};
