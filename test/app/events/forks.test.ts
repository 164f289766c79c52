import { expect, test } from 'vitest';
import { readPanel } from '../../../src/app/events/panel.js';
import { skipOrReroll } from '../../../src/app/events/race/skips.js';
import { submit } from '../../../src/app/events/race/submit.js';
import { readTask } from '../../../src/app/events/race/tasks.js';
import { join, pickMove, roll, setPaused } from '../../../src/app/play/actions.js';
import { readGame, readStandings } from '../../../src/app/play/read.js';
import { HOUR } from '../../../src/app/time.js';
import { listOpenChoices, toPickCode } from '../../../src/engine/choice.js';
import { verifyRecord } from '../../../src/records/verify.js';
import { done } from '../../support/app.js';
import { causeOf, DEN, QUEST, startMarathon, startRace } from '../../support/community.js';

/** From 2 a short way by 3 and 4, and a long one by 5 to 8. Both lead to 9. */
const design = { ...QUEST, board: { ...QUEST.board, paths: { 2: [3, 5], 4: [9] } } };

/** Returns how to press the button that leads a seat to a square, as it is now. */
async function buttonTo(rig, seat, square) {
  const { id, setup, players } = await rig.game();
  const choice = listOpenChoices(setup, players[seat]).find(({ to }) => to === square);
  return (member) => member.does(pickMove, id, players[seat].thrown.number, seat, toPickCode(choice));
}

const goes = async (rig, member, seat, square) => done((await buttonTo(rig, seat, square))(member));

async function expectVerified(rig) {
  await rig.end();
  expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
}

test('a choice waits for its team through other rolls, a pause and a restart', async () => {
  const rig = await startRace({}, { design });
  const { ana, ben, mo } = rig;
  const { choice } = await rig.rolls(ana, 4);
  expect(choice.ways.map(({ to, task }) => [to, task.title])).toEqual([
    [4, 'Deed 4'],
    [6, 'Deed 6'],
  ]);
  const press = await buttonTo(rig, 0, 6);
  await rig.rolls(ben, 1);
  await rig.refuses(() => ana.does(roll), 'way-first');
  await rig.refuses(() => ana.does(readTask), 'way-first');
  await rig.refuses(() => ana.does(submit, { pictures: [], note: 'Early' }), 'way-first');
  await rig.refuses(() => press(ben), 'not-your-pick');
  await done(mo.does(setPaused, 'pause'));
  await rig.refuses(() => press(ana), 'paused');
  await rig.restart(HOUR);
  await done(mo.does(setPaused, 'resume'));
  expect((await mo.does(readPanel, {})).choosing.map(({ holder }) => holder.name)).toEqual(['Red']);

  expect((await Promise.all([press(ana), press(ana)])).map(({ refused }) => refused)).toEqual([undefined, 'stale']);
  expect((await rig.game()).players[0]).toMatchObject({ position: 6, task: 'open' });
  expect((await mo.does(readPanel, {})).choosing).toEqual([]);
  await expectVerified(rig);
});

test('a hidden race reveals no task with a choice, even in the channel of the team', async () => {
  const rig = await startRace({ hidden: true, den: DEN }, { design });
  const shown = [await rig.rolls(rig.ana.in(DEN), 4), await rig.ana.does(roll), await rig.ana.does(readTask)];
  expect(shown.map(({ choice }) => choice.ways.length)).toEqual([2, 2, 2]);
  expect(JSON.stringify(shown)).not.toContain('Deed');
});

test('undo takes back an open throw, or a throw with its pick, and old buttons are stale', async () => {
  const rig = await startRace({}, { design });
  const before = (await rig.game()).players[0];
  await rig.rolls(rig.ana, 4);
  const press = await buttonTo(rig, 0, 4);
  await done(rig.undo());
  await rig.rolls(rig.ana, 4);
  await rig.refuses(() => press(rig.ana), 'stale');
  await goes(rig, rig.ana, 0, 6);
  await done(rig.undo({ team: 'Red' }));
  expect((await rig.game()).players[0]).toEqual(before);
  await expectVerified(rig);
});

test('a move drops an open choice, and its undo brings that back', async () => {
  const rig = await startRace({}, { design });
  await rig.rolls(rig.ana, 4);
  const press = await buttonTo(rig, 0, 4);
  await rig.move({ team: 'Red' }, 7);
  expect(await causeOf(press(rig.ana))).toBe('stale');
  await done(rig.undo());
  await done(press(rig.ana));
  expect(await rig.positions()).toEqual([4, 0]);
  await expectVerified(rig);
});

test('a reroll starts before the fork, never offers the same square, and can be undone', async () => {
  const rig = await startRace({ rerolls: 2 }, { design });
  const reroll = async (face) => {
    const { id, players } = await rig.game();
    return done((await rig.throwing(rig.ana, face)).does(skipOrReroll, 'reroll', id, 0, players[0].since));
  };
  await rig.rolls(rig.ana, 4);
  await goes(rig, rig.ana, 0, 6);
  const onSix = (await rig.game()).players[0];

  expect((await reroll(3)).choice.ways.map(({ to }) => to)).toEqual([3, 5]);
  await goes(rig, rig.ana, 0, 3);
  expect((await rig.game()).players[0]).toMatchObject({ position: 3, origin: 0, rerolls: 1 });
  await done(rig.undo());
  expect((await rig.game()).players[0]).toEqual({ ...onSix, previous: undefined });

  expect((await reroll(4)).you).toMatchObject({ position: 4, task: 'open', rerolls: 1 });
  await expectVerified(rig);
});

test('the roll after an approval leaves the way to the team, whose notice has the choice', async () => {
  const rig = await startRace({ autoRoll: true, dice: 'none' }, { design });
  await rig.move({ team: 'Red' }, 2);
  const proof = await rig.submits(rig.ana);
  await rig.announcements();
  await done(rig.approve(proof));
  const notice = (await rig.news()).find(({ kind }) => kind === 'decision');
  expect(notice.choice.ways.map(({ to }) => to)).toEqual([3, 5]);
  await goes(rig, rig.ana, 0, 5);
  expect(await rig.statusOf(proof)).toBe('approved');
  await expectVerified(rig);
});

test('an earned move picks its way', async () => {
  const rig = await startRace({ earned: '3' }, { design });
  await done(rig.ana.does(roll));
  await done(rig.approve(await rig.submits(rig.ana, { squares: 3 })));
  expect((await rig.ana.does(readGame)).choice.ways.map(({ to }) => to)).toEqual([4, 6]);
  await goes(rig, rig.ana, 0, 4);
  await expectVerified(rig);
});

test('a throw that is changed in the record is found, though it waited for its pick', async () => {
  const rig = await startRace({}, { design });
  await rig.rolls(rig.ana, 4);
  await rig.end();
  const record = await rig.record();
  const events = record.events.map((event) => (event.type === 'thrown' ? { ...event, roll: 5 } : event));
  expect(verifyRecord({ ...record, events }).fault).toMatchObject({ cause: 'roll-against-secret', due: 4 });
});

test.each([2, 14])('a marathon of %i ranks by the steps left, and a slow pick costs no time', async (size) => {
  const rig = await startMarathon({}, { design });
  const { ana, ben } = rig;
  await rig.rolls(ana, 5);
  await rig.rolls(ben, 4);
  for (let index = 2; index < size; index++) await done(rig.member(`Runner ${index}`).does(join));
  await rig.pass(HOUR);
  await goes(rig, ana, 0, 7);
  expect((await goes(rig, ben, 1, 4)).readyAt).toBeUndefined();

  const { items } = await ana.does(readStandings);
  expect(items.slice(0, 2).map(({ holder, position }) => [holder.name, position])).toEqual([
    ['Ben', 4],
    ['Ana', 7],
  ]);
  const { field } = await ana.does(readGame);
  expect([field.place, field.crowds.filter(([square]) => square > 0)]).toEqual([
    2,
    [
      [4, 1],
      [7, 1],
    ],
  ]);
  expect((await rig.exported()).results[0]).toMatchObject({ name: 'Ben', square: '4', 'steps left': '2' });
  await expectVerified(rig);
});
