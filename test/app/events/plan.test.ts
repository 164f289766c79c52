import { expect, test } from 'vitest';
import { createEvent, readPlanDetails, reviseDetails, revisePlan } from '../../../src/app/events/plan.js';
import { DAY, HOUR } from '../../../src/app/time.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { CHANNEL, done, SERVER, START } from '../../support/app.js';
import { causeOf, DEN, ELSEWHERE, REVIEW, startMarathon, startRace, startServer } from '../../support/community.js';

test('a wrong zone, time, cooldown or list of teams is refused for what it is', async () => {
  const { plan } = await startServer();
  for (const [kind, choice, cause] of [
    ['marathon', { zone: 'IST' }, 'unclear-zone'],
    ['marathon', { zone: 'Narnia' }, 'bad-zone'],
    ['marathon', { starts: '01/02/2027' }, 'unclear-time'],
    ['marathon', { starts: '2020-01-01' }, 'bad-time'],
    ['marathon', { starts: '5d', ends: '2027-01-05' }, 'ends-too-soon'],
    ['marathon', { cooldown: '3' }, 'bad-duration'],
    ['race', { teams: ' , ' }, 'too-many-teams'],
    ['race', { teams: [...'ABCDEFGHIJKLM'].join() }, 'too-many-teams'],
  ])
    expect(await causeOf(plan(kind, choice))).toBe(cause);
});

test('the example that comes with a refused time is itself accepted', async () => {
  const { plan } = await startServer();
  const { example } = await plan('marathon', { starts: '30d', ends: 'friday' });
  await done(plan('marathon', { starts: '30d', ends: example }));
});

test('an event needs a channel in which the bot can post', async () => {
  const { plan, mo } = await startServer();
  expect(await causeOf(plan('marathon', {}, mo.with({ canPost: false })))).toBe('cannot-post');
});

test('a preview notes that its channel is not one of those allowed', async () => {
  const { plan, mo, app } = await startServer();
  await app.store.write(SERVER, ({ servers }) => servers.saveSettings(SERVER, { channels: [ELSEWHERE] }));
  const outside = async (by) => (await plan('marathon', {}, by)).outsideAllowedChannels;
  const inThread = mo.with({ parentId: ELSEWHERE });
  expect([await outside(mo), await outside(mo.in(ELSEWHERE)), await outside(inThread)]).toEqual([true, false, false]);
});

test('a race is not reviewed in its own channel', async () => {
  const { plan } = await startServer();
  expect(await causeOf(plan('race', { reviewChannelId: CHANNEL }))).toBe('review-is-public');
});

test("a race is not reviewed where another event's players are", async () => {
  const { plan, mo } = await startRace({ den: DEN });
  for (const reviewChannelId of [CHANNEL, DEN])
    expect(await causeOf(plan('race', { reviewChannelId }, mo.in(ELSEWHERE)))).toBe('review-is-public');
});

test("no event is played in a race's channels", async () => {
  const { plan, mo } = await startRace({ den: DEN });
  const causeIn = (channelId) => causeOf(plan('marathon', {}, mo.in(channelId)));
  expect([await causeIn(REVIEW), await causeIn(DEN)]).toEqual(['channel-reviews', 'game-open']);
});

test('Create looks at the review channel again', async () => {
  const { plan, create, mo } = await startServer();
  const { draftId } = await plan('race');
  await create('marathon', {}, mo.in(REVIEW));
  expect(await causeOf(mo.does(createEvent, draftId))).toBe('review-is-public');
});

test('a preview makes one event, even after that has ended', async () => {
  const { plan, end, mo } = await startServer();
  const { draftId } = await plan('marathon');
  await done(mo.does(createEvent, draftId));
  await end();
  expect(await causeOf(mo.does(createEvent, draftId))).toBe('draft-gone');
});

test.each([
  [{ starts: '1h' }, 'start-passed'],
  [{ ends: '2027-01-04 13:00' }, 'ends-too-soon'],
])('a preview with %o is refused once that has passed', async (choice, cause) => {
  const { plan, mo, clock } = await startServer();
  const { draftId } = await plan('marathon', choice);
  clock.now += HOUR;
  expect(await causeOf(mo.does(createEvent, draftId))).toBe(cause);
});

test('a race keeps its other choices through a change, and an emptied field its default', async () => {
  const { plan, mo, game } = await startServer();
  const first = await plan('race', { board: 'classic', hidden: true, ends: '1d' });
  const second = await mo.does(revisePlan, first.draftId, { board: 'Quest' });
  const third = await mo.does(reviseDetails, second.draftId, { teams: 'Oak, Ash, Elm', ends: '' });
  await mo.does(createEvent, third.draftId);
  const { players, options, setup } = await game();
  expect(players.map(({ holder }) => holder.name)).toEqual(['Oak', 'Ash', 'Elm']);
  expect([setup.board.name, setup.rules]).toEqual(['Quest', { ...PRESETS.plain, overshoot: 'win' }]);
  expect(options.event).toEqual({
    calls: ['start', 'decision', 'proof', 'waiting', 'end'],
    title: 'Team race',
    zone: 'UTC',
    reviewChannelId: REVIEW,
    hidden: true,
    signUp: true,
  });
});

test("the server's own boards are offered first", async () => {
  const { plan } = await startServer();
  expect((await plan('race', { board: 'classic' })).boards[0]).toBe('Quest');
});

test('a refused form keeps what was typed, and Create still makes what the preview shows', async () => {
  const { plan, mo, game } = await startServer();
  const { draftId } = await plan('marathon', { title: 'Spring', ends: '3d' });
  const typed = { title: 'Summer', ends: 'next week' };
  expect(await causeOf(mo.does(reviseDetails, draftId, typed))).toBe('bad-time');
  expect((await mo.does(readPlanDetails, draftId)).details).toMatchObject(typed);
  await mo.does(createEvent, draftId);
  expect((await game()).options.event).toMatchObject({ title: 'Spring', runsFor: 3 * DAY });
});

test('times are read in the zone that is given, by its city', async () => {
  const { plan } = await startServer();
  const { options } = await plan('marathon', { starts: '2027-01-05 13:00', ends: '7d', zone: 'berlin' });
  expect(options).toMatchObject({ zone: 'Europe/Berlin', startsAt: START + DAY, endsAt: START + 8 * DAY });
});

test.each([
  ['赤、青，緑', ['赤', '青', '緑']],
  ['<:dragon:123456789012345678> Dragons, <a:owl:123456789012345679> Owls', [':dragon: Dragons', ':owl: Owls']],
  [`${'The Very Long Name of Our Clan Team'} 1, ${'The Very Long Name of Our Clan Team'} 2`, 'team-name-long'],
  ['<@&123456789012345678>, Blue', 'team-name-mention'],
  ['Red, red', 'team-named-twice'],
])('the teams %j', async (teams, expected) => {
  const plan = await (await startServer()).plan('race', { teams });
  expect(plan.refused ?? plan.teams).toEqual(expected);
});

test('a daily marathon in a fixed offset turns its day at that midnight', async () => {
  const rig = await startMarathon({ cooldown: undefined, zone: 'UTC+5:30' });
  expect((await rig.rolls(rig.ana, 2)).readyAt).toBe(Date.parse('2027-01-04T18:30Z'));
});
