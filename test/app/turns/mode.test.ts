import { expect, test } from 'vitest';
import { join, kick, leave, roll, stop } from '../../../src/app/play/actions.js';
import { isRoll } from '../../../src/engine/events.js';
import { verify } from '../../../src/library/index.js';
import { CHANNEL, done, startApp } from '../../support/app.js';
import { begin, COMPUTER, gather, nextIn, PLAIN, playWhole } from '../../support/turns.js';

const rollersIn = ({ recent: { entries, holders } }) =>
  entries.filter(({ event }) => isRoll(event)).map(({ event }) => holders.get(event.seat).name);

test("the host's roll in the lobby starts the game, and is its first", async () => {
  const { ana, ben } = await startApp();
  await gather([ana, ben], PLAIN);
  const shown = await ana.does(roll);
  expect([shown.game.state.phase, rollersIn(shown), nextIn(shown)]).toEqual(['playing', ['Ana'], 'Ben']);
});

test('a host who sits behind a computer player rolls after it', async () => {
  const rig = await startApp();
  const { ana, ben } = rig;
  await gather([ana, COMPUTER, ben], PLAIN);
  await done(ana.does(leave));
  await done(ana.does(join));
  expect(rollersIn(await ben.does(roll))).toEqual(['Bot 1', 'Ben']);
  const record = await rig.record();
  expect([record.players, verify(record).ok]).toEqual([['computer-1', ben.userId, ana.userId], true]);
});

test("a computer player's moves come with the roll before them", async () => {
  const { ana } = await startApp();
  await begin([ana, COMPUTER], PLAIN);
  const shown = await ana.does(roll);
  expect([rollersIn(shown), nextIn(shown)]).toEqual([['Ana', 'Bot 1'], 'Ana']);
});

test('a game against a computer player comes to a winner', async () => {
  const rig = await startApp();
  await playWhole([rig.ana, COMPUTER]);
  expect(await rig.record()).toMatchObject({ players: [rig.ana.userId, 'computer-2'], winner: expect.any(String) });
});

test('a win is announced once', async () => {
  const rig = await startApp();
  const { state } = (await playWhole([rig.ana, rig.ben])).game;
  expect(state.ending).toBe('won');
  expect(await rig.announcements()).toMatchObject([{ kind: 'result', channelId: CHANNEL, game: { state } }]);
  expect(await rig.app.store.read.announcements.count()).toBe(0);
});

test.each([
  ['leaves', ({ ben }) => ben.does(leave)],
  ['is kicked', ({ ana, ben }) => ana.does(kick, ben.userId)],
])('when the only other player %s, the last one is announced as winning by default', async (_, remove) => {
  const rig = await startApp();
  await begin([rig.ana, rig.ben]);
  await done(remove(rig));
  expect(await rig.announcements()).toMatchObject([
    { kind: 'result', game: { state: { ending: 'default', winner: 0 } } },
  ]);
});

test('a game with only computer players left ends, and nobody wins', async () => {
  const { ana } = await startApp();
  await begin([ana, COMPUTER, COMPUTER]);
  expect((await ana.does(leave)).game.state).toMatchObject({ phase: 'over', ending: 'deserted', winner: null });
});

test.each(Object.entries({ stop, leave }))(
  'an end by %s is not announced, since its reply tells it',
  async (_, end) => {
    const rig = await startApp();
    await begin([rig.ana]);
    expect((await rig.ana.does(end)).game.state.phase).toBe('over');
    expect(await rig.announcements()).toEqual([]);
  },
);
