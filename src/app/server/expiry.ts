import type { App } from '../app.js';
import { deleteUnusedPictures } from '../boards/pictures.js';
import { toDay } from '../daily/day.js';
import { DRAFT_LIFETIME } from '../drafts.js';
import { runSlice } from '../slices.js';
import { DAY, HOUR } from '../time.js';

// Deletes data that has expired. The privacy policy states these times.

const KEPT_AFTER_REMOVAL = 30 * DAY;
/** Discord does not report when a DM, or a server without the bot user, stops using the app. */
const KEPT_UNUSED = 90 * DAY;
const KEPT_UNDELIVERED = 30 * DAY;
const KEPT_DAILY = 30 * DAY;
/** For proof pictures that never reached the review channel. */
const KEPT_AFTER_RACE = 7 * DAY;

/** Records activity in a server without the bot user, so that its data does not expire. */
export async function markServerUsed(app: App, guildId: string): Promise<void> {
  const usedAt = await app.store.read.servers.getUsedAt(guildId);
  if (usedAt !== undefined && usedAt > app.now() - HOUR) return;
  await app.store.write('servers', ({ servers }) => servers.markUsed(guildId, app.now()));
}

export async function deleteExpired(app: App): Promise<void> {
  const now = app.now();
  const guildIds = await app.store.write('servers', async ({ expiry, drafts, announcements, editorSessions }) => {
    await editorSessions.removeExpired(now);
    await drafts.removeBefore(now - DRAFT_LIFETIME);
    await announcements.removeParkedBefore(now - KEPT_UNDELIVERED);
    await expiry.deleteSubmissionFiles(now - KEPT_AFTER_RACE);
    await expiry.startCounting(now);
    return expiry.listExpiredServers(now - KEPT_AFTER_REMOVAL, now - KEPT_UNUSED);
  });
  for (const guildId of guildIds) {
    await repeatUntilDone(() => app.store.write('servers', ({ expiry }) => expiry.deleteSomeOf(guildId)));
    app.log.info({ guildId }, "Deleted a server's expired data");
  }
  await repeatUntilDone(() => app.store.write('servers', ({ expiry }) => expiry.deleteSomeDirect(now - KEPT_UNUSED)));
  await deleteOldDailies(app, now);
  await deleteUnusedPictures(app);
}

async function deleteOldDailies({ store }: App, now: number): Promise<void> {
  await store.write('dailies', async ({ dailyAttempts, dailyStreaks }) => {
    await dailyAttempts.deleteForgottenBefore(toDay(now));
    await dailyStreaks.deleteDirectBefore(toDay(now - KEPT_UNUSED));
  });
  const deleteSome = () => store.write('dailies', ({ dailies }) => dailies.deleteSomeBefore(toDay(now - KEPT_DAILY)));
  await repeatUntilDone(() => runSlice(deleteSome));
}

async function repeatUntilDone(step: () => Promise<boolean>): Promise<void> {
  let done = false;
  while (!done) done = await step();
}
