import { expect, test } from 'vitest';
import { setReminder } from '../../../../src/app/events/marathon.js';
import { pauseEvent } from '../../../../src/app/events/moderate.js';
import { HOUR } from '../../../../src/app/time.js';
import { CHANNEL } from '../../../support/app.js';
import { causeOf, ELSEWHERE, startMarathon } from '../../../support/community.js';

const asks = async (rig, member, wanted = true) =>
  member.does(setReminder, (await rig.game(member.channelId)).id, wanted);

/** Ana and Ben have rolled and asked to be reminded. Cy has only rolled. */
async function waiting() {
  const rig = await startMarathon({ finishers: 2 });
  for (const member of [rig.ana, rig.ben, rig.cy]) await rig.rolls(member, 1);
  for (const member of [rig.ana, rig.ben]) await asks(rig, member);
  return rig;
}

/** Whom each reminder names, and where. */
const reminded = async (rig) =>
  (await rig.news())
    .filter(({ kind }) => kind === 'reminder')
    .map(({ channelId, userIds }) => [channelId, ...userIds.toSorted()]);

test('those who asked share one reminder for each wait, across a restart', async () => {
  const rig = await waiting();
  await rig.pass(HOUR - 1);
  expect(await reminded(rig)).toEqual([]);
  await rig.restart(1);
  await rig.pass(HOUR);
  expect(await reminded(rig)).toEqual([[CHANNEL, rig.ana.userId, rig.ben.userId]]);
});

test('reminders go on from roll to roll until they are turned off', async () => {
  const rig = await waiting();
  await rig.pass(HOUR);
  await rig.news();
  await asks(rig, rig.ben, false);
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 1);
  await rig.pass(HOUR);
  expect(await reminded(rig)).toEqual([[CHANNEL, rig.ana.userId]]);
});

test('a reminder waits out a pause, and goes only to its own marathon', async () => {
  const rig = await waiting();
  await rig.launch('marathon', {}, rig.mo.in(ELSEWHERE));
  await rig.rolls(rig.cy.in(ELSEWHERE), 1);
  await asks(rig, rig.cy.in(ELSEWHERE));
  await rig.mo.does(pauseEvent, 'pause');
  await rig.pass(HOUR);
  expect(await reminded(rig)).toEqual([[ELSEWHERE, rig.cy.userId]]);
  await rig.mo.does(pauseEvent, 'resume');
  await rig.pass(HOUR);
  expect(await reminded(rig)).toEqual([[CHANNEL, rig.ana.userId, rig.ben.userId]]);
});

test('someone who was removed meanwhile is not reminded', async () => {
  const rig = await waiting();
  await rig.place(rig.ben, { remove: true });
  await rig.pass(HOUR);
  expect(await reminded(rig)).toEqual([[CHANNEL, rig.ana.userId]]);
});

test('nobody is promised reminders who has no roll to come, though anyone may turn them off', async () => {
  const rig = await startMarathon({ finishers: 2 });
  const { ana, ben, cy } = rig;
  await rig.finishes(ana);
  await rig.place(ben, { remove: true });
  const causes = [ana, ben, cy].map((member) => causeOf(asks(rig, member)));
  expect(await Promise.all(causes)).toEqual(['finished', 'removed', 'not-seated']);
  expect(await asks(rig, ana, false)).toBe(false);
});
