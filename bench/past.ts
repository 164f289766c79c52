import { createHash } from 'node:crypto';
import { createEvent, planEvent } from '../dist/src/app/events/plan.js';
import { start } from '../dist/src/app/play/actions.js';
import { DAY } from '../dist/src/app/time.js';
import { openStore } from '../dist/src/store/open.js';
import { Workers } from '../dist/src/workers/workers.js';

// Plays a server's past into a database through the use cases, before the bot starts.

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export async function openPast(path, server, sim, designs) {
  const workers = new Workers();
  const clock = { now: Date.now() - 10 * DAY };
  let counter = 0;
  const app = {
    store: await openStore(path),
    log: console,
    compute: workers.compute,
    lastWins: [],
    now: () => clock.now,
    createSecret: () => createHash('sha256').update(String(counter)).digest('hex'),
    fetchRoleSizes: async () => ({}),
    wakeOutbox() {},
  };
  const place = { guildId: server.id, parentId: null, canPost: true, canAttach: true };
  const rights = { roles: [], managesServer: true, avatar: null, token: 'gone' };
  const tries = ({ user, channel }, useCase, ...values) => {
    const who = {
      userId: user.id,
      name: user.name,
      channelId: channel.id,
      interactionId: String(10 ** 15 + ++counter),
    };
    return useCase(app, { ...place, ...rights, ...who }, ...values);
  };
  async function does(...call) {
    const outcome = await tries(...call);
    if (outcome.refused) throw new Error(`Refused: ${outcome.refused}`);
    return outcome;
  }
  const member = (channel = sim.addChannel({ server })) => sim.visit(sim.addUser('Loud', { manages: true }), channel);
  for (const design of designs) await app.store.write('', ({ boards }) => boards.add(server.id, design));
  const dropAnnouncements = () =>
    app.store.write('', async ({ announcements }) => {
      for (const { id } of await announcements.listDue(Date.now())) await announcements.remove(id);
    });
  return {
    app,
    clock,
    tries,
    does,
    member,
    dropAnnouncements,
    close: () => Promise.all([app.store.close(), workers.close()]),
  };
}

export async function launch({ does }, moderator, kind, choice) {
  await does(moderator, createEvent, (await does(moderator, planEvent, kind, { rules: 'plain', ...choice })).draftId);
  return does(moderator, start);
}
