import type { PendingAnnouncement } from '../../store/model/announcement.js';
import type { Daily } from '../../store/model/daily.js';
import type { Queries } from '../../store/store.js';
import { createPending } from '../announcements/enqueue.js';
import type { Announcement } from '../announcements/model.js';
import type { App } from '../app.js';
import { runSlice } from '../slices.js';
import { toDay, toDayView } from './day.js';
import type { DailyPost } from './model.js';
import { scoreToTurns } from './progress.js';
import { countMembers } from './results.js';

// Posts the daily in a server's chosen channel, with yesterday's winners.

/** It is called once a second, so at midnight games still have room within Discord's 50 requests a second. */
export const POSTS_PER_CALL = 30;
/** Kept small, since a roll that arrives meanwhile waits for one such commit. */
const POSTS_PER_COMMIT = 10;

const WINNERS_NAMED = 5;

const toPostId = (guildId: string, day: number) => `daily:${guildId}:${day}`;

/** Queues today's post for some of the servers that lack it. This fixes the day's secret, but generates no board. */
export async function postDailies(app: App): Promise<void> {
  const due = await app.store.read.dailyPosts.listDue(toDay(app.now()), POSTS_PER_CALL);
  const post = (guildId: string) =>
    app.store
      .write(guildId, (queries) => enqueuePost(app, queries, guildId))
      .catch((error) => app.log.error({ err: error, guildId }, 'A daily could not be posted'));
  while (due.length > 0) {
    const some = due.splice(0, POSTS_PER_COMMIT);
    await runSlice(() => Promise.all(some.map(post)));
    app.wakeOutbox();
  }
}

async function enqueuePost(app: App, queries: Queries, guildId: string): Promise<void> {
  const { servers, dailyPosts, dailies, announcements } = queries;
  const now = app.now();
  const day = toDay(now);
  const { dailyChannel: channelId } = await servers.getSettings(guildId);
  const claimed = await dailyPosts.claim(guildId, day, channelId ? day + 1 : null);
  if (!claimed || !channelId) return;
  await dailies.seal({ place: guildId, day }, guildId, app.createSecret());
  const topic = { kind: 'daily', day } as const;
  await announcements.add(
    createPending(now, { id: toPostId(guildId, day), gameId: null, guildId, topic, channelId, canAttach: false }),
  );
}

/** Called when the daily's channel is set or cleared. Today's post goes there, unless it was sent or queued already. */
export async function handleDailyChannelChange(
  { announcements, dailyPosts }: Queries,
  guildId: string,
  now: number,
): Promise<void> {
  const day = toDay(now);
  const refused = await announcements.removeParkedOfServer(guildId);
  await dailyPosts.begin(guildId, day, refused.includes(toPostId(guildId, day)));
}

/** Returns undefined if the day is over or the channel has changed. */
export async function composeDailyPost(
  app: App,
  pending: PendingAnnouncement,
  day: number,
): Promise<Announcement | undefined> {
  const { read } = app.store;
  const { guildId, channelId } = pending;
  const now = app.now();
  if (!guildId || day !== toDay(now)) return undefined;
  const today = await read.dailies.get({ place: guildId, day });
  const { dailyChannel, language, discordLocale } = await read.servers.getSettings(guildId);
  if (!today || dailyChannel !== channelId) return undefined;
  const before = await read.dailies.get({ place: guildId, day: day - 1 });
  return {
    kind: 'daily',
    guildId,
    locale: language ?? discordLocale,
    ...toDayView(today, now),
    yesterday: before && (await summarizeDay(read, before, now)),
  };
}

async function summarizeDay({ dailyAttempts }: Queries, daily: Daily, now: number): Promise<DailyPost['yesterday']> {
  const scores = await dailyAttempts.countScores(daily);
  const outcome = { ...toDayView(daily, now), members: countMembers(scores) };
  const [best] = scores;
  if (!best || !daily.puzzle || scoreToTurns(best.score) === null) return outcome;
  const names = (await dailyAttempts.listPage(daily, 0, Math.min(best.members, WINNERS_NAMED))).map(({ name }) => name);
  return { ...outcome, winners: { names, count: best.members, turns: best.score, par: daily.puzzle.bestPicks.length } };
}
