import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.js';
import { verifyRecord } from '../../src/records/verify.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlsOf, PICTURE, press, saveBoard, TASKS } from '../support/events.js';
import { labelsOf, textOf } from '../support/playing.js';
import { LADDER_SHEET, READING_SHEET, TIERED_SHEET, TIERS } from '../support/sheets.js';

// Three kinds of event that communities hold, each set up from the list of kinds and played to its end.

/** Imports a sheet, takes the suggestion with this label if any, and starts a race of this kind. */
async function setUp({ mo }, { sheet, suggestion, kind, fields }) {
  let { message } = await mo.command('snl-mod board import', { file: { name: 'Quest.csv', data: Buffer.from(sheet) } });
  if (suggestion) ({ message } = await mo.click(message, suggestion));
  ({ message } = await mo.click(message, 'Save'));
  const { modal } = await press(mo, message, 'race-kind', kind);
  const { message: preview } = await mo.submit(modal, fields);
  const { message: lobby } = await mo.click(preview, 'Create');
  return { preview: textOf(preview), lobby };
}

const listRules = (text) => text.split('\n').filter((line) => line.startsWith('- '));

async function readResults({ mo, sim }) {
  const { message } = await mo.command('snl-mod event export');
  return parse(Buffer.from(sim.cdn.read(message.attachments[0].id).data), { bom: true, columns: true });
}

/** Members join, are dealt to the teams, and the race starts. Returns one member of each team. */
async function startTeams(rig, lobby, count) {
  const members = Array.from({ length: count }, (_, index) => rig.member(`Member ${index}`));
  for (const member of members) await member.click(lobby, 'Join');
  await rig.mo.click(lobby, 'Start');
  return members;
}

test('30 readers on trust roll two dice, choose between two prompts, and win on points', async () => {
  const rig = await startRig();
  const suggestion = 'Use “Square” as squares with a choice of tasks';
  const { preview, lobby } = await setUp(rig, {
    sheet: READING_SHEET,
    suggestion,
    kind: 'reading',
    fields: { dice: '2d6', ends: '30d' },
  });
  expect(preview).toMatch(/Proof counts at once.*most points at the end win.*sum of 2 dice.*give about \d+ points/s);
  expect(listRules(textOf(lobby))).toEqual(listRules(preview));
  await rig.mo.click(lobby, 'Start');

  const readers = Array.from({ length: 30 }, (_, index) => ({ member: rig.member(`Reader ${index}`), points: 0 }));
  for (const [seat, reader] of readers.entries()) {
    // The later ones choose the long novel more often.
    for (let book = 0; (await rig.game()).players[seat]?.status !== 'finished'; book++) {
      expect((await reader.member.command('snl roll')).message.content).toMatch(
        /rolled \d \+ \d = \*\*\d+\*\*.*do 1 of these 2/s,
      );
      const isLong = book < seat / 5;
      const { message } = await reader.member.command('snl submit', { note: 'Read it', task: isLong ? '2' : '1' });
      expect(message.content).toContain(`That gives ${isLong ? '3 points' : '1 point'}.`);
      reader.points += isLong ? 3 : 1;
    }
  }
  // The race waits a day for latecomers only if it has no end of its own.
  await rig.pass(30 * 24 * 60 * MINUTE);

  const { state } = await rig.game();
  const most = Math.max(...readers.map(({ points }) => points));
  expect([state.phase, state.winner]).toEqual(['over', readers.findIndex(({ points }) => points === most)]);
  expect(state.winner).not.toBe(state.finishers[0]);
  expect((await readResults(rig)).map(({ points }) => Number(points))).toEqual(
    readers.map(({ points }) => points).sort((a, b) => b - a),
  );
  expect(rig.said(/It counts\*\* on trust/)).toHaveLength(state.rolls);
  expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
});

test('five teams with no die each get the same tasks in an order of their own', async () => {
  const rig = await startRig();
  const review = rig.sim.addChannel({ server: rig.server, name: 'review' });
  const fields = { teams: 'Red, Blue, Green, Yellow, Purple', review: review.id };
  const { preview, lobby } = await setUp(rig, { sheet: LADDER_SHEET, kind: 'shuffle', fields });
  expect(preview).toMatch(/order of their own.*There is no die.*winner needs about 10.0 tasks/s);
  const members = await startTeams(rig, lobby, 5);
  const reviewer = rig.sim.visit(rig.mo.user, review);

  const orders = members.map(() => []);
  for (const member of members) await member.command('snl roll');
  for (let square = 1; square <= 10; square++) {
    for (const [seat, member] of members.entries())
      orders[seat].push(textOf((await member.command('snl task')).message).match(`Square ${square}: (.+?)\\*`)[1]);
    for (const member of square < 10 ? members : members.slice(2, 3)) {
      await member.command('snl submit', { picture: PICTURE });
      await rig.bot.catchUp();
      const { message } = await reviewer.click(
        review.messages.findLast(({ onlyFor }) => !onlyFor),
        'Approve',
      );
      if (square === 10) await press(reviewer, message, 'approve-last');
    }
  }

  for (const order of orders) expect(order.toSorted()).toEqual(LADDER_SHEET.split('\n').slice(1).sort());
  expect(new Set(orders.map(String)).size).toBe(5);
  const record = await rig.record();
  expect([record.winner, verifyRecord(record)]).toMatchObject(['team-3', { ok: true, dice: 'checked' }]);
  const drew = record.events.find(({ type }) => type === 'drew');
  drew.tasks = [(drew.tasks[0] + 1) % 10];
  expect(verifyRecord(record).fault).toMatchObject({ cause: 'draw-against-secret' });
});

test('teams on squares of eight difficulties draw three tasks, of which one counts', async () => {
  const rig = await startRig();
  const review = rig.sim.addChannel({ server: rig.server, name: 'review' });
  const fields = { teams: 'Red, Blue, Green', review: review.id, draws: '1 of 3' };
  const suggestion = 'Use “Difficulty” as pools to draw tasks from';
  const { preview, lobby } = await setUp(rig, { sheet: TIERED_SHEET, suggestion, kind: 'tiles', fields });
  expect(preview).toContain('draws 3 tasks, and needs 1 of them');
  const members = await startTeams(rig, lobby, 3);
  const reviewer = rig.sim.visit(rig.mo.user, review);

  const seen = members.map(() => TIERS.map(() => []));
  for (let turn = 0; (await rig.game()).endedAt === null; turn++) {
    const [seat, member] = [turn % 3, members[turn % 3]];
    await member.command('snl roll');
    const level = Math.ceil((await rig.game()).players[seat].position / 6);
    const drawn = textOf((await member.command('snl task')).message).match(/Clear the \w+ dungeon \d/g);
    expect([new Set(drawn).size, drawn.every((title) => title.endsWith(level))]).toEqual([3, true]);
    seen[seat][level - 1].push(...drawn);

    // Without a `task`, the bot asks and keeps the picture.
    const { message: question } = await member.command('snl submit', { picture: PICTURE });
    const { value, label } = question.components[0].components[0].options[turn % 3];
    await press(member, question, 'proof-task', value);
    await rig.bot.catchUp();
    const proof = review.messages.findLast(({ onlyFor }) => !onlyFor);
    expect([textOf(proof).match(/Clear the \w+ dungeon \d/g), proof.attachments.length]).toEqual([[label], 1]);
    const { message } = await reviewer.click(
      proof,
      labelsOf(proof).includes('Approve') ? 'Approve' : 'Complete the task',
    );
    const { 'approve-last': last, 'credit-last': counted } = controlsOf(message);
    if (last ?? counted) await reviewer.click(message, last ?? counted);
  }

  for (const titles of seen.flat()) expect(new Set(titles.slice(0, 6)).size).toBe(Math.min(6, titles.length));
  expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
});

test('the last race can be set up again, with its rules and teams but not its dates', async () => {
  const rig = await startRig();
  const { mo } = rig;
  await saveBoard(mo, TASKS, 'Another');
  const fields = { teams: 'Red, Blue', dice: '19:19:19:3', draws: '2 of 3', ends: '7d' };
  const suggestion = 'Use “Difficulty” as pools to draw tasks from';
  const { preview } = await setUp(rig, { sheet: TIERED_SHEET, suggestion, kind: 'tiles', fields });
  const { setup } = await rig.game();
  expect(setup.board.name).toBe('Quest');
  await press(mo, (await mo.command('snl-mod event end')).message, 'event-end');

  const { message } = await press(mo, (await mo.command('snl-mod event race')).message, 'race-kind', 'last');
  const isUndated = (rule) => !rule.includes('It ends');
  expect(listRules(textOf(message)).filter(isUndated)).toEqual(listRules(preview).filter(isUndated));
  await mo.click(message, 'Create');
  const again = await rig.game();
  expect([again.setup, again.options.event.runsFor]).toEqual([setup, undefined]);
  expect(again.players.map(({ holder }) => holder.name)).toEqual(['Red', 'Blue']);
});

test('picking a kind under a saved board keeps the file of the board that it replaced, and is refused once the channel is taken', async () => {
  const { mo } = await startRig();
  await saveBoard(mo, TASKS);
  const file = { name: 'Quest.csv', data: Buffer.from(LADDER_SHEET) };
  const { message: saved } = await press(
    mo,
    (await mo.command('snl-mod board import', { file })).message,
    'draft-save',
  );
  const { message: preview } = await mo.submit((await press(mo, saved, 'race-kind', 'ladder')).modal, {});
  expect(preview.id).not.toBe(saved.id);
  expect(saved.attachments.map(({ filename }) => filename)).toEqual(['Quest.txt']);
  await mo.click(preview, 'Create');
  await expectRefused(press(mo, saved, 'race-kind', 'tiles'), 'game-open');
});
