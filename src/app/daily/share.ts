import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import { allowsGamesIn } from '../server/settings.js';
import { DAY } from '../time.js';
import { isPlayable, keyOf } from './day.js';
import type { SharedResult } from './model.js';
import { judgePicks, progressOf, turnsIn } from './progress.js';

/** Once for each attempt, where games are allowed or the daily is posted. */
export function shareDaily(app: App, actor: Actor, day: number): Promise<SharedResult | Refusal> {
  const key = keyOf(actor, day);
  return app.store.write(key.place, async (queries): Promise<SharedResult | Refusal> => {
    const { dailies, dailyAttempts, dailyStreaks, servers } = queries;
    const daily = await dailies.get(key);
    const attempt = await dailyAttempts.get(key, actor.userId);
    if (!isPlayable(daily) || !attempt) return { refused: 'no-daily' };
    if (attempt.score === null) return { refused: 'daily-unfinished' };
    if (attempt.shared) return { refused: 'daily-shared' };
    const settings = await servers.settings(actor.guildId);
    const { dailyChannel, channels = [] } = settings;
    const postedHere = dailyChannel === actor.channelId || dailyChannel === actor.parentId;
    if (!postedHere && !allowsGamesIn(settings, actor))
      return { refused: 'daily-share-elsewhere', channels: [...new Set([dailyChannel ?? [], channels].flat())] };
    await dailyAttempts.save({ ...attempt, shared: true });
    const streak = await dailyStreaks.get(key.place, actor.userId);
    return {
      startsAt: day * DAY,
      name: actor.name,
      turns: turnsIn(attempt.score),
      par: daily.puzzle.bestPicks.length,
      costs: judgePicks(daily, progressOf(daily, attempt.picks)).map(({ cost }) => cost),
      streak: streak?.lastDay === day ? streak.days : 0,
    };
  });
}
