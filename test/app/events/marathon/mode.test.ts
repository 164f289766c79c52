import { expect, test } from 'vitest';
import { join, kick, leave, roll } from '../../../../src/app/play/actions.js';
import { readGame, readStandings } from '../../../../src/app/play/read.js';
import { HOUR } from '../../../../src/app/time.js';
import { verify } from '../../../../src/library/index.js';
import { CHANNEL, done, START } from '../../../support/app.js';
import { causeOf, LOUNGE, startMarathon } from '../../../support/community.js';

test('a large field plays at once to its finishers, across a restart', async () => {
  const rig = await startMarathon({ finishers: 3, rules: 'quick' });
  const runners = Array.from({ length: 21 }, (_, index) => rig.member(`Runner ${index}`));
  for (let round = 0; (await rig.phase()) !== 'over'; round++) {
    await Promise.all(runners.map((runner) => runner.does(roll)));
    await (round === 0 ? rig.restart(HOUR) : rig.pass(HOUR));
  }
  const record = await rig.record();
  const finishers = record.events.filter(({ type }) => type === 'finished').map(({ seat }) => record.players[seat]);
  expect([finishers.length, record.winner, verify(record).dice]).toEqual([3, finishers[0], 'checked']);
  expect(await rig.ana.does(readStandings, 2)).toMatchObject({ pages: 2, first: 21, total: 21 });
});

test.each([
  ['Europe/Berlin', '2027-03-27T22:59:00Z', ['2027-03-27T23:00:00Z', '2027-03-28T22:00:00Z', '2027-03-29T22:00:00Z']],
  ['new york', '2027-11-06T12:00:00Z', ['2027-11-07T04:00:00Z', '2027-11-08T05:00:00Z']],
  ['America/Santiago', '2027-09-04T12:00:00Z', ['2027-09-05T04:00:00Z', '2027-09-06T03:00:00Z']],
])('a day in %s begins at its own midnight, across daylight saving', async (zone, start, midnights) => {
  const rig = await startMarathon({ zone, cooldown: undefined }, { start: Date.parse(start) });
  for (const midnight of midnights.map(Date.parse)) {
    expect((await rig.rolls(rig.ana, 1)).readyAt).toBe(midnight);
    rig.clock.now = midnight - 1;
    expect(await rig.ana.does(roll)).toEqual({ refused: 'not-yet', until: midnight });
    rig.clock.now++;
  }
});

test('the time of the next roll is given only while it lies ahead', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 1);
  expect((await rig.ana.does(readGame)).readyAt).toBe(START + HOUR);
  await rig.pass(HOUR);
  expect((await rig.ana.does(readGame)).readyAt).toBeUndefined();
});

test('a runner can join without rolling, once', async () => {
  const rig = await startMarathon();
  await done(rig.ana.does(join));
  await rig.refuses(() => rig.ana.does(join), 'already-seated');
});

test('leaving asks first, and is for good', async () => {
  const rig = await startMarathon();
  const { ana } = rig;
  await ana.does(join);
  const { game } = await rig.refuses(() => ana.does(leave), 'confirm-leave');
  await done(ana.does(leave, game.id, true));
  await rig.refuses(() => ana.does(leave, game.id, true), 'out');
  for (const useCase of [join, roll]) await rig.refuses(() => ana.does(useCase), 'removed');
});

test("an old confirmation does not leave the channel's next marathon", async () => {
  const rig = await startMarathon();
  await rig.ana.does(join);
  const { game } = await rig.ana.does(leave);
  await rig.end();
  await rig.launch('marathon');
  await rig.ana.does(join);
  await rig.refuses(() => rig.ana.does(leave, game.id, true), 'stale');
});

test('someone who never joined is not asked whether to leave', async () => {
  const rig = await startMarathon();
  await rig.refuses(() => rig.ana.does(leave), 'not-playing');
});

test('a finisher is told that they have finished, and cannot be removed', async () => {
  const rig = await startMarathon({ finishers: 2 });
  await rig.finishes(rig.ana);
  for (const useCase of [roll, leave]) await rig.refuses(() => rig.ana.does(useCase), 'finished');
  await rig.refuses(() => rig.place(rig.ana, { remove: true }), 'target-finished');
});

test('a member who is removed stays out until a moderator brings them back, even if they had not joined', async () => {
  const rig = await startMarathon();
  const { ana } = rig;
  await done(rig.place(ana, { remove: true }));
  await rig.refuses(() => rig.place(ana, { remove: true }), 'target-not-seated');
  await rig.refuses(() => ana.does(roll), 'removed');
  await done(rig.place(ana));
  await rig.refuses(() => rig.place(ana), 'still-playing');
  await rig.rolls(ana, 1);
});

test('a kick, which takes no reason, is not for events', async () => {
  const rig = await startMarathon();
  await rig.ana.does(join);
  await rig.refuses(() => rig.mo.does(kick, rig.ana.userId), 'use-event-member');
});

test('a roll in another channel is shown the way', async () => {
  const { ana, game } = await startMarathon();
  expect(await ana.in(LOUNGE).does(roll)).toEqual({ refused: 'event-elsewhere', channelIds: [CHANNEL] });
  expect(await causeOf(ana.in(LOUNGE).does(roll, { gameId: (await game()).id }))).toBe('played-elsewhere');
});

test('a double click does not spend the roll that a 6 gives', async () => {
  const rig = await startMarathon({ rules: 'classic' });
  const presser = rig.ana.with({ message: { id: '1', isPrivate: false } });
  await rig.rolls(presser, 6);
  await rig.refuses(() => presser.does(roll), 'just-rolled');
  await rig.rolls(rig.ben.with({ message: presser.message }), 1);
});

test('a runner who has changed their name gets the new one at their next roll', async () => {
  const rig = await startMarathon();
  await done(rig.ana.does(join));
  await done(rig.ana.with({ name: 'Anna' }).does(roll));
  expect((await rig.game()).players[0].holder.name).toBe('Anna');
});
