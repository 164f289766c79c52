import { expect, test } from 'vitest';
import { expectRefused, startRig } from '../support/discord.js';
import { createEvent, press, startRace, TASKS } from '../support/events.js';
import { labelsOf, textOf } from '../support/playing.js';

/** The page as it was, since pressing on it changes the message. */
async function openMore({ mo }) {
  const { message: panel } = await mo.command('snl-mod event panel');
  return structuredClone((await mo.click(panel, 'More')).message);
}

const teamNames = async (rig) =>
  (await rig.game()).players.filter(({ status }) => status !== 'left').map(({ holder }) => holder.name);

test('a team is added with its role and channel, once', async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  server.roles.push({ id: '77', name: 'Greens' });
  await startRace(rig);
  const den = sim.addChannel({ server });
  const { modal } = await mo.click(await openMore(rig), 'Add a team');
  await expectRefused(mo.submit(modal, { name: ' ' }), 'team-needs-name');
  const green = { name: 'Green', role: '77', channel: den.id };
  const { message: more } = await mo.submit(modal, green);
  expect(textOf(more)).toContain(`**Green** · <@&77> · <#${den.id}>`);
  expect(labelsOf(more)).toContain('Add a team');
  await expectRefused(mo.submit(modal, green), 'team-name-taken');
  const { message } = await rig.member('Gil', { roles: ['77'] }, den).command('snl roll');
  expect(textOf(message)).toMatch(/Green.* rolled/);
});

test("a channel that is picked in a form is checked as a command's is", async () => {
  const rig = await startRig();
  const { mo, sim, server } = rig;
  await startRace(rig);
  const closed = sim.addChannel({ server, permissions: 0n });
  const more = await openMore(rig);
  const before = await rig.game();
  for (const { modal } of [await press(mo, more, 'team-ask', '0'), await mo.click(more, 'Review channel and role')])
    await expectRefused(mo.submit(modal, { channel: closed.id }), {
      refused: 'cannot-post-there',
      channelId: closed.id,
    });
  expect(await rig.game()).toEqual(before);
});

test('an older form keeps a newer name, and does not bring back a team that was removed', async () => {
  const rig = await startRig();
  const { mo, server } = rig;
  server.roles.push({ id: '77', name: 'Blues' });
  await startRace(rig);
  const more = await openMore(rig);
  const { modal } = await press(mo, more, 'team-ask', '1');
  expect(modal.title).toBe('Blue');
  await mo.submit(modal, { name: 'Navy' });
  await mo.submit(modal, { role: '77' });
  expect(await teamNames(rig)).toEqual(['Red', 'Navy']);

  const { message: question } = await press(mo, more, 'team-remove', '1');
  expect([textOf(question), await teamNames(rig)]).toEqual([expect.stringContaining('Navy'), ['Red', 'Navy']]);
  await mo.click(question, 'Remove the team');
  await expectRefused(mo.submit(modal, { name: 'Sky' }), 'team-gone');
  await expectRefused(press(mo, more, 'team-remove', '1'), 'team-gone');
  expect(await teamNames(rig)).toEqual(['Red']);
});

test('a runner is removed and brought back, and the log says why', async () => {
  const rig = await startRig();
  const { mo, ana } = rig;
  await press(mo, await createEvent(mo, 'marathon'), 'start');
  await ana.command('snl join');
  const more = await openMore(rig);
  expect(labelsOf(more)).toEqual(['Add a member', 'Remove a member', 'Back']);
  const fill = async (label, reason) => mo.submit((await mo.click(more, label)).modal, { member: ana.user.id, reason });
  await fill('Remove a member', 'Spamming');
  await expectRefused(ana.command('snl roll'), 'removed');
  await fill('Add a member', 'Forgiven');
  expect(textOf((await ana.command('snl roll')).message)).toContain('rolled');
  expect(textOf((await ana.command('snl log')).message)).toMatch(/Spamming.*Forgiven/s);
});

test('the review moves with its waiting proof, and gets a role', async () => {
  const rig = await startRig();
  const { mo, ana, sim, server } = rig;
  server.roles.push({ id: '88', name: 'Reviewers' });
  const { submit } = await startRace(rig);
  await ana.command('snl roll');
  await submit(ana, { note: 'Caught it' });
  const office = sim.addChannel({ server });
  const { modal } = await mo.click(await openMore(rig), 'Review channel and role');
  await expectRefused(mo.submit(modal), 'review-unchanged');
  const { message: panel } = await mo.submit(modal, { channel: office.id, role: '88' });
  await rig.bot.catchUp();
  expect(textOf(panel)).toMatch(new RegExp(`<#${office.id}>.*\\n.*<@&88>`));
  expect(office.messages.map(textOf)).toEqual([expect.stringContaining('Caught it')]);
});

test('a corrected sheet is taken through a form, which says that a lower count completes a task', async () => {
  const rig = await startRig();
  const { mo, ana } = rig;
  const counted = (count) => TASKS.replace('task,text', 'task,count').replaceAll('Do it **well**', count);
  const { submit, reviewer } = await startRace(rig, {}, counted(3));
  await ana.command('snl roll');
  await press(reviewer, await submit(ana), 'approve');
  const { modal } = await mo.click(await openMore(rig), 'Import a corrected sheet');
  const preview = async (count) =>
    (await mo.submit(modal, { file: { name: 'Quest.csv', data: Buffer.from(counted(count)) } })).message;
  expect(textOf(await preview(2))).not.toContain('nothing is left to do');
  const lowest = await preview(1);
  expect(textOf(lowest)).toContain('nothing is left to do');
  await mo.click(lowest, 'Import the tasks');
  expect((await rig.game()).players[0].task).toBe('none');
});
