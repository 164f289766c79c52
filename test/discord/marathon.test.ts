import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/app/time.js';
import { verify } from '../../src/library/index.js';
import { expectRefusal, START, startRig } from '../support/discord.js';
import { createEvent, saveBoard } from '../support/events.js';
import { textOf } from '../support/playing.js';

async function startMarathon(rig, choices) {
  await rig.mo.click(await createEvent(rig.mo, 'marathon', { rules: 'plain', ...choices }), 'Start');
}

const seatOf = async (rig, member) => (await rig.game()).players.find(({ holder }) => holder.userId === member.user.id);

test('a marathon runs from its scheduled start to its finishers, across a restart', async () => {
  const rig = await startRig();
  const { mo, ana } = rig;
  const runners = [ana, ...Array.from({ length: 24 }, (_, index) => rig.member(`Runner ${index}`))];
  const preview = (
    await mo.command('snl-mod event marathon', {
      board: 'sprint',
      cooldown: '6h',
      finishers: 3,
      starts: '2h',
      players: 25,
      title: 'Winter',
    })
  ).message;
  expect(textOf(preview)).toMatch(/every 6 hours[\s\S]*with 25 players .* about \d+ hours/);
  await mo.click(preview, 'Create');
  await expectRefusal(ana.command('snl roll'), new RegExp(`Not yet.*<t:${(START + 2 * HOUR) / 1000}:R>`));
  await rig.pass(2 * HOUR);
  expect(rig.said(/The game began/)).toHaveLength(1);
  for (let round = 0; (await rig.game()).state.phase !== 'over'; round++) {
    await Promise.all(runners.map((runner) => runner.command('snl roll')));
    await (round === 1 ? rig.restart(6 * HOUR) : rig.pass(6 * HOUR));
  }
  const record = await rig.record();
  expect(record.events.filter(({ type }) => type === 'finished')).toHaveLength(3);
  expect(verify(record)).toMatchObject({ ok: true, dice: 'checked' });
  expect(rig.said(/🏆/).map(({ pinged }) => pinged)).toEqual([[record.winner]]);
  expect(rig.said(/Winter: (live|final) standings/).map(({ content }) => content)).toEqual([
    expect.stringContaining('final'),
  ]);
  const { message } = await ana.click((await ana.command('snl standings')).message, 'Next');
  expect(message.content).toMatch(/page 2 of 2\n\*\*21\./);
  expect(textOf((await ana.command('snl history')).message)).toContain('25 players');
});

test.each([
  ['Europe/Berlin', '2027-03-27T22:59:00Z', ['2027-03-27T23:00:00Z', '2027-03-28T22:00:00Z', '2027-03-29T22:00:00Z']],
  ['new york', '2027-11-06T12:00:00Z', ['2027-11-07T04:00:00Z', '2027-11-08T05:00:00Z']],
  ['America/Santiago', '2027-09-04T12:00:00Z', ['2027-09-05T04:00:00Z', '2027-09-06T03:00:00Z']],
])('a day in %s begins at its own midnight, across daylight saving', async (zone, start, midnights) => {
  const rig = await startRig({ start: Date.parse(start) });
  await startMarathon(rig, { zone });
  for (const midnight of midnights.map(Date.parse)) {
    expect((await rig.ana.command('snl roll')).message.content).toContain(`<t:${midnight / 1000}:R>`);
    await rig.pass(midnight - rig.clock.now - 1);
    await expectRefusal(rig.ana.command('snl roll'), new RegExp(`Not yet.*<t:${midnight / 1000}:R>`));
    await rig.pass(1);
  }
});

test('at its set time the furthest ahead wins, and an outage does not move that time', async () => {
  const rig = await startRig();
  const runners = [rig.ana, rig.ben, rig.cy];
  await startMarathon(rig, { ends: '2027-01-06 09:00', zone: 'Asia/Tokyo' });
  for (const runner of runners) await runner.command('snl roll');
  await rig.restart(DAY);
  await rig.pass(12 * HOUR);
  const record = await rig.record();
  expect(record.winner).toBe(record.moves.toSorted((a, b) => b.to - a.to)[0].player);
  expect([verify(record).ok, rig.said(/🏆/).length]).toEqual([true, 1]);
});

test('the board shows crowds, the leaders and you', async () => {
  const rig = await startRig();
  await saveBoard(rig.mo, 'size: 50');
  await startMarathon(rig, { board: 'Quest' });
  await Promise.all(Array.from({ length: 40 }, (_, index) => rig.member(`Runner ${index}`).command('snl roll')));
  await rig.mo.command('snl-mod event member', { member: rig.ana.user.id, reason: 'late' });
  await rig.mo.command('snl-mod event move', { member: rig.ana.user.id, square: 1, reason: 'a gift' });
  const { message } = await rig.ana.command('snl board');
  expect(message.content).toMatch(
    /41 players[\s\S]*` 1→` 📍👥👥👥👥🥇◽[\s\S]*biggest crowd is \d+[\s\S]*\*\*5\.\*\* .* on 6\n\*\*41\.\*\* \*\*Ana\*\* on 1/,
  );
  expect((await rig.ana.click(message, 'Picture')).message.attachments).toHaveLength(1);
});

test('reminders are optional, shared, and sent once per wait', async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  await startMarathon(rig, { cooldown: '1h' });
  for (const runner of [ana, ben]) await runner.click((await runner.command('snl roll')).message, 'Remind me');
  await cy.command('snl roll');
  await rig.pass(HOUR - 1);
  expect(rig.said(/You can roll again/)).toEqual([]);
  await rig.restart(1);
  await rig.pass(HOUR);
  const [reminder] = rig.said(/You can roll again/);
  await ben.click(reminder, 'Stop reminding me');
  for (const runner of [ana, ben]) await runner.click(reminder, 'Roll');
  await rig.pass(HOUR);
  expect(rig.said(/You can roll again/).map(({ pinged }) => pinged.toSorted())).toEqual([
    [ana.user.id, ben.user.id],
    [ana.user.id],
  ]);
});

test('live standings are edited at most twice a minute, come back when deleted, and give up on a 403', async () => {
  const rig = await startRig();
  const live = () => rig.said(/live standings/);
  const rollAndWait = async (seconds) => {
    await rig.member('Runner').command('snl roll');
    await rig.pass(seconds * SECOND);
  };
  await startMarathon(rig);
  await rig.bot.catchUp();
  for (let second = 0; second < 60; second++) await rollAndWait(1);
  expect(live()).toMatchObject([{ edits: 2, content: expect.stringContaining('60 taking part') }]);
  rig.sim.world.deleteMessage(live()[0]);
  await rollAndWait(30);
  expect(live()).toHaveLength(1);
  rig.channel.locked = true;
  for (const _ of [1, 2, 3]) await rollAndWait(30);
  expect(rig.exchanges.filter(({ status }) => status === 403)).toHaveLength(1);
  rig.channel.locked = false;
  await rig.mo.command('snl-mod event standings');
  await rig.bot.catchUp();
  expect(live().at(-1).content).toContain('64 taking part');
});

test('corrections are events with who and why, the record still verifies, and the export is safe to open', async () => {
  const rig = await startRig();
  const { mo, ana, sim } = rig;
  const formula = rig.member('=1+1');
  await startMarathon(rig, { ends: '3d' });
  await expectRefusal(mo.command('snl-mod event undo', { reason: 'x' }), /nothing to undo/);
  for (const runner of [formula, ana]) await runner.command('snl roll');
  expect((await mo.command('snl-mod event undo', { reason: 'rolled by mistake' })).message.content).toMatch(
    /undid .*Ana.* now on 0: rolled by mistake/,
  );
  await expectRefusal(mo.command('snl-mod event undo', { reason: 'x' }), /nothing to undo/);
  await ana.command('snl roll');
  await expectRefusal(mo.command('snl-mod event move', { square: 100, member: ana.user.id, reason: 'x' }), /up to 99/);
  await expectRefusal(mo.command('snl-mod event move', { square: 9, reason: 'x' }), /`member` option/);
  await mo.command('snl-mod event move', { square: 90, member: formula.user.id, reason: '+bonus' });
  await mo.command('snl-mod event member', { member: ana.user.id, remove: true, reason: 'spam' });
  await rig.pass(DAY);
  await expectRefusal(ana.command('snl roll'), /no longer playing/);
  await mo.command('snl-mod event member', { member: ana.user.id, reason: 'forgiven' });
  await mo.command('snl-mod event pause');
  await expectRefusal(ana.command('snl roll'), /paused/);
  await mo.command('snl-mod event resume');
  await mo.command('snl-mod event end', { when: '10d' });
  await rig.pass(5 * DAY + MINUTE);
  await ana.command('snl roll');
  expect(await seatOf(rig, formula)).toMatchObject({ position: 90 });
  await mo.command('snl-mod event end');
  expect((await ana.command('snl verify')).message.content).toContain('The dice check out');

  const files = (await mo.command('snl-mod event export')).message.attachments.map(({ id }) =>
    parse(Buffer.from(sim.cdn.read(id).data), { bom: true, columns: true }),
  );
  expect(files[0][0]).toMatchObject({ place: '1', name: "'=1+1", square: '90' });
  expect(
    files[1].filter(({ event }) => event.startsWith('corrected')).map(({ event, by, reason }) => [event, by, reason]),
  ).toEqual(
    [
      ['undo', 'rolled by mistake'],
      ['move', "'+bonus"],
      ['readmit', 'forgiven'],
    ].map(([what, reason]) => [`corrected: ${what}`, `<@${mo.user.id}>`, reason]),
  );
});

test('a wrong zone, time or cooldown says what would do', async () => {
  const { mo } = await startRig();
  const refused = (choices, pattern) => expectRefusal(mo.command('snl-mod event marathon', choices), pattern);
  await refused({ zone: 'IST' }, /no time zone/);
  await refused({ starts: '01/02/2027' }, /such as `2027-01-11 18:00`/);
  await refused({ starts: '2020-01-01' }, /within the next year/);
  await refused({ starts: '5d', ends: '2027-01-05' }, /after the start/);
  await refused({ cooldown: '3' }, /with its unit/);
  await expectRefusal(mo.command('snl-mod event pause'), /event's channel/);
  expect((await mo.complete('snl-mod event marathon', 'zone', 'new y')).choices).toEqual(['America/New_York']);
});

test('a runner can join without rolling, once, and is out after leaving', async () => {
  const rig = await startRig();
  const { ana } = rig;
  await startMarathon(rig);
  await ana.command('snl join');
  await expectRefusal(ana.command('snl join'), /already have a seat/);
  await ana.command('snl leave');
  await expectRefusal(ana.command('snl join'), /You are out of this event/);
  expect((await rig.record()).events.slice(-2).map(({ type }) => type)).toEqual(['joined', 'left']);
});

test('an end that is set later holds to the millisecond, before any sweep', async () => {
  const rig = await startRig();
  const { ana, ben, mo, clock } = rig;
  await startMarathon(rig);
  await expectRefusal(mo.command('snl-mod event start', { when: '1h' }), /already begun/);
  await expectRefusal(mo.command('snl-mod event end', { when: 'soon' }), /will not do/);
  await mo.command('snl-mod event end', { when: '1h' });
  clock.now += HOUR - 1;
  await ana.command('snl roll');
  clock.now++;
  await expectRefusal(ben.command('snl roll'), /is over/);
  await rig.pass(0);
  expect((await rig.record()).winner).toBe(ana.user.id);
});

test('a reminder waits out a pause, and goes only to its own marathon', async () => {
  const rig = await startRig();
  const { ana, ben, mo, sim, server } = rig;
  const other = sim.addChannel({ server });
  const [otherMo, ...others] = [mo, ana, ben].map(({ user }) => sim.visit(user, other));
  await startMarathon(rig, { cooldown: '1h', rules: 'plain' });
  await otherMo.click(await createEvent(otherMo, 'marathon', { cooldown: '1h', rules: 'plain' }), 'Start');
  await others[0].command('snl roll');
  for (const runner of [ana, others[1]]) await runner.click((await runner.command('snl roll')).message, 'Remind me');
  const pinged = (where) => rig.said(/You can roll again/, where).flatMap((message) => message.pinged);
  await mo.command('snl-mod event pause');
  await rig.pass(HOUR);
  expect([pinged(), pinged(other)]).toEqual([[], [ben.user.id]]);
  await mo.command('snl-mod event resume');
  await rig.pass(HOUR);
  expect(pinged()).toEqual([ana.user.id]);
});
