import { expect, test } from 'vitest';
import { roll, setPaused } from '../../../src/app/play/actions.js';
import { DAY, HOUR, MINUTE } from '../../../src/app/time.js';
import { dropAbsent, rollForAbsent, setAutoplay } from '../../../src/app/turns/actions.js';
import { setPings } from '../../../src/app/turns/clock.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { verifyRecord } from '../../../src/records/verify.js';
import { done, startApp } from '../../support/app.js';
import { begin, COMPUTER, gather, logged, namesIn, nextIn, PLAIN, TIMED } from '../../support/turns.js';

async function startThree(choice = PLAIN) {
  const rig = await startApp();
  const { id } = (await begin([rig.ana, rig.ben, rig.cy], choice)).game;
  const rollFor = async (member) => member.does(rollForAbsent, id, (await rig.game()).state.rolls);
  const pinged = async () => (await rig.announcements()).flatMap(({ userId }) => userId ?? []);
  return { ...rig, id, rollFor, pinged };
}

test('a player is pinged after a minute, once', async () => {
  const { pass, pinged, ana } = await startThree();
  const pings = [];
  for (const time of [MINUTE - 1, 1, MINUTE, HOUR]) pings.push(await pass(time).then(pinged));
  expect(pings).toEqual([[], [ana.userId], [], []]);
});

test('nobody is pinged who turned that off, or who keeps only bots waiting', async () => {
  const { pass, pinged, ana, mo } = await startThree();
  await ana.does(setPings, false);
  await begin([mo.in('201'), COMPUTER]);
  expect(await pass(MINUTE).then(pinged)).toEqual([]);
});

test('after two minutes that the bot was up, another player can roll for them, once', async () => {
  const { pass, restart, rollFor, ben, cy, mo, id } = await startThree();
  await pass(2 * MINUTE - 1);
  await restart(DAY);
  expect(await rollFor(cy)).toMatchObject({ refused: 'not-your-turn' });
  await pass(1);
  expect(await cy.does(roll)).toMatchObject({ refused: 'turn-overdue', holder: { name: 'Ana' } });
  expect(await rollFor(mo)).toMatchObject({ refused: 'watching' });
  expect(nextIn(await rollFor(cy))).toBe('Ben');
  expect(await ben.does(rollForAbsent, id, 0)).toEqual({ refused: 'stale' });
  expect(await rollFor(cy)).toMatchObject({ refused: 'not-your-turn' });
});

test('nobody rolls for another in a game with a clock', async () => {
  const { pass, rollFor, ben } = await startThree({ clock: '1h' });
  await pass(30 * MINUTE);
  expect(await rollFor(ben)).toMatchObject({ refused: 'not-your-turn' });
});

test('a player can be dropped after three such turns in a row, and their own roll starts the count anew', async () => {
  const rig = await startThree();
  const { pass, rollFor, ana, ben, cy, id } = rig;
  const drops = [];
  for (const away of [true, true, false, true, true, true]) {
    await done(away ? pass(2 * MINUTE).then(() => rollFor(ben)) : ana.does(roll));
    for (const member of [ben, cy]) await done(member.does(roll));
    drops.push((await cy.does(dropAbsent, id, 0)).refused);
  }
  expect(drops).toEqual([...new Array(5).fill('not-absent'), undefined]);
  expect(await rig.game()).toMatchObject({ hostId: ben.userId, players: [{ status: 'left' }, {}, {}] });
  expect(await cy.does(dropAbsent, id, 0)).toEqual({ refused: 'target-not-seated' });
  expect(verifyRecord(await rig.record()).ok).toBe(true);
});

test('autoplay rolls at once and counts no miss, until its player takes over', async () => {
  const rig = await startThree(TIMED);
  const { ana, ben, cy, id } = rig;
  expect(nextIn(await ana.does(setAutoplay, id, true))).toBe('Ben');
  expect(await ana.does(setAutoplay, id, true)).toEqual({ refused: 'autoplay-on' });
  for (let round = 0; round < 4; round++) for (const member of [ben, cy]) await done(member.does(roll));
  expect(await logged(rig, 'missed')).toEqual([]);
  const before = (await rig.game()).state.rolls;
  expect((await ana.does(roll)).game.state.rolls).toBe(before);
  await done(ben.does(roll));
  expect(nextIn(await cy.does(roll))).toBe('Ana');
  expect(await ana.does(setAutoplay, id, false)).toEqual({ refused: 'autoplay-off' });
  expect(verifyRecord(await rig.record()).ok).toBe(true);
});

test('with everyone on autoplay a game is played out, or handed back if that takes too long', async () => {
  const { ana, ben, app } = await startApp();
  const short = await begin([ana], { board: 'sprint' });
  expect((await ana.does(setAutoplay, short.game.id, true)).game.state.ending).toBe('won');
  const squares = Array.from({ length: 90 }, (_, index) => ({ kind: 'snake', at: 10 * index + 50, to: 1 }));
  await app.store.write('', ({ boards }) =>
    boards.add(ben.guildId, { board: { name: 'Endless', size: 1000, squares }, tasks: {} }),
  );
  const long = await begin([ben], { board: 'Endless' });
  const { game, players } = await ben.does(setAutoplay, long.game.id, true);
  expect([game.state.phase, players[0].autoplay]).toEqual(['playing', undefined]);
});

test.each([
  ['a lobby', (members) => gather(members)],
  ['a game', (members) => begin(members)],
])('%s that was idle for 15 minutes can be ended by anyone, for a game of their own', async (_, setUp) => {
  const rig = await startApp();
  const { id } = (await setUp([rig.ana, rig.ben])).game;
  await rig.pass(15 * MINUTE - 1);
  expect(await rig.cy.does(openNewGame, {})).toEqual({ refused: 'game-open' });
  expect(await rig.cy.does(openNewGame, {}, id)).toEqual({ refused: 'not-abandoned' });
  await rig.pass(1);
  expect(await rig.cy.does(openNewGame, {})).toMatchObject({ refused: 'game-in-the-way', abandonedId: id });
  expect(namesIn(await rig.cy.does(openNewGame, {}, id))).toEqual(['Cy']);
  expect((await rig.app.store.read.games.get(id)).state.ending).toBe('idle');
  expect(await rig.mo.does(openNewGame, {}, id)).toEqual({ refused: 'game-open' });
});

test('a slow game and a paused one are not taken for idle', async () => {
  const { ana, ben, cy, pass } = await startApp();
  await begin([ana], { clock: '1d' });
  await begin([ben.in('201')]);
  await done(ben.in('201').does(setPaused, 'pause'));
  await pass(HOUR);
  for (const member of [cy, cy.in('201')]) expect(await member.does(openNewGame, {})).toEqual({ refused: 'game-open' });
});
