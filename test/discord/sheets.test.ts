import { expect, test } from 'vitest';
import { startRig } from '../support/discord.js';
import { labelsOf, textOf } from '../support/playing.js';

const SHEET = 'Task,Kills,Notes\nTroll,5,Owes us a favour\nImp,1,Ask Di\nOgre,2,';
const importing = async (member, text) =>
  (await member.command('snl-mod board import', { file: { name: 'Autumn.csv', data: Buffer.from(text) } })).message;
const wordsOf = (message) => [message.content, ...message.embeds.map(({ description }) => description)].join('\n');
const tasksOf = async (rig) => (await rig.bot.app.store.read.boards.get(rig.server.id, 'Autumn')).tasks;

async function choose(member, preview, column, use) {
  const { message } = await member.click(preview, 'Change a column', column);
  return (await member.click(message, 'It is', use)).message;
}

test('a preview lists the columns with a sample, and says which of them players see', async () => {
  const rig = await startRig();
  const message = await importing(rig.mo, SHEET);
  expect(wordsOf(message)).toContain(
    "- “Task” (Troll): the task's title, which players see\n- “Kills” (5): left out\n- “Notes” (Owes us a favour): left out",
  );
  await rig.mo.click(message, 'Save');
  expect(await tasksOf(rig)).toEqual({ 1: { title: 'Troll' }, 2: { title: 'Imp' }, 3: { title: 'Ogre' } });
});

test('one press gives a column its likely use, and the list gives it any', async () => {
  const rig = await startRig();
  const { mo } = rig;
  const { message } = await mo.click(await importing(mo, SHEET), 'Use “Kills” as how many it takes');
  await mo.click(await choose(mo, message, '2', 'text'), 'Save');
  expect((await tasksOf(rig))[1]).toEqual({ title: 'Troll', count: 5, text: 'Owes us a favour' });
  expect(rig.channel.messages).toHaveLength(1);
});

test('there is a way back from the question, and from the choices', async () => {
  const { mo } = await startRig();
  const preview = await importing(mo, SHEET);
  const before = wordsOf(preview);
  const question = (await mo.click(preview, 'Change a column', '1')).message;
  const { message } = await mo.click(question, 'Back');
  expect(wordsOf(message)).toBe(before);
  const changed = await choose(mo, message, '2', 'text');
  expect(wordsOf(changed)).not.toBe(before);
  expect(wordsOf((await mo.click(changed, 'Reset the columns')).message)).toBe(before);
});

test('a table that was refused is mended with the same lists', async () => {
  const { mo } = await startRig();
  const message = await importing(mo, 'Gold,Kills,Deaths\n5,19,3.5\n40,9,1.5\n22,60,2.5');
  expect(textOf(message)).toMatch(/1 fault[\s\S]*“Kills” \(19\): left out/);
  expect(textOf(await choose(mo, await choose(mo, message, '0', 'square'), '1', 'jump'))).toContain('40→9');
});

test('each column of a wide table can be changed, and all are listed in a file', async () => {
  const rig = await startRig();
  const { mo } = rig;
  const row = (first, word) => [first, ...Array.from({ length: 59 }, (_, index) => `${word} ${index + 1}`)].join();
  const preview = await importing(mo, [row('Task', 'Extra'), row('Swim', 'Some words'), row('Run', 'More')].join('\n'));
  expect(preview.attachments.map(({ filename }) => filename)).toContain('remarks.txt');
  const lists = (await mo.click(preview, 'Change a column', 'more')).message;
  const question = (await mo.click(lists, 'Extra 50 – Extra 59', '59')).message;
  await mo.click((await mo.click(question, 'It is', 'text')).message, 'Save');
  expect((await tasksOf(rig))[2]).toEqual({ title: 'Run', text: 'More 59' });
});

test("an export's name keeps its letters", async () => {
  const { mo } = await startRig();
  const preview = await importing(mo, 'name: Café Été\nladder 4 14');
  expect(labelsOf(preview)).toContain('Save');
  await mo.click(preview, 'Save');
  const { message } = await mo.command('snl-mod board export', { board: 'Café Été' });
  expect(message.attachments[0].filename).toMatch(/^café-été\./i);
});
