import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { expect, inject, onTestFinished } from 'vitest';
import { composeAnnouncement } from '../../src/app/announcements/compose.js';
import { sendReminders } from '../../src/app/events/marathon.js';
import { loadRecord } from '../../src/app/history/records.js';
import { settleDeadlines } from '../../src/app/schedule/deadlines.js';
import { recordHeartbeat } from '../../src/app/schedule/uptime.js';
import { lease, settleAnnouncement } from '../../src/discord/delivery/queue.js';
import { openStore } from '../../src/store/open.js';
import runJob from '../../src/workers/jobs.js';
import { needsCanvas } from '../../src/workers/workers.js';
import { freshTables } from './databases.js';

const loadPainter = async () => (await import('../../src/workers/painter.js')).default;

export const START = Date.UTC(2027, 0, 4, 12);
export const SERVER = '100';
export const CHANNEL = '200';

/**
 * The use cases on a real database, with no Discord and no words: a server with four members, of whom Mo moderates. Its
 * clock moves only when the test moves it, and its secrets are seeded.
 */
export async function startApp({ engine = inject('engine'), start = START, errorsExpected } = {}) {
  const clock = { now: start };
  const url = await freshTables(engine);
  const errors = [];
  let [lastId, secrets] = [1000, 0];
  const newId = () => String(++lastId).padStart(8, '1');
  const app = {
    store: await openStore(url),
    log: { info() {}, warn() {}, error: (fields, message) => errors.push({ ...fields, message }) },
    compute: async (_owner, name, ...values) =>
      structuredClone(await (needsCanvas(name) ? await loadPainter() : runJob)(serialize([name, values]))),
    lastWins: [],
    now: () => clock.now,
    fetchRoleSizes: async () => rig.roleSizes,
    createSecret: () => createHash('sha256').update(`secret ${secrets++}`).digest('hex'),
    wakeOutbox() {},
  };
  onTestFinished(async () => {
    await app.store.close();
    if (!errorsExpected) expect(errors).toEqual([]);
  });

  /** `does(useCase, ...values)` is one interaction. `in` and `with` give the same person elsewhere, or changed. */
  const visitor = (fields) => ({
    ...fields,
    does: (useCase, ...values) => useCase(app, { interactionId: newId(), token: 'token', ...fields }, ...values),
    with: (changes) => visitor({ ...fields, ...changes }),
    in: (channelId) => visitor({ ...fields, channelId }),
  });
  const place = { guildId: SERVER, channelId: CHANNEL, parentId: null, canPost: true, canAttach: true };
  const member = (name, fields) =>
    visitor({ userId: newId(), name, avatar: null, roles: [], managesServer: false, ...place, ...fields });

  const rig = {
    app,
    clock,
    errors,
    roleSizes: {},
    env: { DATABASE_URL: url },
    member,
    ana: member('Ana'),
    ben: member('Ben'),
    cy: member('Cy'),
    mo: member('Mo', { managesServer: true }),

    /** Time passes with the bot up. */
    async pass(milliseconds) {
      clock.now += milliseconds;
      await app.store.write('pulse', ({ deadlines }) => deadlines.recordHeartbeat(clock.now));
      await settleDeadlines(app);
      await sendReminders(app);
    },

    async restart(downFor = 0) {
      await recordHeartbeat(app);
      await app.store.close();
      clock.now += downFor;
      app.store = await openStore(url);
      await recordHeartbeat(app);
      await rig.pass(0);
    },

    /** Delivers what is due, and returns it with the channel of each. */
    async announcements() {
      const said = [];
      for (const owed of await leaseDue(app)) {
        const announcement = await composeAnnouncement(app, owed);
        const message = announcement && { id: announcement.replaces ?? newId(), attachments: announcement.files ?? [] };
        await settleAnnouncement(app, owed, announcement, message);
        if (announcement) said.push({ ...announcement, channelId: owed.channelId });
      }
      return said;
    },

    /** The channel's newest game as it is stored, with its players. */
    async game(channelId = CHANNEL) {
      const { games, seats } = app.store.read;
      const game = await games.get((await games.findOpenId(channelId)) ?? (await games.findLatestId(channelId)));
      return game && { ...game, players: await seats.listAll(game) };
    },

    record: async (channelId) => loadRecord(app.store.read, await rig.game(channelId)),
  };
  return rig;
}

export const leaseDue = async (app) => lease(app, await app.store.read.announcements.listDue(app.now()));

/** What a use case returned, which must be a result and not a refusal. */
export async function done(outcome) {
  const value = await outcome;
  expect(value).toBeDefined();
  expect(value.refused).toBeUndefined();
  return value;
}

/** A file as a member attaches it. */
export const attachment = (name, content) => ({
  name,
  download: async (limit) => (content.length > limit ? { refused: 'file-too-big', limit } : Buffer.from(content)),
});
