import { expect, test } from 'vitest';

import { verifyRecord } from '../../src/records/verify.js';
import { expectRefused, startRig } from '../support/discord.js';
import { CLAN_SHEET, CLAN_TEAMS, controlsOf, press, saveBoard, startRace, TASKS } from '../support/events.js';
import { textOf } from '../support/playing.js';

test('six teams of ten play 100 squares with counts, stops, skips and a three-sided die to the end', async () => {
  const rig = await startRig();
  const { sim, server, mo } = rig;
  const review = sim.addChannel({ server, name: 'review' });
  const reviewer = sim.visit(mo.user, review);
  await saveBoard(mo, CLAN_SHEET, 'Clan');
  const choices = { board: 'Clan', teams: CLAN_TEAMS.join(), review: review.id, sides: 3 };
  const { modal } = await press(mo, (await mo.command('snl-mod event race', choices)).message, 'event-more');
  const lobby = (await press(mo, (await mo.submit(modal, { skips: '2' })).message, 'event-create')).message;
  const members = Array.from({ length: 60 }, (_, index) => rig.member(`Member ${index + 1}`));
  for (const member of members) await press(member, lobby, 'join');
  await press(mo, lobby, 'start');

  const proofsWaiting = () => review.messages.filter((message) => controlsOf(message).approve);
  async function takeTurn(team, round) {
    const [roller, ...others] = [0, 1, 2].map((place) => team[(round + place) % team.length]);
    const { message: board } = await roller.command('snl roll');
    if (round % 9 === 1 && controlsOf(board).skip) return press(roller, board, 'skip');
    await Promise.all(others.map((member) => member.command('snl submit', { note: 'Done' })));
    await rig.bot.catchUp();
    const [first, second] = proofsWaiting();
    if (second) await press(reviewer, first, 'approve');
    const last = second ?? first;
    const { message } = await press(reviewer, last, controlsOf(last).complete ? 'complete' : 'approve');
    for (const last of ['approve-last', 'credit-last'])
      if (controlsOf(message)[last]) await press(reviewer, message, last);
  }
  const teams = CLAN_TEAMS.map((_, seat) => members.filter((_, index) => index % CLAN_TEAMS.length === seat));
  const isOver = async () => (await rig.game()).state.phase === 'over';
  for (let round = 0; round < 100 && !(await isOver()); round++)
    for (const team of teams) if (!(await isOver())) await takeTurn(team, round);

  const record = await rig.record();
  expect(verifyRecord(record)).toMatchObject({ ok: true, dice: 'checked' });
  const { winner } = record.events.at(-1);
  const own = record.events.filter(({ seat }) => seat === winner);
  const rolls = own.filter(({ type }) => type === 'rolled');
  expect(rolls.map(({ to }) => to)).toEqual(expect.arrayContaining([20, 40, 60, 80, 100]));
  expect(Math.max(...rolls.map(({ roll }) => roll))).toBe(3);
  expect(own.filter(({ type }) => type === 'skipped')).toHaveLength(2);
  expect(own.some(({ done, needs }) => done < needs)).toBe(true);
}, 120_000);

test('a reroll that would drop what was counted asks first, and is then made once', async () => {
  const rig = await startRig();
  const { ana } = rig;
  const counted = TASKS.replace('task,text', 'task,count').replaceAll('Do it **well**', '3');
  const { submit, reviewer } = await startRace(rig, { rerolls: 2 }, counted);
  const { message: board } = await ana.command('snl roll');
  await press(reviewer, await submit(ana), 'approve');
  const red = async () => (await rig.game()).players[0];
  const before = await red();
  const { message: question } = await press(ana, (await ana.command('snl task')).message, 'reroll');
  expect([question.onlyFor, textOf(question)]).toEqual([ana.user.id, expect.stringContaining('stands at 1')]);
  expect(await red()).toEqual(before);
  const { message } = await press(ana, question, 'swap-anyway');
  expect([message.onlyFor, (await rig.game()).state.rolls]).toEqual([null, 2]);
  await expectRefused(press(ana, question, 'swap-anyway'), 'stale');
  await expectRefused(press(ana, board, 'reroll'), 'stale');
});
