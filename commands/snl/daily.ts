import { pickDailyDie, playDaily } from '../../src/app/daily/attempt.js';
import { dailyRecord } from '../../src/app/daily/record.js';
import { shareDaily } from '../../src/app/daily/share.js';
import { dailyTable } from '../../src/app/daily/table.js';
import { command, show } from '../../src/discord/command.js';
import { attemptMessage } from '../../src/views/daily/attempt.js';
import { dailyRecordMessage } from '../../src/views/daily/record.js';
import { shareMessage } from '../../src/views/daily/result.js';
import { tableMessage } from '../../src/views/daily/table.js';

export default command({
  name: 'snl daily',
  description: 'command-daily',
  private: true,
  run: ({ app, actor }) => show(playDaily(app, actor), attemptMessage),
  controls: {
    daily: { private: true, run: ({ app, actor }) => show(playDaily(app, actor), attemptMessage) },
    'daily-pick': {
      private: true,
      replaces: true,
      run: ({ app, actor }, ...named) => show(pickDailyDie(app, actor, ...named), attemptMessage),
    },
    'daily-share': { run: ({ app, actor }, day) => show(shareDaily(app, actor, day), shareMessage) },
    'daily-table': { private: true, run: ({ app, actor }, day) => show(dailyTable(app, actor, day), tableMessage) },
    'daily-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, day, page) => show(dailyTable(app, actor, day, page), tableMessage),
    },
    'daily-record': {
      private: true,
      run: ({ app, actor }, day) => show(dailyRecord(app, actor, day), dailyRecordMessage),
    },
  },
});
