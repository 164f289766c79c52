import { expect, test } from 'vitest';
import { grantRewards } from '../../../src/app/events/grants.js';
import { placeMembers } from '../../../src/app/events/race/manage-teams.js';
import { previewSheet } from '../../../src/app/events/race/sheet.js';
import { readTask } from '../../../src/app/events/race/tasks.js';
import { join, roll } from '../../../src/app/play/actions.js';
import { callOffSwap, playItem } from '../../../src/app/play/items.js';
import { parseReward } from '../../../src/boards/rewards.js';
import { verifyRecord } from '../../../src/records/verify.js';
import { renderAnnouncement } from '../../../src/views/announcements.js';
import { renderGame } from '../../../src/views/play/game.js';
import { renderRefusal } from '../../../src/views/refusals.js';
import { attachment, CHANNEL, done } from '../../support/app.js';
import { causeOf, DEN, QUEST, startMarathon, startRace, startServer } from '../../support/community.js';

const rewarding = (rewards, squares = []) => ({
  design: {
    board: { ...QUEST.board, squares },
    tasks: Object.fromEntries(
      Object.entries(QUEST.tasks).map(([square, task]) => [
        square,
        { ...task, ...(rewards[square] && { reward: parseReward(rewards[square]) }) },
      ]),
    ),
  },
});

function withItems(rig) {
  const gives = (target, item) => rig.mo.does(grantRewards, { ...target, item, reason: 'A prize' });
  return Object.assign(rig, {
    gives,
    async plays(member, seat, kind, target) {
      const { id: gameId, players } = await rig.game();
      const { squares = 0 } = players[seat].items?.find((item) => item.kind === kind) ?? {};
      return member.does(playItem, { gameId, seat, kind, squares, target });
    },
    completes: async (member) => done(rig.approve(await rig.submits(member))),
    hands: async () => (await rig.game()).players.map(({ items = [] }) => items.map(({ kind }) => kind).join()),
    async expectVerified() {
      await rig.end();
      expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
    },
  });
}

const [RED, BLUE] = [{ team: 'Red' }, { team: 'Blue' }];

test.each([
  ['shield', ['shield', 'shield']],
  ['shield first', ['shield', '']],
])('the reward "%s" gives the two teams %j', async (reward, hands) => {
  const rig = withItems(await startRace({}, rewarding({ 2: reward })));
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 2);
  for (const member of [rig.ana, rig.ben]) await rig.completes(member);
  expect(await rig.hands()).toEqual(hands);
  const [decision] = (await rig.news()).filter(({ kind }) => kind === 'decision');
  expect(renderAnnouncement(decision).text).toContain('That earns 🛡️ a shield.');
  await rig.expectVerified();
});

test('a reward is given once though a snake leads back to it, and an undo frees it for the next team', async () => {
  const rig = withItems(
    await startRace({}, rewarding({ 2: 'skip', 3: 'push first' }, [{ kind: 'snake', at: 4, to: 2 }])),
  );
  for (const face of [2, 2, 1]) {
    await rig.rolls(rig.ana, face);
    await rig.completes(rig.ana);
  }
  expect((await rig.game()).players[0]).toMatchObject({ skips: -1, items: [{ kind: 'push' }] });
  await done(rig.undo());
  await rig.rolls(rig.ben, 3);
  await rig.completes(rig.ben);
  expect(await rig.hands()).toEqual(['', 'push']);
});

test('a push waits for the task of its target, both teams are told twice, and undo takes it back', async () => {
  const rig = withItems(await startRace({ den: DEN }));
  await done(rig.gives(BLUE, 'push'));
  await rig.rolls(rig.ana, 5);
  const proof = await rig.submits(rig.ana);
  await rig.announcements();
  const tell = async () =>
    (await rig.news())
      .filter(({ kind }) => kind === 'change')
      .map((one) => [one.channelId, one.userIds, renderAnnouncement(one).text]);

  await done(rig.plays(rig.ben, 1, 'push'));
  expect(await tell()).toEqual([[DEN, [rig.ana.userId], expect.stringContaining('played a push against')]]);
  expect([await rig.positions(), await rig.statusOf(proof)]).toEqual([[5, 0], 'waiting']);

  await done(rig.approve(proof));
  expect((await tell()).sort()).toEqual([
    [CHANNEL, [rig.ben.userId], expect.stringMatching(/5.*2!/)],
    [DEN, [rig.ana.userId], expect.stringMatching(/5.*2!/)],
  ]);
  expect((await rig.game()).players[0]).toMatchObject({ position: 2, task: 'none' });

  await done(rig.undo());
  expect([await rig.positions(), await rig.hands(), await rig.statusOf(proof)]).toEqual([
    [5, 0],
    ['', 'push'],
    'approved',
  ]);
  expect(await causeOf(rig.undo())).toBe('nothing-to-undo');
  const { audit } = await rig.exported();
  expect(audit.find(({ event }) => event === 'displaced')).toMatchObject({
    'player or team': 'Red',
    rival: 'Blue',
    item: 'push 3',
    from: '5',
    to: '2',
  });
  await rig.expectVerified();
});

test('a push cannot be undone once its target has rolled', async () => {
  const rig = withItems(await startRace());
  await done(rig.gives(BLUE, 'push'));
  await rig.rolls(rig.ana, 5);
  await rig.completes(rig.ana);
  await done(rig.plays(rig.ben, 1, 'push'));
  await rig.rolls(rig.ana, 1);
  await rig.refuses(() => rig.undo(BLUE), 'nothing-to-undo');
});

test('a swap holds its player until the rival is done, and can be called off', async () => {
  const rig = withItems(await startRace());
  await done(rig.gives(BLUE, 'swap'));
  await rig.rolls(rig.ana, 5);
  const { game } = await done(rig.plays(rig.ben, 1, 'swap'));
  await rig.refuses(() => rig.ben.does(roll), 'swap-waiting');
  await rig.refuses(() => rig.ana.does(callOffSwap, game.id), 'stale');
  await done(rig.ben.does(callOffSwap, game.id));
  await done(rig.plays(rig.ben, 1, 'swap'));
  await rig.restart();
  await rig.completes(rig.ana);
  expect([await rig.positions(), await rig.hands()]).toEqual([
    [0, 5],
    ['', ''],
  ]);
  await done(rig.undo());
  expect([await rig.positions(), await rig.hands()]).toEqual([
    [5, 0],
    ['', 'swap'],
  ]);
  await rig.expectVerified();
});

test('a waiting push that would move nobody comes back', async () => {
  const rig = withItems(await startRace());
  await rig.rolls(rig.ana, 2);
  for (const face of [1, 1]) {
    await done(rig.gives(BLUE, 'push'));
    await done(rig.plays(rig.ben, 1, 'push'));
    await rig.rolls(rig.ben, face);
    await rig.completes(rig.ben);
  }
  await rig.completes(rig.ana);
  expect([await rig.positions(), await rig.hands()]).toEqual([
    [0, 2],
    ['', 'push'],
  ]);
  await rig.expectVerified();
});

test('a waiting swap comes back if a moderator puts its player on a task', async () => {
  const rig = withItems(await startRace());
  await rig.rolls(rig.ana, 5);
  await done(rig.gives(BLUE, 'swap'));
  await done(rig.plays(rig.ben, 1, 'swap'));
  await rig.move(BLUE, 2);
  expect([(await rig.game()).state.plays, await rig.hands()]).toEqual([[], ['', 'swap']]);
  await rig.expectVerified();
});

test('a swap that would lead backwards asks first, even with one rival', async () => {
  const rig = withItems(await startRace());
  await rig.rolls(rig.ana, 5);
  await rig.completes(rig.ana);
  await done(rig.gives(RED, 'swap'));
  await rig.refuses(() => rig.plays(rig.ana, 0, 'swap'), 'pick-target');
  expect(
    renderRefusal(await rig.ana.does(readTask))
      .rows.flat()
      .map(({ label }) => label),
  ).toEqual(['Swap', 'Roll']);
});

test("a corrected sheet's preview names the square that it frees, and the push that then lands", async () => {
  const rig = withItems(await startRace());
  await rig.rolls(rig.ana, 5);
  await done(rig.gives(BLUE, 'push'));
  await done(rig.plays(rig.ben, 1, 'push'));
  const { effects } = await done(
    rig.mo.does(previewSheet, { file: attachment('Quest.txt', 'size 10\ntask 1 Deed 1') }),
  );
  expect(effects).toMatchObject({
    notices: expect.arrayContaining([expect.objectContaining({ kind: 'freed', square: 5 })]),
    displaced: [{ seat: 0, position: 2 }],
  });
});

test("a lobby's rules mention rewards, even if tasks are hidden", async () => {
  const rig = await startServer(rewarding({ 2: 'shield' }));
  expect(renderGame(await rig.create('race', { hidden: true })).text).toContain('Some tasks give a reward.');
});

test('an item whose target finishes first comes back', async () => {
  const rig = withItems(await startRace({ finishers: 2 }));
  await done(rig.gives(BLUE, 'push'));
  const proof = await rig.lastProof(rig.ana, 'Red');
  await done(rig.plays(rig.ben, 1, 'push'));
  await done(rig.approve(proof));
  expect([await rig.positions(), await rig.hands()]).toEqual([
    [10, 0],
    ['', 'push'],
  ]);
});

test('a team with a boost is not rolled for, and its boost passes tasks but no stop', async () => {
  const rig = withItems(await startRace({ autoRoll: true }, rewarding({ 1: 'boost 5' }, [{ kind: 'stop', at: 4 }])));
  await rig.rolls(rig.ana, 1);
  await rig.completes(rig.ana);
  await done(rig.plays(rig.ana, 0, 'boost'));
  expect((await rig.game()).players[0]).toMatchObject({ position: 4, task: 'open' });
  await done(rig.undo());
  expect([await rig.positions(), await rig.hands()]).toEqual([
    [1, 0],
    ['boost', ''],
  ]);
  await rig.expectVerified();
});

test('on trust, a rejection takes back the rewards of what it voids, and revives no item that was used', async () => {
  const rig = withItems(await startRace({ trust: true }, rewarding({ 1: 'shield', 2: 'reroll' })));
  await done(rig.gives(RED, 'push'));
  await rig.rolls(rig.ben, 4);
  await rig.submits(rig.ben);
  await rig.rolls(rig.ana, 1);
  const first = await rig.submits(rig.ana);
  await done(rig.plays(rig.ana, 0, 'push'));
  await rig.rolls(rig.ana, 1);
  await rig.submits(rig.ana);
  await done(rig.reject(first));
  expect([(await rig.game()).players[0].rerolls, await rig.hands()]).toEqual([0, ['', '']]);
  await rig.submits(rig.ana);
  expect(await rig.hands()).toEqual(['shield', '']);
  await rig.expectVerified();
});

test('on trust, a rejection also takes a reward that waits as a swap, and can be taken back', async () => {
  const rig = withItems(await startRace({ reviewChannelId: undefined }, rewarding({ 2: 'swap' })));
  await rig.rolls(rig.ben, 5);
  await rig.rolls(rig.ana, 2);
  const proof = await rig.submits(rig.ana);
  await done(rig.plays(rig.ana, 0, 'swap'));
  await done(rig.reject(proof));
  expect([await rig.hands(), (await rig.game()).state.plays]).toEqual([['', ''], []]);
  await done(rig.undo(RED));
  expect([await rig.hands(), await rig.statusOf(proof)]).toEqual([['swap', ''], 'approved']);
  await rig.expectVerified();
});

test('a reward that is gone is no longer promised', async () => {
  const rig = withItems(await startRace({}, rewarding({ 1: 'shield first' })));
  for (const member of [rig.ana, rig.ben]) await rig.rolls(member, 1);
  const promised = async () => (await rig.ben.does(readTask)).task.reward?.kind;
  expect(await promised()).toBe('shield');
  await rig.completes(rig.ana);
  expect(await promised()).toBeUndefined();
});

test('a team that a push has just moved is not rolled for, so the push can be undone', async () => {
  const rig = withItems(await startRace({ autoRoll: true }));
  await done(rig.gives(BLUE, 'push'));
  await rig.rolls(rig.ana, 5);
  await done(rig.plays(rig.ben, 1, 'push'));
  await rig.completes(rig.ana);
  expect(await rig.positions()).toEqual([2, 0]);
  await done(rig.undo(BLUE));
  expect(await rig.positions()).toEqual([5, 0]);
});

test("only a captain plays a team's items", async () => {
  const rig = withItems(await startRace());
  await done(rig.mo.does(placeMembers, (await rig.game()).id, 0, [rig.cy], { asCaptains: true }));
  await done(rig.gives(RED, 'boost'));
  await rig.refuses(() => rig.plays(rig.ana, 0, 'boost'), 'not-captain');
  await done(rig.plays(rig.cy, 0, 'boost'));
  expect((await rig.game()).players[0]).toMatchObject({ position: 3, task: 'none' });
});

test('an organiser can forbid items against rivals', async () => {
  const rig = withItems(await startRace({ peaceful: true }, rewarding({ 1: 'push' })));
  await rig.refuses(() => rig.gives(RED, 'swap'), 'item-forbidden');
  await rig.rolls(rig.ana, 1);
  expect((await rig.ana.does(readTask)).task.reward).toBeUndefined();
  await rig.completes(rig.ana);
  expect(await rig.hands()).toEqual(['', '']);
});

test('a grant needs a real item and room for it, and is undone one by one', async () => {
  const rig = withItems(await startRace());
  for (const typed of ['sword', 'skip', 'shield first']) await rig.refuses(() => rig.gives(RED, typed), 'bad-item');
  for (const item of ['shield', 'Boost 5', 'push']) await done(rig.gives(RED, item));
  await rig.refuses(() => rig.gives(RED, 'swap'), 'hand-full');
  for (let times = 0; times < 2; times++) await done(rig.undo(RED));
  expect(await rig.hands()).toEqual(['shield', '']);
});

test('in a large marathon a push asks for its target among the leaders, and pings them', async () => {
  const rig = withItems(await startMarathon());
  const runners = Array.from({ length: 30 }, (_, index) => rig.member(`Runner ${index}`));
  for (const [index, runner] of runners.entries()) await rig.rolls(runner, index === 20 ? 6 : 2);
  await done(rig.ana.does(join));
  await done(rig.gives({ member: rig.ana }, 'push'));
  await rig.announcements();
  const { rivals } = await rig.refuses(() => rig.plays(rig.ana, 30, 'push'), 'pick-target');
  expect([rivals.length, rivals[0].seat]).toEqual([25, 20]);
  await rig.refuses(() => rig.plays(runners[0], 30, 'push', 20), 'not-your-item');
  await done(rig.plays(rig.ana, 30, 'push', 20));
  const [notice] = await rig.news();
  expect([(await rig.positions())[20], notice.userIds]).toEqual([3, [runners[20].userId]]);
  expect(renderAnnouncement(notice).text).toMatch(/Ana.*Runner 20/);
  await rig.expectVerified();
});
