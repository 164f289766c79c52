import type { OwedAnnouncement } from '../../store/model/announcement.js';
import type { Daily } from '../../store/model/daily.js';
import type { Queries } from '../../store/store.js';
import type { Announcement } from '../announcements/model.js';
import { owedNow } from '../announcements/owed.js';
import type { App } from '../app.js';
import { inSlice } from '../slices.js';
import { MINUTE } from '../time.js';
import { dayAt, dayViewOf } from './day.js';
import type { DailyPost } from './model.js';
import { turnsIn } from './progress.js';
import { totalOf } from './table.js';

/** With one call a second, midnight leaves room for games within Discord's 50 requests a second. */
export const POSTS_PER_CALL = 30;
/** A roll that arrives meanwhile waits for one such commit. */
const PER_COMMIT = 10;
/** For about this long, a nonce makes it safe to send again what may have arrived. */
const SAFE_TO_RESEND = 2 * MINUTE;
const WINNERS_NAMED = 5;

const idOf = (guildId: string, day: number) => `daily:${guildId}:${day}`;

/** Puts today's post into the outbox for some of the servers that lack it. It seals the day, but makes no board. */
export async function postDailies(app: App): Promise<void> {
  const due = await app.store.read.dailyPosts.due(dayAt(app.now()), POSTS_PER_CALL);
  const post = (guildId: string) =>
    app.store
      .write(guildId, (queries) => owePost(app, queries, guildId))
      .catch((error) => app.log.error({ err: error, guildId }, 'A daily could not be posted'));
  while (due.length > 0) {
    const some = due.splice(0, PER_COMMIT);
    await inSlice(() => Promise.all(some.map(post)));
    app.announced();
  }
}

async function owePost(app: App, queries: Queries, guildId: string): Promise<void> {
  const { servers, dailyPosts, dailies, announcements } = queries;
  const now = app.now();
  const day = dayAt(now);
  const { dailyChannel: channelId } = await servers.settings(guildId);
  const claimed = await dailyPosts.claim(guildId, day, channelId ? day + 1 : null);
  if (!claimed || !channelId) return;
  await dailies.seal({ place: guildId, day }, guildId, app.newSecret());
  const ways = { channelId, token: null, canPost: true, canAttach: false };
  const topic = { kind: 'daily', day } as const;
  await announcements.add(owedNow(now, { id: idOf(guildId, day), gameId: null, guildId, topic, ...ways }));
}

/** The setting was given or cleared. Today's post follows it, unless that is out or on its way. */
export async function dailyChannelSet(
  { announcements, dailyPosts }: Queries,
  guildId: string,
  now: number,
): Promise<void> {
  const day = dayAt(now);
  const refused = await announcements.removeParkedOfServer(guildId);
  await dailyPosts.begin(guildId, day, refused.includes(idOf(guildId, day)));
}

/** Nothing for a day that is over, a channel that is no longer the one, or a post that might come twice. */
export async function composeDailyPost(
  app: App,
  owed: OwedAnnouncement,
  day: number,
): Promise<Announcement | undefined> {
  const { read } = app.store;
  const { guildId, channelId, attempts, dueAt } = owed;
  const now = app.now();
  if (!guildId || day !== dayAt(now) || (attempts > 0 && now - dueAt > SAFE_TO_RESEND)) return undefined;
  const today = await read.dailies.get({ place: guildId, day });
  const { dailyChannel, language, discordLocale } = await read.servers.settings(guildId);
  if (!today || dailyChannel !== channelId) return undefined;
  const before = await read.dailies.get({ place: guildId, day: day - 1 });
  return {
    kind: 'daily',
    guildId,
    locale: language ?? discordLocale,
    ...dayViewOf(today, now),
    yesterday: before && (await outcomeOf(read, before, now)),
  };
}

async function outcomeOf({ dailyAttempts }: Queries, daily: Daily, now: number): Promise<DailyPost['yesterday']> {
  const scores = await dailyAttempts.scores(daily);
  const outcome = { ...dayViewOf(daily, now), members: totalOf(scores) };
  const [best] = scores;
  if (!best || !daily.puzzle || turnsIn(best.score) === null) return outcome;
  const names = (await dailyAttempts.page(daily, 0, Math.min(best.members, WINNERS_NAMED))).map(({ name }) => name);
  return { ...outcome, winners: { names, count: best.members, turns: best.score, par: daily.puzzle.bestPicks.length } };
}
