import type { DailyAttempt } from '../../store/model/daily.js';
import type { Queries } from '../../store/store.js';

/** Counts a day whose attempt was played to its end. A streak is a row of its own, so it outlives the days in it. */
export async function extendStreak({ dailyStreaks }: Queries, attempt: DailyAttempt): Promise<void> {
  const { place, guildId, userId, day } = attempt;
  const before = await dailyStreaks.get(place, userId);
  if (before && before.lastDay >= day) return;
  const days = before?.lastDay === day - 1 ? before.days + 1 : 1;
  await dailyStreaks.save({ place, guildId, userId, lastDay: day, days, best: Math.max(days, before?.best ?? 0) });
}
