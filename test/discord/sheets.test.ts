import { expect, test } from 'vitest';
import { startRig } from '../support/discord.js';
import { textOf } from '../support/playing.js';

const SHEET = 'Boss,Objective,Kills\nTroll,Slay it by day,5\nImp,Slay it by night,1\nOgre,Slay it twice,2';
const importing = (member, text) =>
  member.command('snl-mod board import', { file: { name: 'Autumn.csv', data: Buffer.from(text) } });

test('a preview says what each column was taken for, beside Save, and a list corrects that', async () => {
  const rig = await startRig();
  const { mo } = rig;
  let { message } = await importing(mo, SHEET);
  expect(message.content).toMatch(/3 tasks[\s\S]*Square 1: \*\*Slay it by day\*\* × 5/);
  expect(message.content).not.toMatch(/minute|seat/);
  expect(message.embeds.at(-1).description).toMatch(/Autumn[\s\S]*“Objective” is the task's title[\s\S]*Not saved yet/);
  for (const [column, use] of [
    ['0', 'title'],
    ['1', 'text'],
    ['2', 'nothing'],
  ]) {
    ({ message } = await mo.click(message, 'Change a column', column));
    ({ message } = await mo.click(message, 'It is', use));
  }
  expect(textOf((await mo.click(message, 'Save')).message)).toContain('/snl-mod event race');
  const { tasks } = await rig.bot.app.store.read.boards.get(rig.server.id, 'Autumn');
  expect(tasks[1]).toEqual({ title: 'Troll', text: 'Slay it by day' });
  expect(rig.channel.messages).toHaveLength(1);
});

test('a table that was refused is mended with the same lists', async () => {
  const { mo } = await startRig();
  let { message } = await importing(mo, 'Gold,Kills,Deaths\n5,19,3.5\n40,9,1.5\n22,60,2.5');
  expect(textOf(message)).toContain('1 fault');
  for (const [column, use] of [
    ['0', 'square'],
    ['1', 'to'],
  ]) {
    ({ message } = await mo.click(message, 'Change a column', column));
    ({ message } = await mo.click(message, 'It is', use));
  }
  expect(textOf(message)).toContain('40→9');
});
