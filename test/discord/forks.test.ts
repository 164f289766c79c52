import { expect, test } from 'vitest';
import { DAY } from '../../src/app/time.js';
import { verifyRecord } from '../../src/records/verify.js';
import { startRig } from '../support/discord.js';
import { controlsOf, createEvent, press, saveBoard, startRace } from '../support/events.js';
import { controlOn, labelsOf, resultsIn, textOf } from '../support/playing.js';

/** A stop on 2, and from there a way by 3 and 4 or one by 5 and 6. */
const SHEET = `square,task,stop,next\n${['', 'yes,3 or 5', '', ',7', '', '', ''].map((rest, index) => `${index + 1},Secret deed ${index + 1},${rest}`).join('\n')}`;

test.each(['emoji', 'text'])(
  'Crossroads is played by buttons in the %s style, within a phone screen',
  async (style) => {
    const rig = await startRig();
    const members = [rig.ana, rig.ben];
    let message = await rig.begin(members, { board: 'crossroads', rules: 'tactics', style });
    expect(/🔀.*↪️|↪️.*🔀/u.test(textOf(message))).toBe(style === 'emoji');
    const key = textOf((await rig.ana.click(message, 'Key')).message);
    expect(key).toContain('11 to 12 or 15, 34 to 35 or 39, 58 to 59 or 62.');
    expect(key).toContain('14 to 23, 38 to 47, 61 to 70.');
    let mostPicks = 0;
    while (controlOn(message, 'roll') || controlOn(message, 'pick')) {
      const picks = message.components
        .flatMap((row) => row.components)
        .filter((one) => one.custom_id.startsWith('pick:'));
      for (const { label } of picks) expect(label).toMatch(/\d+ left$|🏁$|finish$/);
      mostPicks = Math.max(mostPicks, picks.length);
      expect(textOf(message).trim().split('\n').length).toBeLessThanOrEqual(19);
      const mover = members[(await rig.game()).state.turn];
      ({ message } = await mover.click(message, picks.at(-1)?.custom_id ?? 'Roll'));
    }
    await rig.bot.catchUp();
    expect(mostPicks).toBeGreaterThan(2);
    expect(textOf(resultsIn(rig.channel)[0])).toContain('Turns lost by picks');
  },
);

test('many ways are a list', async () => {
  const rig = await startRig();
  await saveBoard(rig.mo, 'size 40\npath 1 2 5 8 11 14 17 20');
  const board = await rig.begin([rig.ana], { board: 'Quest', dice: 'none' });
  const { message } = await press(rig.ana, (await press(rig.ana, board, 'roll')).message, 'roll');
  const { options } = message.components[0].components[0];
  expect(options.map(({ label }) => label).slice(0, 2)).toEqual(['→ 2 · 38 left', '→ 5 · 35 left']);
  await press(rig.ana, message, 'pick-list', options.at(-1).value);
  expect((await rig.game()).players[0].position).toBe(20);
});

test.each([
  [false, ['→ 3: Secret deed 3', '→ 5: Secret deed 5']],
  [true, ['→ 3 · 2 left', '→ 5 · 2 left']],
])('a race with hidden=%s offers %j, and the panel shows who has to pick', async (hidden, labels) => {
  const rig = await startRig();
  const { ana, mo } = rig;
  const { submit, reviewer } = await startRace(rig, { dice: 'none', hidden }, SHEET);
  for (let square = 1; square <= 2; square++) {
    await ana.command('snl roll');
    await press(reviewer, await submit(ana), 'approve');
  }
  const { message: asked } = await ana.command('snl roll');
  const { message: again } = await ana.command('snl roll');
  for (const message of [asked, again]) {
    expect(labelsOf(message).slice(0, 2)).toEqual(labels);
    expect(/Secret deed [35]/.test(JSON.stringify(message))).toBe(!hidden);
  }
  expect(textOf((await mo.command('snl-mod event panel')).message)).toContain('Yet to pick a way: Red (3 or 5).');

  const { message } = await ana.click(again, labels[1]);
  expect([again.onlyFor, message.onlyFor, controlsOf(message).pick]).toEqual([ana.user.id, null, undefined]);
  expect(textOf(message)).toContain('on 5, 2 steps to go');
});

test('a marathon runner picks a way from the reply to their roll', async () => {
  const rig = await startRig();
  await saveBoard(rig.mo, 'size 30\npath 1 2 20');
  await press(rig.mo, await createEvent(rig.mo, 'marathon', { board: 'Quest', dice: 'even', rules: 'quick' }), 'start');
  const { message: asked } = await rig.ana.command('snl roll');
  expect(textOf(asked)).toContain('meets a fork');
  const { message } = await press(rig.ana, asked, 'pick');
  expect(message.id).not.toBe(asked.id);
  expect((await rig.game()).players[0].position).toBeGreaterThanOrEqual(20);
});

test('the daily has a fork on Wednesdays, and its record verifies', async () => {
  const rig = await startRig();
  expect(textOf((await rig.ana.command('snl daily')).message)).not.toContain('🔀');
  await rig.pass(2 * DAY);
  let { message } = await rig.ana.command('snl daily');
  expect(textOf(message)).toMatch(/🔀 \d+→\d+\/\d+/u);
  const [day] = controlOn(message, 'daily-pick');
  while (controlOn(message, 'daily-pick')) ({ message } = await press(rig.ana, message, 'daily-pick'));
  await rig.pass(DAY);
  const record = await rig.ana.click(
    { ...message, components: [{ type: 1, components: [{ type: 2, custom_id: `daily-record:${day}` }] }] },
    `daily-record:${day}`,
  );
  const [file] = record.message.attachments;
  expect(verifyRecord(JSON.parse(Buffer.from(rig.sim.cdn.read(file.id).data)))).toMatchObject({
    ok: true,
    dice: 'checked',
  });
});
