import { expect, test } from 'vitest';
import { pauseEvent, setEventEnd, startEvent } from '../../../src/app/events/moderate.js';
import { join } from '../../../src/app/play/actions.js';
import { DAY } from '../../../src/app/time.js';
import { CHANNEL, START } from '../../support/app.js';
import { DEN, LOUNGE, REVIEW, startMarathon, startRace, startServer } from '../../support/community.js';

const changeIn = (...channelIds) => channelIds.map((channelId) => ['change', channelId]);

test("a pause reaches a team's own channel, and the event's unless it was answered there", async () => {
  const rig = await startRace({ den: DEN });
  await rig.mo.does(pauseEvent, 'pause');
  expect(await rig.told()).toEqual(changeIn(DEN));
  await rig.mo.in(REVIEW).does(pauseEvent, 'resume');
  expect(await rig.told()).toEqual(changeIn(CHANNEL, DEN));
});

test("a team's channel hears of its own corrections, and of no other team's", async () => {
  const rig = await startRace({ den: DEN });
  await rig.move({ team: 'Blue' }, 3);
  expect(await rig.told()).toEqual(changeIn(CHANNEL));
  await rig.move({ team: 'Red' }, 3);
  expect(await rig.told()).toEqual(changeIn(DEN));
});

test('a new end that was set from elsewhere is announced', async () => {
  const rig = await startMarathon();
  await rig.mo.in(LOUNGE).does(setEventEnd, { when: '1d' });
  expect(await rig.news()).toMatchObject([
    { channelId: CHANNEL, excerpt: { entries: [{ event: { endsAt: START + DAY } }] } },
  ]);
});

test('a start from elsewhere brings the board to the channel', async () => {
  const rig = await startServer();
  await rig.create('marathon');
  await rig.mo.in(LOUNGE).does(startEvent);
  expect(await rig.told()).toEqual([['board', CHANNEL]]);
});

test("a team's own channel gets the result", async () => {
  const rig = await startRace({ den: DEN });
  await rig.end();
  expect(await rig.told()).toEqual([
    ['result', CHANNEL],
    ['result', DEN],
  ]);
});

test('each finisher is announced with their place, the last one before the result', async () => {
  const rig = await startMarathon({ finishers: 2 });
  await rig.finishes(rig.ana);
  await rig.finishes(rig.ben);
  expect(await rig.news()).toMatchObject([
    { kind: 'finisher', place: 1, player: { seat: 0 } },
    { kind: 'finisher', place: 2, player: { seat: 1 }, closesAt: undefined },
    { kind: 'result' },
  ]);
});

test('a lone winner is announced by the result alone', async () => {
  const rig = await startMarathon();
  await rig.finishes(rig.ana);
  expect(await rig.told()).toEqual([['result', CHANNEL]]);
});

test('a finish that is undone before it was announced is never announced', async () => {
  const rig = await startMarathon({ finishers: 2 });
  await rig.finishes(rig.ana);
  await rig.undo();
  expect(await rig.told()).toEqual([['change', CHANNEL]]);
});

test('a finisher comes with the last call only once nobody else is playing', async () => {
  const rig = await startMarathon({ finishers: 3 });
  await rig.ben.does(join);
  await rig.finishes(rig.ana);
  expect(await rig.news()).toMatchObject([{ closesAt: undefined }]);
  await rig.finishes(rig.ben);
  expect(await rig.news()).toMatchObject([{ closesAt: START + DAY }]);
});

test('an event with a set end has no last call, since no latecomer would put that off', async () => {
  const rig = await startMarathon({ finishers: 3, ends: '7d' });
  await rig.finishes(rig.ana);
  expect(await rig.news()).toMatchObject([{ kind: 'finisher', closesAt: undefined }]);
});
