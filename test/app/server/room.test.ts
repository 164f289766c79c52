import { expect, test, vi } from 'vitest';
import { MAX_DRAFTS } from '../../../src/app/drafts.js';
import { createEvent } from '../../../src/app/events/plan.js';
import { openSubmission } from '../../../src/app/events/race/proof.js';
import { MAX_SERVER_BYTES, submit } from '../../../src/app/events/race/submit.js';
import { deleteExpired } from '../../../src/app/server/expiry.js';
import { DAY } from '../../../src/app/time.js';
import { Submissions } from '../../../src/store/queries/submissions.js';
import { attachment, done, SERVER } from '../../support/app.js';
import { causeOf, startRace, startServer } from '../../support/community.js';

// What one server can make the host keep.

const pictures = [attachment('shot.png', 'seven b')];

async function withPicture() {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  return { rig, proof: await rig.submits(rig.ana, { pictures }) };
}

test("a server's oldest draft makes way for its newest, and no other server's does", async () => {
  const rig = await startServer();
  const stranger = rig.mo.with({ guildId: '101', channelId: '900' });
  const foreign = await done(rig.plan('marathon', { board: 'Sprint' }, stranger));
  const drafts = [];
  while (drafts.length <= MAX_DRAFTS) drafts.push((await done(rig.plan('marathon'))).draftId);
  const creating = (by, draftId) => causeOf(by.does(createEvent, draftId));
  expect(await creating(rig.mo, drafts[0])).toBe('draft-gone');
  expect([await creating(rig.mo, drafts[1]), await creating(stranger, foreign.draftId)]).toEqual([
    undefined,
    undefined,
  ]);
});

test('pictures that never reached the review go a week after the race has ended', async () => {
  const { rig, proof } = await withPicture();
  const keptAfter = async (time) => {
    rig.clock.now += time;
    await deleteExpired(rig.app);
    return (await rig.mo.does(openSubmission, proof)).files.length;
  };
  const whileRunning = await keptAfter(8 * DAY);
  await rig.end();
  expect([whileRunning, await keptAfter(6 * DAY), await keptAfter(DAY)]).toEqual([1, 1, 0]);
});

test('pictures are counted by server', async () => {
  const { submissions } = (await withPicture()).rig.app.store.read;
  expect([await submissions.sumBytes(SERVER), await submissions.sumBytes('101')]).toEqual([7, 0]);
});

test('a server that is full takes no more pictures, but still a note', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  vi.spyOn(Submissions.prototype, 'sumBytes').mockResolvedValue(MAX_SERVER_BYTES - 6);
  await rig.refuses(() => rig.ana.does(submit, { pictures }), 'no-room-for-pictures');
  await rig.submits(rig.ana);
});
