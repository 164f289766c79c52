import { setTimeout as sleep } from 'node:timers/promises';
import { decideSubmission } from '../dist/src/app/events/race/proof.js';
import { submit } from '../dist/src/app/events/race/submit.js';
import { roll } from '../dist/src/app/play/actions.js';
import { textOf } from '../test/support/playing.js';
import { launch, many, openPast } from './past.js';
import { medianTime, report, startRig } from './rig.js';

// A solo race that has gone on for long, or has fallen behind.

const BOARD = {
  board: { name: 'Epic', size: 1000, squares: [] },
  tasks: Object.fromEntries(many(1000, (index) => [index + 1, { title: 'Deed' }])),
};

/** Each racer does so many tasks. With `behind`, the edits for the last approvals and a new proof each are unsent. */
async function startRace({ size = 1000, tasks, behind = false }) {
  const race = {};
  async function fill(...place) {
    const past = await openPast(...place, [BOARD]);
    past.clock.now = Date.now() - 60_000;
    const moderator = past.member();
    race.review = past.member().channel;
    const { game } = await launch(past, moderator, 'race', { board: 'Epic', reviewChannelId: race.review.id });
    race.racers = many(size, () => past.member(moderator.channel));
    const { store } = past.app;
    async function sendProofs() {
      for (const [useCase, ...values] of [[roll], [submit, { note: 'Done', pictures: [] }]])
        await Promise.all(race.racers.map((racer) => past.does(racer, useCase, ...values)));
      return (await store.read.submissions.listForGame(game.id)).slice(-size);
    }
    for (let task = 0; task < tasks; task++) {
      const proofs = await sendProofs();
      await store.write('', async ({ submissions }) => {
        for (const { id } of proofs)
          await submissions.amend(id, { messageId: place[2].world.post(race.review, { content: 'Proof' }).id });
      });
      await past.dropAnnouncements();
      await Promise.all(proofs.map(({ id }) => past.does(moderator, decideSubmission, id, { type: 'approved' })));
    }
    await (behind ? sendProofs() : past.dropAnnouncements());
    await past.close();
  }
  return { rig: await startRig({ fill, limits: behind }), ...race };
}

export async function longRace() {
  const times = [];
  for (const tasks of [2, 20]) {
    const { rig, racers } = await startRace({ tasks });
    const measure = async (command) => {
      const ask = async () => {
        const text = textOf((await racers[0].command(command)).message);
        if (!text.includes(`${tasks} `) || !text.includes('proof')) throw new Error(`An unexpected answer: ${text}`);
      };
      await medianTime(200, ask);
      return medianTime(200, ask);
    };
    times.push({ stats: await measure('snl stats'), standings: await measure('snl standings') });
    await rig.stop();
  }
  for (const command of ['stats', 'standings'])
    for (const [index, proofs] of ['2,000', '20,000'].entries())
      report(`\`/snl ${command}\` in a race of 1,000 with ${proofs} proofs`, times[index][command], 'ms');
}

export async function backlog() {
  for (const size of [100, 1000]) {
    const { rig, review } = await startRace({ size, tasks: 1, behind: true });
    await sleep(10_000);
    const sent = [];
    rig.sim.on(
      'exchange',
      ({ method, path, status }) => status === 200 && path.startsWith('/channels/') && sent.push(method + path),
    );
    const before = rig.cpu();
    await sleep(40_000);
    report(
      `${size} proofs behind ${size} approvals: processor time a message`,
      (rig.cpu() - before) / sent.length,
      'ms',
    );
    const proofs = sent.filter((request) => request === `POST/channels/${review.id}/messages`).length;
    report("New proofs a second, of the one that Discord's limit allows", proofs / 40, '', { least: 0.85 });
    await rig.stop();
  }
}
