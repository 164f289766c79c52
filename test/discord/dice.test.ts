import { expect, test } from 'vitest';
import { verifyRecord } from '../../src/records/verify.js';
import { startRig } from '../support/discord.js';
import { createEvent, saveBoard } from '../support/events.js';
import { textOf } from '../support/playing.js';

/** Ana plays alone to the end. Returns the lobby's text and all that her rolls said. */
async function playAlone(choices) {
  const rig = await startRig();
  const lobby = textOf((await rig.ana.command('snl new', { board: 'sprint', ...choices })).message);
  await rig.ana.command('snl start');
  let said = '';
  while ((await rig.game()).endedAt === null) said += textOf((await rig.ana.command('snl roll')).message);
  return { lobby, said, record: await rig.record() };
}

test('a sum shows each die, wins by passing the finish, and has its single dice verified', async () => {
  const { lobby, said, record } = await playAlone({ dice: '2d6' });
  expect(lobby).toContain('sum of 2 dice');
  const rolls = record.events.filter(({ type }) => type === 'rolled');
  for (const { parts, roll } of rolls) expect(said).toContain(`rolled ${parts.join(' + ')} = **${roll}**`);
  expect([record.rules.overshoot, verifyRecord(record)]).toMatchObject(['win', { ok: true, dice: 'checked' }]);

  rolls.find(({ parts }) => parts[0] !== parts[1]).parts.reverse();
  expect(verifyRecord(record).fault).toMatchObject({ cause: 'parts-against-secret' });
});

test('a sum that must finish exactly is refused, since it cannot roll a 1', async () => {
  const { ana } = await startRig();
  const { message } = await ana.command('snl new', { board: 'sprint', dice: '2d6', overshoot: 'stay' });
  expect([Boolean(message.onlyFor), textOf(message)]).toEqual([true, expect.stringMatching(/finish/)]);
});

test('weights allow only their faces', async () => {
  const { record } = await playAlone({ dice: '3:0:1' });
  expect(new Set(record.events.flatMap(({ roll }) => roll ?? []))).toEqual(new Set([1, 3]));
  expect(verifyRecord(record)).toMatchObject({ ok: true, dice: 'checked' });
});

test('with no die a marathon moves one square a day, whatever the rule for a 6', async () => {
  const rig = await startRig();
  const { mo, ana } = rig;
  await saveBoard(mo, 'size 20\nladder 5 9', 'Plain');
  await createEvent(mo, 'marathon', { board: 'Plain', rules: 'classic', dice: 'none' });
  await mo.command('snl start');
  expect(textOf((await ana.command('snl roll')).message)).toMatch(/moved on: 0 → 1/);
  await ana.command('snl roll');
  expect((await rig.game()).players[0].position).toBe(1);
});

test('a die that is typed wrongly is refused with the forms that work', async () => {
  const { message } = await (await startRig()).ana.command('snl new', { dice: 'two dice' });
  expect(textOf(message)).toMatch(/no die.*`none`.*`2d6`.*`19:19:19:3`/);
});
