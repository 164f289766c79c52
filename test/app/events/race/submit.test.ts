import { expect, test } from 'vitest';
import { pauseEvent } from '../../../../src/app/events/moderate.js';
import { submit } from '../../../../src/app/events/race/submit.js';
import { attachment, CHANNEL } from '../../../support/app.js';
import { causeOf, DEN, LOUNGE, REVIEW, startMarathon, startRace, startReview } from '../../../support/community.js';

const sends = (member, evidence) => () => member.does(submit, { pictures: [], note: 'Done', ...evidence });

test('proof that is empty, or no picture, or no https link is refused', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  await rig.refuses(sends(rig.ana, { note: undefined }), 'empty-submission');
  await rig.refuses(sends(rig.ana, { link: 'javascript:1' }), 'bad-link');
  await rig.refuses(sends(rig.ana, { pictures: [attachment('x.exe', 'bytes')] }), 'not-a-picture');
});

test("a proof's pictures share one size limit", async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  const picture = attachment('big.png', Buffer.alloc(13 * 2 ** 20));
  await rig.refuses(sends(rig.ana, { pictures: [picture, picture] }), 'pictures-too-big');
});

test('proof needs a team, an open task and no pause', async () => {
  const rig = await startReview();
  await rig.refuses(sends(rig.cy), 'no-team');
  await rig.refuses(sends(rig.ben), 'no-task');
  await rig.refuses(sends(rig.ana), 'proof-waiting');
  await rig.rolls(rig.ben, 2);
  await rig.mo.does(pauseEvent, 'pause');
  await rig.refuses(sends(rig.ben), 'paused');
});

test("proof from a team's own channel goes to the reviewers alone", async () => {
  const rig = await startRace({ den: DEN });
  await rig.rolls(rig.ana.in(DEN), 4);
  await rig.submits(rig.ana.in(DEN));
  expect(await rig.told()).toEqual([['submission', REVIEW]]);
});

test('proof in another channel is shown the way to the race, until that has ended', async () => {
  const rig = await startRace();
  expect(await sends(rig.ana.in(LOUNGE))()).toEqual({ refused: 'race-elsewhere', channelIds: [CHANNEL] });
  await rig.end();
  expect(await causeOf(sends(rig.ana.in(LOUNGE))())).toBe('no-race');
  expect(await causeOf(sends(rig.ana)())).toBe('event-is-over');
});

test('a marathon takes no proof', async () => {
  const rig = await startMarathon();
  await rig.refuses(sends(rig.ana), 'no-race');
});
