import { pickDailyMove, playDaily, shareDaily } from '../../src/app/daily/attempt.js';
import { readDailyRecord, readDailyTable } from '../../src/app/daily/results.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderAttempt, renderShare } from '../../src/views/daily/attempt.js';
import { renderDailyRecord, renderDailyTable } from '../../src/views/daily/results.js';

export default defineCommand({
  name: 'snl daily',
  description: 'command-daily',
  private: true,
  run: ({ app, actor }) => show(playDaily(app, actor), renderAttempt),
  controls: {
    daily: { private: true, run: ({ app, actor }) => show(playDaily(app, actor), renderAttempt) },
    'daily-pick': {
      private: true,
      replaces: true,
      run: ({ app, actor }, ...named) => show(pickDailyMove(app, actor, ...named), renderAttempt),
    },
    'daily-share': { run: ({ app, actor }, day) => show(shareDaily(app, actor, day), renderShare) },
    'daily-table': {
      private: true,
      run: ({ app, actor }, day) => show(readDailyTable(app, actor, day), renderDailyTable),
    },
    'daily-page': {
      private: true,
      replaces: true,
      run: ({ app, actor }, day, page) => show(readDailyTable(app, actor, day, page), renderDailyTable),
    },
    'daily-record': {
      private: true,
      run: ({ app, actor }, day) => show(readDailyRecord(app, actor, day), renderDailyRecord),
    },
  },
});
