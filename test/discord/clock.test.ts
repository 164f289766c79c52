import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/app/time.js';
import { startRig } from '../support/discord.js';
import { createEvent, press } from '../support/events.js';
import { textOf } from '../support/playing.js';

// A host's clock that differs from Discord's.

async function startMarathon() {
  const rig = await startRig();
  await press(rig.mo, await createEvent(rig.mo, 'marathon', { ends: '7d', rules: 'plain' }), 'start');
  await rig.ana.command('snl roll');
  return rig;
}

const phaseOf = async (rig) => (await rig.game()).state.phase;

test.each([
  ['while the bot runs', (rig) => rig.pass(SECOND)],
  ['before the bot starts', (rig) => rig.restart(SECOND)],
])("a leap %s ends no event, which then ends by Discord's time", async (_, notice) => {
  const rig = await startMarathon();
  rig.clock.hostAhead = 400 * DAY;
  await notice(rig);
  expect(await phaseOf(rig)).toBe('playing');
  expect((await rig.ben.command('snl roll')).message.onlyFor).toBeNull();
  expect(rig.logs.filter(({ msg }) => /clock is 400 days ahead/.test(msg))).toHaveLength(1);
  await rig.pass(7 * DAY - MINUTE);
  expect(await phaseOf(rig)).toBe('playing');
  await rig.pass(MINUTE);
  expect(await phaseOf(rig)).toBe('over');
});

test('a leap that Discord cannot be asked about ends nothing, and earns no roll', async () => {
  const rig = await startMarathon();
  rig.sim.failNext(/^\/gateway/, { status: 503 }, 100);
  rig.clock.hostAhead = 400 * DAY;
  await rig.bot.catchUp();
  await rig.ana.command('snl roll');
  expect([await phaseOf(rig), (await rig.record()).moves.length]).toEqual(['playing', 1]);
});

test("a leap posts no day early, and so reveals no day's secret", async () => {
  const rig = await startRig();
  await rig.mo.command('snl-mod settings', { daily: rig.channel.id });
  await rig.bot.catchUp();
  const before = rig.channel.messages.map(textOf);
  rig.clock.hostAhead = DAY;
  await rig.pass(SECOND);
  expect(rig.channel.messages.map(textOf)).toEqual(before);
});

test.each([HOUR, -HOUR])('a turn of a minute takes a minute across a leap of %i ms and its end', async (leap) => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], { clock: '1m', rules: 'plain' });
  for (const hostAhead of [leap, 0]) {
    rig.clock.hostAhead = hostAhead;
    await rig.pass(29 * SECOND);
  }
  expect((await rig.record()).moves).toHaveLength(0);
  await rig.pass(3 * SECOND);
  expect((await rig.record()).moves).toHaveLength(1);
});

test("a migration's copy goes when a backup of its age would, whatever the host's clock says", async () => {
  const rig = await startRig();
  const copy = `${rig.env.DATABASE_URL}.before-1`;
  writeFileSync(copy, '');
  utimesSync(copy, new Date(rig.clock.now), new Date(rig.clock.now));
  rig.clock.hostAhead = 30 * DAY;
  await rig.pass(7 * DAY);
  expect(existsSync(copy)).toBe(true);
  await rig.pass(1);
  expect(existsSync(copy)).toBe(false);
});
