import { expect, test } from 'vitest';
import { setEventEnd } from '../../../src/app/events/moderate.js';
import { saveTask } from '../../../src/app/events/race/edit-task.js';
import { forget } from '../../../src/app/history/erase.js';
import { join, leave, roll } from '../../../src/app/play/actions.js';
import { EVENTS_PER_SLICE } from '../../../src/app/slices.js';
import { verify } from '../../../src/library/index.js';
import { done } from '../../support/app.js';
import { REVIEW, startMarathon, startRace, startReview } from '../../support/community.js';

test('the audit has every correction with who made it, by name and by id, and why', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 3);
  await rig.undo({ reason: 'By mistake' });
  await rig.move({ member: rig.ana }, 8, { reason: 'A bonus' });
  await rig.place(rig.ana, { remove: true, reason: 'Spam' });
  await rig.place(rig.ana, { reason: 'Forgiven' });
  const who = { by: 'Mo', 'by id': `<@${rig.mo.userId}>`, member: 'Ana', 'member id': `<@${rig.ana.userId}>` };
  expect((await rig.exported()).audit.filter(({ reason }) => reason)).toMatchObject([
    { ...who, event: 'corrected: undo', from: '3', to: '0', reason: 'By mistake' },
    { ...who, event: 'corrected: move', from: '0', to: '8', reason: 'A bonus' },
    { ...who, event: 'noted: member-removed', reason: 'Spam' },
    { ...who, event: 'corrected: readmit', reason: 'Forgiven' },
  ]);
});

test('no name or reason becomes a formula', async () => {
  const rig = await startMarathon();
  const member = rig.member('=1+1');
  await rig.rolls(member, 3);
  await rig.move({ member }, 8, { reason: '+bonus' });
  const { results, audit } = await rig.exported();
  expect([results[0].name, audit.at(-1).reason]).toEqual(["'=1+1", "'+bonus"]);
});

test('the results rank everyone, and tell who left from who was removed', async () => {
  const rig = await startMarathon();
  const { ana, ben, cy } = rig;
  for (const member of [ana, ben, cy]) await rig.rolls(member, 2);
  await ana.does(leave, undefined, true);
  await rig.place(ben, { remove: true });
  expect((await rig.exported()).results).toMatchObject([
    { place: '1', name: 'Cy', square: '2', status: 'playing' },
    { place: '2', name: 'Ana', status: 'left' },
    { place: '3', name: 'Ben', status: 'removed' },
  ]);
});

test('the audit has a new end time', async () => {
  const rig = await startMarathon();
  await rig.mo.does(setEventEnd, { when: '2h' });
  expect((await rig.exported()).audit.at(-1)).toMatchObject({ by: 'Mo', 'ends (UTC)': '2027-01-04 14:00:00' });
});

test("the results list those who played by their team's role", async () => {
  const rig = await startRace();
  await rig.team({ team: 'Red', roleId: '77' });
  await rig.rolls(rig.cy.with({ roles: ['77'] }), 4);
  const { results } = await rig.exported();
  expect(results.map(({ members }) => members.split(', ').sort())).toEqual([['Ana', 'Cy'], ['Ben']]);
});

test('the audit gives a proof the title that its task had then, with its note, its message and its verdict', async () => {
  const rig = await startReview();
  await rig.reject(rig.proof, 'Blurry');
  await done(rig.mo.does(saveTask, (await rig.game()).id, 4, { title: 'Another deed' }));
  const proof = { task: 'Deed 4', note: 'Done', proof: expect.stringContaining(`/${REVIEW}/`) };
  expect((await rig.exported()).audit.filter((row) => row.proof)).toMatchObject([
    { ...proof, event: 'submitted', by: 'Ana', 'player or team': 'Red' },
    { ...proof, event: 'rejected', by: 'Mo', reason: 'Blurry' },
  ]);
});

test.each([
  ['race', startReview],
  ['marathon', startMarathon],
])("those who ask to be forgotten are gone from a past %s's log and export", async (kind, begin) => {
  const rig = await begin();
  const { ana, ben, cy, mo } = rig;
  await ana.does(join);
  await done(rig.place(cy, kind === 'race' && { team: 'Blue' }));
  await done(rig.place(ana, { remove: true }));
  await rig.rolls(ben, 2);
  await rig.end({ reason: 'Bedtime' });
  expect(await cy.does(forget, cy.userId)).toBe(1);
  for (const member of [ana, mo]) await member.does(forget, member.userId);
  const kept = JSON.stringify([await rig.log(), await rig.exported(), (await rig.game()).players]);
  const named = [ana, ben, cy, mo].filter(({ name, userId }) =>
    new RegExp(`\\b${name}\\b|[@"]${userId}[>"]`).test(kept),
  );
  expect([named, verify(await rig.record()).ok]).toEqual([[ben], true]);
});

test('an audit that is written in parts has each event once, in order', async () => {
  const rig = await startMarathon();
  await Promise.all(
    Array.from({ length: EVENTS_PER_SLICE / 2 + 5 }, (_, index) => done(rig.member(`Runner ${index}`).does(roll))),
  );
  const numbers = (await rig.exported()).audit.map(({ number }) => Number(number));
  expect(numbers.length).toBeGreaterThan(EVENTS_PER_SLICE);
  expect(numbers).toEqual((await rig.log()).map(({ number }) => number));
});
