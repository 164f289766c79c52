import { expect, test } from 'vitest';
import { pauseEvent, setEventEnd, startEvent } from '../../../src/app/events/moderate.js';
import { roll, start } from '../../../src/app/play/actions.js';
import { DAY, HOUR } from '../../../src/app/time.js';
import { CHANNEL, done, START } from '../../support/app.js';
import { startMarathon, startServer } from '../../support/community.js';

async function inLobby(choice) {
  const rig = await startServer();
  await rig.create('marathon', choice);
  return rig;
}

const endOf = async (rig) => (await rig.game()).options.event.endsAt;

test('an event starts by itself at its time, once, and nobody rolls before', async () => {
  const rig = await inLobby({ starts: '2h' });
  expect(await rig.ana.does(roll)).toEqual({ refused: 'not-yet', until: START + 2 * HOUR });
  await rig.pass(2 * HOUR);
  await rig.restart();
  expect([await rig.phase(), await rig.told()]).toEqual(['playing', [['board', CHANNEL]]]);
});

test('an event that is to start "jetzt" starts at once', async () => {
  const rig = await inLobby();
  await done(rig.mo.does(startEvent, { when: 'jetzt' }));
  expect(await rig.phase()).toBe('playing');
});

test('before a start by hand nobody rolls, and nothing is paused', async () => {
  const rig = await inLobby();
  await rig.refuses(() => rig.ana.does(roll), 'event-not-started');
  await rig.refuses(() => rig.mo.does(pauseEvent, 'pause'), 'event-not-started');
});

test('after an early start, an end in two hours is two hours away', async () => {
  const rig = await inLobby({ starts: '3d' });
  await rig.mo.does(start);
  await done(rig.mo.does(setEventEnd, { when: '2h' }));
  await rig.pass(2 * HOUR - 1);
  expect(await rig.phase()).toBe('playing');
  await rig.pass(1);
  expect(await rig.phase()).toBe('over');
});

test('a length closes no lobby, and counts from a start by hand', async () => {
  const rig = await inLobby({ ends: '7d' });
  await rig.pass(8 * DAY);
  await done(rig.mo.does(startEvent));
  expect(await endOf(rig)).toBe(START + 15 * DAY);
});

test('a length counts from an early start', async () => {
  const rig = await inLobby({ starts: '3d', ends: '7d' });
  await rig.mo.does(start);
  expect(await endOf(rig)).toBe(START + 7 * DAY);
});

test('a length follows a start that is put off', async () => {
  const rig = await inLobby({ starts: '1d', ends: '2d' });
  await done(rig.mo.does(startEvent, { when: '5d' }));
  await rig.pass(4 * DAY);
  expect([await rig.phase(), await endOf(rig)]).toEqual(['lobby', START + 7 * DAY]);
});

test('a length given in the lobby takes the place of a date', async () => {
  const rig = await inLobby({ ends: '2027-01-05 12:00' });
  await done(rig.mo.does(setEventEnd, { when: '2h' }));
  await rig.pass(2 * DAY);
  await done(rig.mo.does(start));
  expect(await endOf(rig)).toBe(START + 2 * DAY + 2 * HOUR);
});

test('a start cannot be put off beyond the date of the end', async () => {
  const rig = await inLobby({ ends: '2027-01-06 12:00' });
  await rig.refuses(() => rig.mo.does(startEvent, { when: '3d' }), 'ends-too-soon');
});

test('a start that an outage delayed keeps the end that was announced', async () => {
  const rig = await inLobby({ starts: '1h', ends: '2d' });
  await rig.restart(DAY);
  expect([await rig.phase(), await endOf(rig)]).toEqual(['playing', START + HOUR + 2 * DAY]);
});

test('at its set time the furthest ahead wins, and an outage does not move that time', async () => {
  const rig = await startMarathon({ ends: '2027-01-06 09:00', zone: 'Asia/Tokyo' });
  await rig.rolls(rig.ana, 2);
  await rig.rolls(rig.ben, 5);
  await rig.restart(DAY);
  await rig.pass(12 * HOUR);
  expect([(await rig.record()).winner, await rig.told()]).toEqual([rig.ben.userId, [['result', CHANNEL]]]);
});

test('an end holds to the millisecond, before any sweep', async () => {
  const rig = await startMarathon({ ends: '1h' });
  rig.clock.now += HOUR - 1;
  await rig.rolls(rig.ana, 1);
  rig.clock.now++;
  await rig.refuses(() => rig.ben.does(roll), 'event-ended');
});

test('an end can be put off, which is recorded with who and why', async () => {
  const rig = await startMarathon({ ends: '3d' });
  await rig.mo.does(setEventEnd, { when: '10d', reason: 'Holidays' });
  await rig.pass(5 * DAY);
  expect((await rig.log()).at(-1)).toMatchObject({
    actorId: rig.mo.userId,
    event: { what: 'rescheduled', endsAt: START + 10 * DAY, reason: 'Holidays' },
  });
});

test('an event under way takes no new start, and no end that is not a time ahead', async () => {
  const rig = await startMarathon();
  await rig.refuses(() => rig.mo.does(startEvent, { when: '1h' }), 'event-started');
  for (const when of ['soon', '2027-01-01']) await rig.refuses(() => rig.mo.does(setEventEnd, { when }), 'bad-time');
});

test('a pause stops rolls until the event is resumed, and is recorded once with who and why', async () => {
  const rig = await startMarathon();
  const pause = () => rig.mo.does(pauseEvent, 'pause', { reason: 'Lunch' });
  await pause();
  await rig.refuses(pause, 'paused');
  await rig.refuses(() => rig.ana.does(roll), 'paused');
  expect((await rig.log()).at(-1)).toMatchObject({ actorName: 'Mo', event: { type: 'paused', reason: 'Lunch' } });
  await rig.mo.does(pauseEvent, 'resume');
  await rig.rolls(rig.ana, 1);
});
