import { expect, test } from 'vitest';
import { setReminder } from '../../../src/app/events/marathon.js';
import { erase } from '../../../src/app/history/erase.js';
import { readStats } from '../../../src/app/history/stats.js';
import { tallyGames } from '../../../src/app/history/tally.js';
import { join, leave, roll, setPaused, start } from '../../../src/app/play/actions.js';
import { setPings } from '../../../src/app/turns/clock.js';
import { pickToken } from '../../../src/app/turns/lobby.js';
import { verify } from '../../../src/library/index.js';
import { attachment, CHANNEL, done, startApp } from '../../support/app.js';
import { startMarathon, startRace } from '../../support/community.js';
import { everythingIn } from '../../support/databases.js';
import { begin, damageGame, finish, gather, namesIn, nextIn, PLAIN, playWhole, SHORT } from '../../support/turns.js';

const ID = '987654321987654321';
const zebedeeIn = (rig) => rig.member('Zebedee', { userId: ID, avatar: `/avatars/${ID}/face.png` });
const expectNoTrace = async (rig) => expect(await everythingIn(rig)).not.toMatch(new RegExp(`Zebedee|${ID}`));

test('erasing reaches every server and DM and the ping preference, and leaves the others as they were', async () => {
  const rig = await startApp();
  const places = [{}, { guildId: '101', channelId: '201' }, { guildId: null, channelId: '202' }];
  for (const place of places) await playWhole([zebedeeIn(rig).with(place), rig.ben.with(place)]);
  await tallyGames(rig.app);
  await zebedeeIn(rig).does(setPings, false);
  await zebedeeIn(rig).does(pickToken, 3);
  const before = await rig.ben.does(readStats);
  expect(await erase(rig.app, ID)).toEqual({
    games: 3,
    left: 0,
    servers: 2,
    pingPreference: true,
    favouriteToken: true,
    dailies: false,
  });
  await expectNoTrace(rig);
  expect(await rig.ben.does(readStats)).toEqual({ ...before, rivals: [] });
  for (const { channelId } of places) expect(verify(await rig.record(channelId)).dice).toBe('checked');
  expect(await erase(rig.app, ID)).toEqual({
    games: 0,
    left: 0,
    servers: 0,
    pingPreference: false,
    favouriteToken: false,
    dailies: false,
  });
});

test('a game that is counted afterwards brings no statistics back', async () => {
  const rig = await startApp();
  await playWhole([zebedeeIn(rig), rig.ben]);
  await erase(rig.app, ID);
  await tallyGames(rig.app);
  await expectNoTrace(rig);
});

test("a running game passes on the turn and the host's role, shows that, and is played to an end that verifies", async () => {
  const rig = await startApp();
  await begin([zebedeeIn(rig), rig.ana, rig.ben], SHORT);
  expect(await erase(rig.app, ID)).toMatchObject({ games: 1, left: 1 });
  const [board] = await rig.announcements();
  expect([namesIn(board), nextIn(board)]).toEqual([['Former player', 'Ana', 'Ben'], 'Ana']);
  expect(board.game.hostId).toBe(rig.ana.userId);
  await finish(board, [rig.ana, rig.ben]);
  expect(verify(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
  await expectNoTrace(rig);
});

test('the seats that a process remembers of a running game lose the name too', async () => {
  const rig = await startApp();
  await begin([rig.ana, rig.ben, zebedeeIn(rig)], PLAIN);
  await done(zebedeeIn(rig).does(leave));
  expect(await erase(rig.app, ID)).toMatchObject({ games: 1, left: 0 });
  expect(namesIn(await done(rig.ana.does(roll)))).toEqual(['Ana', 'Ben', 'Former player']);
  await expectNoTrace(rig);
});

test('a last opponent wins by default, in a paused game too', async () => {
  const rig = await startApp();
  await begin([zebedeeIn(rig), rig.ana]);
  await done(zebedeeIn(rig).does(setPaused, 'pause'));
  await erase(rig.app, ID);
  expect((await rig.game()).state).toMatchObject({ ending: 'default', winner: 1 });
  expect((await rig.announcements()).map(({ kind }) => kind)).toEqual(['board', 'result']);
  await expectNoTrace(rig);
});

test('a lobby goes on without them, or closes if they were alone', async () => {
  const rig = await startApp();
  await gather([zebedeeIn(rig), rig.ana, rig.ben]);
  await gather([zebedeeIn(rig).in('201')]);
  expect(await erase(rig.app, ID)).toMatchObject({ games: 2, left: 2 });
  expect(namesIn(await done(rig.ana.does(start)))).toEqual(['Ana', 'Ben']);
  expect((await rig.game('201')).state.ending).toBe('deserted');
  await expectNoTrace(rig);
});

test('a large marathon goes on without the runner and their reminder', async () => {
  const rig = await startMarathon();
  for (let number = 0; number < 13; number++) await done(rig.member(`Runner ${number}`).does(join));
  const { game } = await rig.rolls(zebedeeIn(rig), 4);
  await done(zebedeeIn(rig).does(setReminder, game.id, true));
  await rig.move({ member: zebedeeIn(rig) }, 8);
  expect(await erase(rig.app, ID)).toMatchObject({ left: 1 });
  expect(await rig.app.store.read.reminders.listDue(Number.MAX_SAFE_INTEGER, 1)).toEqual([]);
  await rig.rolls(rig.ana, 2);
  await rig.end();
  expect(verify(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
  await expectNoTrace(rig);
});

test('a team plays on, and its waiting proof can be decided without its sender, note and picture', async () => {
  const rig = await startRace();
  await done(rig.place(zebedeeIn(rig), { team: 'Red' }));
  await rig.rolls(zebedeeIn(rig), 4);
  const proof = await rig.submits(zebedeeIn(rig), { note: 'By Zebedee', pictures: [attachment('me.png', 'face')] });
  expect(await rig.app.store.read.submissions.listFiles(proof)).toHaveLength(1);
  await erase(rig.app, ID);
  expect(await rig.app.store.read.submissions.listFiles(proof)).toEqual([]);
  await rig.announcements();
  await done(rig.approve(proof));
  await rig.rolls(rig.ana, 1);
  expect(JSON.stringify(await rig.exported())).not.toMatch(/Zebedee/);
  await expectNoTrace(rig);
});

test('a moderator is erased from the log', async () => {
  const rig = await startRace();
  await done(zebedeeIn(rig).with({ managesServer: true }).does(setPaused, 'pause'));
  expect(await erase(rig.app, ID)).toMatchObject({ games: 1, left: 0 });
  await expectNoTrace(rig);
});

test('a damaged game loses the name all the same', async () => {
  const rig = await startApp();
  await begin([zebedeeIn(rig), rig.ana]);
  await damageGame(rig, CHANNEL);
  await erase(rig.app, ID);
  await expectNoTrace(rig);
});
