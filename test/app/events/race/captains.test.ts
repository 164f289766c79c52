import { expect, test } from 'vitest';
import { placeMembers } from '../../../../src/app/events/race/manage-teams.js';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { leave, roll } from '../../../../src/app/play/actions.js';
import { done } from '../../../support/app.js';
import { startRace } from '../../../support/community.js';

/** Ana and Cy are on Red, with Cy as its captain. */
async function startLed() {
  const rig = await startRace({ skips: '1', rerolls: 1 });
  const { id } = await rig.game();
  const appoint = (...people) => done(rig.mo.does(placeMembers, id, 0, people, { asCaptains: true }));
  await appoint(rig.cy);
  return Object.assign(rig, { id, appoint });
}

test('only a captain rolls, skips and rerolls, while anyone sends proof', async () => {
  const rig = await startLed();
  expect(await rig.refuses(() => rig.ana.does(roll), 'not-captain')).toMatchObject({ userIds: [rig.cy.userId] });
  const { you } = await rig.rolls(rig.cy, 2);
  for (const swap of ['skip', 'reroll'])
    await rig.refuses(() => rig.ana.does(skipOrReroll, swap, rig.id, 0, you.since), 'not-captain');
  await rig.submits(rig.ana);
  await rig.rolls(rig.ben, 1);
  expect((await rig.exported()).results.map(({ name, captains }) => [name, captains])).toEqual([
    ['Red', 'Cy'],
    ['Blue', ''],
  ]);
});

test.each([
  ['is dismissed', (rig) => rig.appoint()],
  ['leaves', (rig) => done(rig.cy.does(leave, rig.id, true))],
  ['is removed', (rig) => done(rig.place(rig.cy, { remove: true }))],
  ['changes teams', (rig) => done(rig.place(rig.cy, { team: 'Blue' }))],
])('once the only captain %s, every member rolls again', async (_, lose) => {
  const rig = await startLed();
  await lose(rig);
  await rig.rolls(rig.ana, 2);
  await rig.rolls(rig.ben, 1);
  expect(await rig.positions()).toEqual([2, 1]);
});

test('whoever becomes a captain or stops being one is told', async () => {
  const rig = await startLed();
  await rig.announcements();
  await rig.appoint(rig.ana);
  const notices = (await rig.news()).flatMap((announcement) => announcement.notices ?? []);
  expect(notices).toMatchObject([{ kind: 'captains', seat: 0 }]);
});
