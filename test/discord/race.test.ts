import { expect, test, vi } from 'vitest';
import { DAY } from '../../src/app/time.js';
import { verify } from '../../src/library/index.js';
import { StorageError } from '../../src/store/errors.js';
import { expectRefusal, startRig } from '../support/discord.js';
import { createEvent, PICTURE, saveBoard, startRace, TASKS } from '../support/events.js';
import { labelsOf, textOf } from '../support/playing.js';

const red = async (rig) => (await rig.game()).players[0];

test('a race is rolled, proved and approved to its end, across a restart', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  const { submit, reviewer } = await startRace(rig);
  for (let round = 0; (await rig.game()).state.phase !== 'over'; round++) {
    const member = round % 2 ? ben : ana;
    const { content } = (await member.command('snl roll')).message;
    if (/can roll now/.test(content)) continue;
    expect(content).toMatch(/📋 \*\*Square (\d+): Secret deed \1\*\*\n> Do it \\\*\\\*well/);
    await expectRefusal(member.command('snl roll'), /task to do first/);
    const proof = await submit(member);
    await expectRefusal(member.command('snl submit', { note: 'again' }), /waiting for review/);
    if (round === 1) await rig.restart();
    expect((await reviewer.click(proof, 'Approve')).message).toMatchObject({
      id: proof.id,
      components: [],
      content: expect.stringContaining('Approved'),
    });
    await rig.bot.catchUp();
    expect(
      rig
        .said(/was approved\./)
        .filter(({ pinged }) => pinged.length > 0)
        .at(-1).pinged,
    ).toEqual([member.user.id]);
  }
  const record = await rig.record();
  expect([record.players, verify(record).ok, rig.said(/🏆/).length]).toEqual([['team-1', 'team-2'], true, 1]);
  expect(record.events.slice(-3).map(({ type }) => type)).toEqual(['approved', 'finished', 'ended']);
});

test('the preview says how many tasks the winner will need, and which squares have none', async () => {
  const { mo, channel } = await startRig();
  const preview = async (board) =>
    textOf((await mo.command('snl-mod event race', { board, teams: 'A, B, C', review: channel.id })).message);
  await saveBoard(mo, TASKS.replace(/\n3,.*\n4,.*/, ''));
  expect(await preview('Quest')).toMatch(/with 3 teams .* about [12]\.\d tasks.*no task.*: 3–4\./);
  expect(await preview('Classic')).toContain('This board has no tasks');
});

test('proof outlives its link, and two reviewers at once make one decision', async () => {
  const rig = await startRig();
  const { ana, sim } = rig;
  const { submit, reviewer, review } = await startRace(rig);
  await ana.command('snl roll');
  await expectRefusal(ana.command('snl submit'), /Add a `picture`/);
  await expectRefusal(ana.command('snl submit', { link: 'javascript:1' }), /https/);
  await expectRefusal(ana.command('snl submit', { picture: { ...PICTURE, name: 'x.exe' } }), /PNG/);
  sim.failNext(new RegExp(review.id), { status: 500 }, 4);
  await ana.command('snl submit', { picture: PICTURE, link: 'https://example.test/@everyone', note: '@everyone' });
  await rig.bot.catchUp();
  await rig.restart(2 * DAY);
  const proof = { ...review.messages[0] };
  const bytesIn = ({ attachments }) => attachments.map(({ id }) => Buffer.from(sim.cdn.read(id).data));
  expect([bytesIn(proof), proof.pinged]).toEqual([[PICTURE.data], []]);

  const other = rig.member('Other', { manages: true }, review);
  const { modal } = await other.click(proof, 'Reject');
  const answers = await Promise.all([reviewer.click(proof, 'Approve'), other.submit(modal, { reason: 'blurry' })]);
  await rig.bot.catchUp();
  expect(answers.map(({ message }) => /already been decided/.test(message.content)).sort()).toEqual([false, true]);
  expect((await rig.record()).events.filter(({ type }) => ['approved', 'rejected'].includes(type))).toHaveLength(1);
  expect(review.messages.filter(({ onlyFor }) => !onlyFor).map(bytesIn)).toEqual([[PICTURE.data]]);
  expect(
    await rig.bot.app.store.read.submissions.files(proof.components[0].components[0].custom_id.split(':')[1]),
  ).toEqual([]);
  await ana.command('snl roll');
  const pasted = sim.cdn.store(PICTURE).url.replace(sim.address, 'https://cdn.discordapp.com');
  expect(bytesIn(await submit(rig.ben, await rig.ben.command('snl roll').then(() => ({ link: pasted }))))).toEqual([
    PICTURE.data,
  ]);
});

test('the queue shows proof with its pictures, and a rejection reaches the team with its reason', async () => {
  const rig = await startRig();
  const { ana } = rig;
  const { submit, reviewer, review } = await startRace(rig);
  await ana.command('snl roll');
  await submit(ana, { picture: PICTURE });
  const queue = (await reviewer.command('snl-mod event queue')).message;
  const opened = (await reviewer.click(queue, 'Open one', queue.components[0].components[0].options[0].value)).message;
  expect([opened.attachments.length, opened.onlyFor]).toEqual([1, reviewer.user.id]);
  await reviewer.submit((await reviewer.click(opened, 'Reject')).modal, { reason: 'Too blurry' });
  await rig.bot.catchUp();
  expect(rig.said(/rejected\.\n> Too blurry/)[0].pinged).toEqual([ana.user.id]);
  expect(review.messages[0]).toMatchObject({ content: expect.stringContaining('Rejected'), components: [] });
  expect(await red(rig)).toMatchObject({ task: 'open' });
  expect((await reviewer.command('snl-mod event queue')).message.content).toBe('No proof is waiting.');
});

test.each([false, true])('with self-review %s a moderator may approve their own team', async (allowed) => {
  const rig = await startRig();
  const { submit, reviewer } = await startRace(rig, { 'self-review': allowed });
  await rig.mo.command('snl-mod event member', { member: rig.mo.user.id, team: 'red', reason: 'plays too' });
  await rig.ana.command('snl roll');
  const { message } = await reviewer.click(await submit(rig.ana), 'Approve');
  expect(message.content).toMatch(allowed ? /Approved/ : /your own team/);
});

test('hidden tasks reach only the team that stands on them', async () => {
  const rig = await startRig();
  const { ana, ben, cy, mo, sim, server } = rig;
  const { submit, reviewer } = await startRace(rig, { hidden: true, style: 'picture' });
  const board = (await ana.command('snl roll')).message;
  const { position } = await red(rig);
  await reviewer.submit((await reviewer.click(await submit(ana), 'Reject')).modal, {
    reason: 'That is not the Secret deed',
  });
  expect((await ana.click(board, 'Task')).message.content).toMatch(
    new RegExp(`Secret deed ${position}[\\s\\S]*rejected: That is not`),
  );
  await expectRefusal(ana.command('snl task', { square: position + 1 }), /hidden/);
  await ana.command('snl board');
  for (const outsider of [ben, cy]) {
    for (const name of ['board', 'log', 'standings', 'task', 'history', 'odds']) await outsider.command(`snl ${name}`);
    for (const label of labelsOf(board).filter((label) => label !== 'Roll')) await outsider.click(board, label);
    await expectRefusal(outsider.command('snl task', { square: position }), /hidden/);
  }
  const den = sim.addChannel({ server });
  await mo.command('snl-mod event team', { team: 'Red', channel: den.id });
  expect((await sim.visit(ana.user, den).command('snl board')).message.content).toContain('Secret deed');
  await mo.command('snl-mod event end');
  await cy.command('snl verify');
  await rig.pass(DAY);
  const open = rig.channel.messages.filter(({ onlyFor }) => ![ana.user.id, mo.user.id].includes(onlyFor));
  const files = open.flatMap(({ attachments }) =>
    attachments.map(({ id }) => String(Buffer.from(sim.cdn.read(id).data))),
  );
  expect(files.some((file) => file.includes('snl-record'))).toBe(true);
  expect(JSON.stringify([open, files])).not.toContain('Secret deed');
});

test('teams come from sign-ups dealt evenly, from roles, or from a moderator', async () => {
  const rig = await startRig();
  const { mo, ana, ben, sim, server, channel } = rig;
  const roles = ['Reds', 'Greens'].map((name) => ({ id: sim.world.newId(), name }));
  server.roles.push(...roles);
  await saveBoard(mo, TASKS);
  const lobby = await createEvent(mo, 'race', {
    board: 'Quest',
    teams: 'Red, Blue',
    review: sim.addChannel({ server }).id,
  });
  await mo.command('snl-mod event team', { team: 'red', role: roles[0].id });
  await mo.command('snl-mod event team', { team: 'Green', role: roles[1].id });
  await expectRefusal(
    mo.command('snl-mod event team', { team: 'Blue', role: roles[1].id }),
    /Another team has that role/,
  );
  await expectRefusal(mo.command('snl-mod event team', { team: 'Blue', channel: channel.id }), /already holds/);
  await Promise.all(Array.from({ length: 9 }, (_, index) => rig.member(`Member ${index}`).click(lobby, 'Join')));
  expect((await ana.command('snl board')).message.content.match(/3 members/g)).toHaveLength(3);
  expect((await rig.cy.command('snl join')).message.content).toContain(`<@${rig.cy.user.id}> joined 🔴 **Red**`);
  await mo.command('snl-mod event start');

  await expectRefusal(ana.command('snl roll'), /on no team/);
  ana.user.roles.push(roles[1].id);
  expect((await ana.command('snl roll')).message.content).toMatch(/Green\*\* rolled/);
  ben.user.roles.push(...roles.map(({ id }) => id));
  await expectRefusal(ben.command('snl roll'), /two teams/);
  await expectRefusal(
    mo.command('snl-mod event member', { member: ben.user.id, team: 'Pink', reason: 'x' }),
    /one of: Red, Blue, Green/,
  );
  await mo.command('snl-mod event member', { member: ben.user.id, team: 'Blue', reason: 'evens it out' });
  expect((await ben.command('snl roll')).message.content).toMatch(/Blue\*\* rolled/);
  await mo.command('snl-mod event member', { member: ana.user.id, remove: true, reason: 'away' });
  await expectRefusal(ana.command('snl submit', { note: 'x' }), /out of this event/);
});

test("a team's channel gets its decisions, and its deletion does not end the race", async () => {
  const rig = await startRig();
  const { sim, server, mo } = rig;
  const { submit, reviewer } = await startRace(rig);
  const den = sim.addChannel({ server });
  const ana = sim.visit(rig.ana.user, den);
  await mo.command('snl-mod event team', { team: 'Red', channel: den.id });
  await ana.command('snl roll');
  await expectRefusal(ana.command('snl new'), /already has a game/);
  await reviewer.click(await submit(ana), 'Approve');
  await rig.bot.catchUp();
  expect(rig.said(/was approved\. You can roll/, den)).toHaveLength(1);
  sim.deleteChannel(den);
  expect((await rig.ana.command('snl roll')).message.content).toMatch(/Red\*\* rolled/);
  await rig.bot.catchUp();
  expect((await rig.game()).state.phase).toBe('playing');
});

test('a reroll starts from the square before, and a double click spends one', async () => {
  const rig = await startRig();
  const { ana, ben } = rig;
  await startRace(rig, { rerolls: 2 });
  const board = (await ana.command('snl roll')).message;
  await expectRefusal(ben.click(board, 'Reroll (2 left)'), /out of date/);
  const [{ message }] = await Promise.all([ana.click(board, 'Reroll (2 left)'), ana.click(board, 'Reroll (2 left)')]);
  expect(labelsOf((await ana.click(message, 'Reroll (1 left)')).message).join()).not.toContain('Reroll');
  const record = await rig.record();
  expect([record.moves.map(({ from }) => from), verify(record).ok]).toEqual([[0, 0, 0], true]);
});

test('undo takes back an approval or a roll, a move voids waiting proof, and tasks can be edited', async () => {
  const rig = await startRig();
  const { ana, mo } = rig;
  const { submit, reviewer, review } = await startRace(rig);
  await ana.command('snl roll');
  await reviewer.click(await submit(ana), 'Approve');
  await mo.command('snl-mod event undo', { reason: 'wrong button' });
  expect(await red(rig)).toMatchObject({ task: 'open' });
  const proof = await submit(ana);
  await mo.command('snl-mod event move', { team: 'Red', square: 9, reason: 'bonus' });
  await expectRefusal(reviewer.click(proof, 'Approve'), /already been decided/);
  await rig.bot.catchUp();
  expect(rig.said(/Withdrawn/, review)).toHaveLength(1);

  const edit = async (fields) =>
    (await mo.submit((await mo.command('snl-mod event task', { square: 9 })).modal, fields)).message.content;
  expect(await edit({ title: 'New deed', picture: 'oops' })).toMatch(/New deed[\s\S]*Do it[\s\S]*picture was left out/);
  expect((await ana.command('snl task')).message.content).toContain('New deed');
  await edit({ title: '', text: '' });
  expect(await red(rig)).toMatchObject({ position: 9, task: 'none' });
  await rig.ben.command('snl roll');
  await mo.command('snl-mod event undo', { team: 'Blue', reason: 'too soon' });
  expect((await rig.game()).players[1].position).toBe(0);
  expect(verify(await rig.record()).ok).toBe(true);
});

test('a reviewer whose decision was saved is not told that nothing changed when the database then goes away', async () => {
  const rig = await startRig({ errorsExpected: true });
  const { submit, reviewer } = await startRace(rig);
  await rig.ana.command('snl roll');
  const proof = await submit(rig.ana);
  vi.spyOn(rig.bot.app.store.read.races, 'task').mockRejectedValueOnce(new StorageError('unavailable'));
  expect((await reviewer.click(proof, 'Approve')).message.content).toContain('Approved');
  expect((await rig.record()).events.at(-1).type).toBe('approved');
});
