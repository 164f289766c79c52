import { expect, test } from 'vitest';
import { askToEnd } from '../../../src/app/events/moderate.js';
import { stop } from '../../../src/app/play/actions.js';
import { handleChannelDeleted } from '../../../src/app/server/presence.js';
import { DAY, HOUR } from '../../../src/app/time.js';
import { verify } from '../../../src/library/index.js';
import { CHANNEL, done } from '../../support/app.js';
import { LOUNGE, startMarathon, startReview } from '../../support/community.js';

test('ending asks first, with who would win and how much proof would go unreviewed', async () => {
  const rig = await startReview();
  const question = await rig.refuses(() => rig.mo.does(askToEnd, {}), 'confirm-end');
  expect(question).toMatchObject({ winner: { seat: 0 }, unreviewed: 1 });
  expect(await rig.news()).toEqual([]);
});

test('the question gives the secret away to nobody', async () => {
  const rig = await startMarathon();
  expect(JSON.stringify(await rig.mo.does(askToEnd, {}))).not.toContain((await rig.game()).secret);
});

test('a confirmation outlives a restart, and records who ended it and why', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 3);
  const question = await rig.mo.in(LOUNGE).does(askToEnd, { reason: 'Bedtime' });
  await rig.restart();
  await done(rig.agree(question, rig.mo.in(LOUNGE)));
  expect((await rig.log()).at(-1)).toMatchObject({
    actorId: rig.mo.userId,
    actorName: 'Mo',
    event: { type: 'ended', how: 'time', winner: 0, reason: 'Bedtime' },
  });
});

test('if the lead changes before the confirmation, it asks again and keeps the reason', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 3);
  const question = await rig.mo.does(askToEnd, { reason: 'Bedtime' });
  await rig.rolls(rig.ben, 5);
  await done(rig.agree(await rig.refuses(() => rig.agree(question), 'confirm-end')));
  expect((await rig.log()).at(-1).event).toMatchObject({ winner: 1, reason: 'Bedtime' });
});

test("an old confirmation does not end the channel's next event", async () => {
  const rig = await startMarathon();
  const question = await rig.mo.does(askToEnd, {});
  await done(rig.agree(question));
  await rig.launch('marathon');
  await rig.refuses(() => rig.agree(question), 'event-ended');
});

test('two confirmations at once make one result', async () => {
  const rig = await startMarathon();
  const question = await rig.mo.does(askToEnd, {});
  const answers = await Promise.all([rig.agree(question), rig.agree(question)]);
  expect(answers.flatMap(({ refused }) => refused ?? [])).toEqual(['event-ended']);
  expect(await rig.told()).toEqual([['result', CHANNEL]]);
});

test('someone who no longer moderates cannot confirm', async () => {
  const rig = await startMarathon();
  const question = await rig.mo.does(askToEnd, {});
  await rig.refuses(() => rig.agree(question, rig.mo.with({ managesServer: false })), 'not-moderator');
});

test('stopping an event asks too, and gives the leader no win', async () => {
  const rig = await startMarathon();
  await rig.rolls(rig.ana, 3);
  await rig.refuses(() => rig.ana.does(stop), 'not-moderator');
  const { game } = await rig.agree(await rig.refuses(() => rig.mo.does(stop), 'confirm-end'));
  expect(game.state).toMatchObject({ ending: 'stopped', winner: null });
});

test.each([
  ['a moderator ends it', {}, (rig) => rig.end()],
  ['a moderator stops it', {}, async (rig) => rig.agree(await rig.mo.does(stop))],
  ['its time is up', { ends: '2h' }, (rig) => rig.pass(2 * HOUR)],
  ['nobody else turns up for a day', {}, (rig) => rig.pass(DAY)],
  ['its channel is deleted', {}, (rig) => handleChannelDeleted(rig.app, CHANNEL)],
  ['a third finishes', {}, (rig) => rig.finishes(rig.cy)],
  ['a third idles for a month', {}, (rig) => rig.rolls(rig.cy, 1).then(() => rig.pass(30 * DAY))],
])('of three finishers wanted, the first wins when %s', async (_, choice, bringAbout) => {
  const rig = await startMarathon({ finishers: 3, ...choice });
  await rig.rolls(rig.ana, 1);
  await rig.finishes(rig.ben);
  await rig.pass(HOUR);
  await rig.finishes(rig.ana);
  await bringAbout(rig);
  const record = await rig.record();
  expect([await rig.phase(), record.winner, verify(record).ok]).toEqual(['over', rig.ben.userId, true]);
});

test('a latecomer keeps an event open in which everyone else has finished', async () => {
  const rig = await startMarathon({ finishers: 3 });
  await rig.finishes(rig.ana);
  await rig.pass(DAY - 1);
  await rig.rolls(rig.ben, 1);
  await rig.pass(2 * DAY);
  expect(await rig.phase()).toBe('playing');
});
