import { expect, test } from 'vitest';
import { confirmTeam, setTeam, suggestTeams } from '../../../../src/app/events/race/manage-teams.js';
import { join, roll } from '../../../../src/app/play/actions.js';
import { readStandings } from '../../../../src/app/play/read.js';
import { handleChannelDeleted } from '../../../../src/app/server/presence.js';
import { CHANNEL, done } from '../../../support/app.js';
import { DEN, LOUNGE, REVIEW, startRace, startReview } from '../../../support/community.js';

const namesIn = ({ mo }) => mo.does(suggestTeams, '');
const linksOf = async (rig) => rig.app.store.read.races.listTeams((await rig.game()).id);
const ordering = (rig, order) => () => rig.mo.does(setTeam, order);
const confirming = (rig, question) => () => rig.mo.does(confirmTeam, question.draftId);
const TWELVE = [...'ABCDEFGHIJKL'].join();

test('a mistyped name makes no team and claims no channel, but asks', async () => {
  const rig = await startRace();
  const question = await rig.refuses(ordering(rig, { team: 'Bleu', channelId: DEN }), 'confirm-new-team');
  expect(question).toMatchObject({ name: 'Bleu', teams: ['Red', 'Blue'] });
  expect([(await linksOf(rig)).length, await rig.app.store.read.games.findOpenId(DEN)]).toEqual([2, undefined]);
});

test('a confirmation makes the team once, with its role and channel, and tells the race', async () => {
  const rig = await startRace();
  const confirm = confirming(rig, await rig.mo.does(setTeam, { team: 'Green', roleId: '77', channelId: DEN }));
  await done(confirm());
  await rig.refuses(confirm, 'draft-gone');
  expect((await linksOf(rig))[2]).toEqual({ seat: 2, roleId: '77', channelId: DEN });
  expect(await rig.told()).toContainEqual(['change', CHANNEL]);
});

test('a late confirmation of a new team does not change one that has taken the name', async () => {
  const rig = await startRace();
  const question = await rig.mo.does(setTeam, { team: 'Green', roleId: '77' });
  await rig.team({ team: 'Blue', rename: 'Green' });
  await rig.refuses(confirming(rig, question), 'team-name-taken');
});

test('a late confirmation of a removal does not remove another team that has taken the name', async () => {
  const rig = await startRace();
  const question = await rig.mo.does(setTeam, { team: 'Blue', remove: true });
  await rig.team({ team: 'Blue', rename: 'Navy' });
  await rig.team({ team: 'Red', rename: 'Blue' });
  await rig.refuses(confirming(rig, question), 'team-gone');
});

test('the second of two confirmations of a removal is told that the team is gone', async () => {
  const rig = await startRace();
  const question = await rig.mo.does(setTeam, { team: 'Blue', remove: true });
  await rig.team({ team: 'Blue', remove: true });
  await rig.refuses(confirming(rig, question), 'team-gone');
});

test("naming the race's channel takes a team's own away, and frees it", async () => {
  const rig = await startRace();
  await rig.team({ team: 'Red', channelId: DEN });
  await done(rig.mo.does(setTeam, { team: 'Red', channelId: CHANNEL }));
  expect([(await linksOf(rig))[0].channelId, await rig.app.store.read.games.findOpenId(DEN)]).toEqual([
    null,
    undefined,
  ]);
  expect(await rig.phase()).toBe('playing');
});

test('a confirmation after the end changes nothing', async () => {
  const rig = await startRace();
  const question = await rig.mo.does(setTeam, { team: 'Green' });
  await rig.end();
  await rig.refuses(confirming(rig, question), 'event-ended');
});

test('a renamed team keeps its members and its square', async () => {
  const rig = await startRace();
  await rig.team({ team: 'red', rename: 'Pink' });
  expect((await rig.rolls(rig.ana, 2)).you).toMatchObject({ seat: 0, holder: { name: 'Pink' } });
  expect(await namesIn(rig)).toEqual(['Pink', 'Blue']);
});

test('a name, a role or a channel that is taken is refused, before any question', async () => {
  const rig = await startRace({ den: DEN });
  await rig.team({ team: 'Red', roleId: '77' });
  await rig.refuses(ordering(rig, { team: 'Blue', rename: 'RED' }), 'team-name-taken');
  for (const team of ['Blue', 'Green']) {
    await rig.refuses(ordering(rig, { team, roleId: '77' }), 'role-taken');
    for (const channelId of [REVIEW, DEN]) await rig.refuses(ordering(rig, { team, channelId }), 'channel-taken');
  }
});

test('renaming or removing a team that there is not offers to make none', async () => {
  const rig = await startRace();
  for (const order of [{ rename: 'Green' }, { remove: true }])
    await rig.refuses(ordering(rig, { team: 'Bleu', ...order }), 'unknown-team');
});

test('an order that changes nothing is not logged', async () => {
  const rig = await startRace({ den: DEN });
  expect((await rig.team({ team: 'Red', rename: 'Red', channelId: DEN })).acted).toBe(false);
});

test('removing asks first, and then frees the members, the role and the channel', async () => {
  const rig = await startRace({ den: DEN });
  await rig.team({ team: 'Red', roleId: '77' });
  const question = await rig.refuses(ordering(rig, { team: 'Red', remove: true }), 'confirm-team-removal');
  expect(question.members).toBe(1);
  await done(confirming(rig, question)());
  await rig.refuses(() => rig.ana.does(roll), 'no-team');
  expect((await rig.ana.does(join)).you.seat).toBe(1);
  await rig.team({ team: 'Blue', roleId: '77', channelId: DEN });
});

test('a removed team is in no standings and no suggestions', async () => {
  const rig = await startRace();
  await rig.team({ team: 'Red', remove: true });
  expect(await rig.ana.does(readStandings)).toMatchObject({ total: 1, items: [{ seat: 1 }] });
  expect(await namesIn(rig)).toEqual(['Blue']);
});

test('a removed team comes back under its name where it stood, with its proof waiting again', async () => {
  const rig = await startReview();
  await rig.team({ team: 'Red', remove: true });
  expect(await rig.statusOf(rig.proof)).toBe('withdrawn');
  await rig.team({ team: 'Red' });
  expect([await rig.positions(), await rig.statusOf(rig.proof)]).toEqual([[4, 0], 'waiting']);
});

test('the last team stays', async () => {
  const rig = await startRace({ teams: 'Red' });
  await rig.refuses(ordering(rig, { team: 'Red', remove: true }), 'last-team');
});

test('a team that has finished stays', async () => {
  const rig = await startRace({ finishers: 2 });
  await rig.approve(await rig.lastProof(rig.ana, 'Red'));
  await rig.refuses(ordering(rig, { team: 'Red', remove: true }), 'target-finished');
});

test('a race holds twelve teams, and one that never moved makes room', async () => {
  const rig = await startRace({ teams: TWELVE });
  await rig.refuses(ordering(rig, { team: 'M' }), 'too-many-teams');
  await rig.team({ team: 'L', remove: true });
  await rig.team({ team: 'M' });
  expect((await namesIn(rig)).join('')).toBe('ABCDEFGHIJKM');
});

test('a team keeps its role when its channel moves, and frees the old one', async () => {
  const rig = await startRace();
  await rig.team({ team: 'Blue', roleId: '77', channelId: DEN });
  await rig.team({ team: 'Blue', channelId: LOUNGE });
  expect((await linksOf(rig))[1]).toMatchObject({ roleId: '77', channelId: LOUNGE });
  expect(await rig.app.store.read.games.findOpenId(DEN)).toBeUndefined();
});

test("a team outlives its channel, and is then told things in the race's", async () => {
  const rig = await startReview({ den: DEN });
  await handleChannelDeleted(rig.app, DEN);
  await done(rig.approve(rig.proof));
  expect(await rig.told()).toContainEqual(['decision', CHANNEL]);
});
