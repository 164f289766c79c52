import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.js';
import { startRig } from '../support/discord.js';
import { press, startRace, TASKS } from '../support/events.js';
import { pictureOf, TASK_CSV, zipOf } from '../support/files.js';
import { textOf } from '../support/playing.js';

const pictureIn = ({ sim }, { attachments: [{ id }] }) => Buffer.from(sim.cdn.read(id).data);

async function liveIn(rig) {
  await rig.pass(MINUTE);
  return { ...rig.channel.messages.findLast(({ content }) => content.includes('live standings')) };
}

test("a board's preview shows the pictures that were imported with it", async () => {
  const rig = await startRig();
  async function previewWith(seed) {
    const data = zipOf({ 'tasks.csv': TASK_CSV, 'fish.png': pictureOf(seed) });
    return pictureIn(rig, (await rig.mo.command('snl-mod board import', { file: { name: 'Hunt.zip', data } })).message);
  }
  const first = await previewWith('a');
  expect([first.equals(await previewWith('a')), first.equals(await previewWith('b'))]).toEqual([true, false]);
});

test('the picture of the live standings is drawn anew when they are edited', async () => {
  const rig = await startRig();
  await startRace(rig);
  const before = await liveIn(rig);
  const drawn = pictureIn(rig, before);
  await rig.ana.command('snl roll');
  const after = await liveIn(rig);
  expect([after.id, after.attachments.length, pictureIn(rig, after).equals(drawn)]).toEqual([before.id, 1, false]);
  expect(textOf(after)).toContain('Secret deed');
});

test('with hidden tasks, the pictures are the same whatever the tasks are', async () => {
  async function picturesOf(tasks) {
    const rig = await startRig();
    await startRace(rig, { hidden: true, style: 'picture' }, tasks);
    const { message: board } = await rig.ana.command('snl board');
    const messages = [board, (await press(rig.ben, board, 'picture')).message, await liveIn(rig)];
    expect(JSON.stringify(messages)).not.toContain('deed');
    return Buffer.concat(messages.map((message) => pictureIn(rig, message)));
  }
  expect((await picturesOf(TASKS)).equals(await picturesOf(TASKS.replaceAll('Secret', 'Other')))).toBe(true);
});

test('All tasks opens in private from the board and from a task, and turns its pages in place', async () => {
  const rig = await startRig();
  const { ana } = rig;
  await startRace(rig, {}, `${TASKS.replace('size,10', 'size,12')}\n11,Last deed,`);
  const { message: board } = await ana.command('snl roll');
  for (const from of [board, (await ana.command('snl task')).message]) {
    const { message: list } = await ana.click(from, 'All tasks');
    expect([list.onlyFor, textOf(list)]).toEqual([ana.user.id, expect.stringContaining('(you are here)')]);
    const { message: next } = await ana.click(list, 'Next');
    expect([next.id, textOf(next)]).toEqual([list.id, expect.stringContaining('11: Last deed')]);
  }
});

test('where the bot may no longer attach files, the live standings go on without their picture', async () => {
  const rig = await startRig();
  await startRace(rig);
  const { id } = await liveIn(rig);
  rig.channel.permissions &= ~Permission.AttachFiles;
  await rig.ana.command('snl roll');
  const content = expect.stringMatching(/Secret deed[\s\S]*lacks the Attach Files/);
  expect(await liveIn(rig)).toMatchObject({ id, attachments: [], content });
});
