import { describe, expect, test } from 'vitest';
import { saveTask } from '../../../../src/app/events/race/edit-task.js';
import { importSheet, previewSheet } from '../../../../src/app/events/race/sheet.js';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { completeProof, submit, suggestTasks } from '../../../../src/app/events/race/submit.js';
import { listTasks, readTask } from '../../../../src/app/events/race/tasks.js';
import { roll } from '../../../../src/app/play/actions.js';
import { listOptions } from '../../../../src/engine/tasks.js';
import { verifyRecord } from '../../../../src/records/verify.js';
import { attachment, done } from '../../../support/app.js';
import { QUEST, startRace } from '../../../support/community.js';

const red = async (rig) => (await rig.game()).players[0];
const send = (member, evidence) => member.does(submit, { pictures: [], note: 'Done', ...evidence });
const listTitles = async (member) => listOptions((await done(member.does(readTask))).task).map(({ title }) => title);

async function correct(rig, lines) {
  const { draftId } = await done(rig.mo.does(previewSheet, { file: attachment('Quest.txt', `size 10\n${lines}`) }));
  await done(rig.mo.does(importSheet, draftId));
}

describe('three of five tasks', () => {
  const [first, ...options] = ['Bake', 'Brew', 'Chop', 'Dig', 'Fish'].map((title, index) => ({
    title,
    points: index + 1,
    ...(title === 'Brew' && { count: 2 }),
  }));
  const design = { ...QUEST, tasks: { ...QUEST.tasks, 4: { ...first, options, choose: 3 } } };

  async function arrive(choice) {
    const rig = await startRace(choice, { design });
    await rig.rolls(rig.ana, 4);
    const completes = async (task) => done(rig.approve(await rig.submits(rig.ana, { task })));
    return Object.assign(rig, { completes });
  }

  test('are named by number or title, and each has its own count and points', async () => {
    const rig = await arrive();
    for (const task of ['5', ' brew', 'DIG']) await rig.completes(task);
    expect(await red(rig)).toMatchObject({ task: 'open', points: 9 });
    expect(await rig.ana.does(suggestTasks)).toEqual([
      { number: 1, title: 'Bake' },
      { number: 2, title: 'Brew' },
      { number: 3, title: 'Chop' },
    ]);
    const spare = await rig.submits(rig.ana, { task: 'Bake' });
    await rig.completes('2');
    expect([await red(rig), await rig.statusOf(spare)]).toMatchObject([{ task: 'none', points: 11 }, 'withdrawn']);

    await done(rig.undo());
    expect([await red(rig), await rig.statusOf(spare)]).toMatchObject([{ task: 'submitted', points: 9 }, 'waiting']);
    expect(verifyRecord(await rig.record()).ok).toBe(true);
  });

  test.each([undefined, 'Knit', '6', 'Fish'])(
    'a proof for %s is held until its sender picks an open one',
    async (task) => {
      const rig = await arrive();
      await rig.completes('Fish');
      const { proofId, options: offered } = await rig.refuses(() => send(rig.ana, { task }), 'which-task');
      expect(offered.map(({ title }) => title)).toEqual(['Bake', 'Brew', 'Chop', 'Dig']);
      await rig.refuses(() => rig.ben.does(completeProof, proofId, { taskId: 2 }), 'proof-forgotten');
      await done(rig.ana.does(completeProof, proofId, { taskId: 2 }));
      await rig.refuses(() => rig.ana.does(completeProof, proofId, { taskId: 3 }), 'proof-forgotten');
      const sent = await rig.app.store.read.submissions.listForGame((await rig.game()).id);
      expect(sent.map(({ taskTitle, note }) => [taskTitle, note])).toEqual([
        ['Fish', 'Done'],
        ['Chop', 'Done'],
      ]);
    },
  );

  test('a late answer does not give the proof to another square', async () => {
    const rig = await arrive();
    const { proofId } = await send(rig.ana);
    await rig.move({ team: 'Red' }, 5);
    await rig.refuses(() => rig.ana.does(completeProof, proofId, { taskId: 0 }), 'stale');
  });

  test('a corrected sheet that reorders them keeps what was done for each', async () => {
    const rig = await arrive();
    for (const task of ['Chop', 'Brew']) await rig.completes(task);
    await correct(rig, 'task 4 Knit\noption 4 Chop\noption 4 Bake\noption 4 Brew\nchoose 4 3');
    // Brew needs one proof now, and has it.
    expect(await rig.ana.does(suggestTasks)).toEqual([
      { number: 1, title: 'Knit' },
      { number: 3, title: 'Bake' },
    ]);
    await correct(rig, 'task 4 Knit\noption 4 Chop\noption 4 Brew\nchoose 4 2');
    expect((await red(rig)).task).toBe('none');
  });

  test('a new title keeps what was done only where the list was edited in place', async () => {
    const rig = await arrive();
    const listOpen = async () => (await rig.ana.does(suggestTasks)).map(({ title }) => title);
    const lines = (...titles) => `${titles.map((title) => `option 4 ${title}`).join('\n')}\nchoose 4 3`;
    for (const task of ['Bake', 'Fish']) await rig.completes(task);
    await correct(rig, lines('Bake bread', 'Brew', 'Chop', 'Dig', 'Fish'));
    expect(await listOpen()).toEqual(['Brew', 'Chop', 'Dig']);
    await correct(rig, lines('Brew tea', 'Chop', 'Dig'));
    await correct(rig, lines('Brew tea', 'Chop', 'Dig', 'Knit', 'Sew'));
    expect(await listOpen()).toEqual(['Brew tea', 'Chop', 'Dig', 'Knit', 'Sew']);
  });

  test.each(['task 4 Bake\noption 4 Brew', 'task 4 Bake'])(
    'the proof of a task that the sheet %j drops cannot count for another',
    async (sheet) => {
      const rig = await arrive();
      const proof = await rig.submits(rig.ana, { task: 'Fish' });
      await correct(rig, sheet);
      await rig.refuses(() => rig.approve(proof), 'decided');
      expect([(await red(rig)).task, await rig.statusOf(proof)]).toEqual(['open', 'withdrawn']);
      await rig.end();
      expect(verifyRecord(await rig.record())).toMatchObject({ ok: true });
    },
  );

  test('a task that is done still counts once a corrected sheet has dropped it', async () => {
    const rig = await arrive();
    await rig.completes('Fish');
    await correct(rig, 'task 4 Bake\noption 4 Chop\noption 4 Dig\nchoose 4 3');
    expect(await listTitles(rig.ana)).toEqual(['Bake', 'Chop', 'Dig', 'Fish']);
    for (const task of ['Bake', 'Chop']) await rig.completes(task);
    expect((await red(rig)).task).toBe('none');
    await rig.rolls(rig.ben, 4);
    expect(await listTitles(rig.ben)).toEqual(['Bake', 'Chop', 'Dig']);
  });

  test('a row with another title and another text is another task', async () => {
    const rig = await arrive();
    const proof = await rig.submits(rig.ana, { task: 'Fish' });
    await correct(
      rig,
      `${['Bake', 'Brew', 'Chop', 'Dig', 'Knit'].map((title) => `option 4 ${title}`).join('\n')}\noption-text 4 A scarf`,
    );
    expect(await rig.statusOf(proof)).toBe('withdrawn');
  });

  test("an approval's row in the audit is about its own proof, not one that it left over", async () => {
    const rig = await arrive();
    for (const task of ['Bake', 'Chop']) await rig.completes(task);
    const first = await rig.submits(rig.ana, { task: 'Dig', note: 'First' });
    await rig.submits(rig.ana, { task: 'Fish', note: 'Second' });
    await done(rig.approve(first));
    expect((await rig.exported()).audit.at(-1)).toMatchObject({ event: 'approved', task: 'Dig', note: 'First' });
  });
});

describe('a pool', () => {
  const TITLES = ['Bake', 'Brew', 'Chop', 'Dig', 'Fish'];
  const withPool = (amount) => ({
    board: QUEST.board,
    tasks: Object.fromEntries(
      Object.keys(QUEST.tasks).map((at) => [at, { title: 'Draw', draw: { pool: 'easy', amount } }]),
    ),
    pools: [{ name: 'easy', tasks: TITLES.map((title) => ({ title })) }],
  });
  const describePool = (titles) =>
    `${titles.map((title) => `pool easy ${title}`).join('\n')}\ndraw 1 easy\ndraw 2 easy`;

  test('repeats no task for a team until it has had them all', async () => {
    const rig = await startRace({ dice: 'none', reviewChannelId: undefined }, { design: withPool(1) });
    await done(rig.ana.does(roll));
    const order = [];
    for (let square = 1; square <= 10; square++) {
      order.push(...(await listTitles(rig.ana)));
      await rig.submits(rig.ana);
    }
    expect([order.slice(0, 5).sort(), order.slice(5).sort()]).toEqual([TITLES, TITLES]);
    expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
  });

  test('gives different tasks in one draw, also when it runs out halfway', async () => {
    const rig = await startRace({ dice: 'none', reviewChannelId: undefined }, { design: withPool(3) });
    await done(rig.ana.does(roll));
    const first = await listTitles(rig.ana);
    await rig.submits(rig.ana, { task: '1' });
    const second = await listTitles(rig.ana);
    expect([new Set(second).size, new Set([...first, ...second]).size]).toEqual([3, 5]);
  });

  test('an undo brings back the tasks that were drawn, and a reroll draws anew', async () => {
    const rig = await startRace({ rerolls: 1 }, { design: withPool(2) });
    const { game, you } = await rig.rolls(rig.ana, 3);
    const drawn = await listTitles(rig.ana);
    await done(rig.approve(await rig.submits(rig.ana, { task: '2' })));
    await done(rig.undo());
    await rig.move({ team: 'Red' }, 7);
    await done(rig.undo());
    expect(await listTitles(rig.ana)).toEqual(drawn);
    await done(rig.ana.does(skipOrReroll, 'reroll', game.id, 0, you.since));
    expect(await listTitles(rig.ana)).toHaveLength(2);
    expect(await listTitles(rig.ana)).not.toEqual(drawn);
    await rig.end();
    expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
  });

  test('a corrected sheet leaves a team its task wherever that now stands, and redraws one that is gone', async () => {
    const rig = await startRace({}, { design: withPool(1) });
    await rig.rolls(rig.ana, 1);
    const [own] = await listTitles(rig.ana);
    const others = TITLES.filter((title) => title !== own);
    const proof = await rig.submits(rig.ana);
    await correct(rig, describePool(['Knit', ...TITLES.toReversed()]));
    expect([await listTitles(rig.ana), await rig.statusOf(proof)]).toEqual([[own], 'waiting']);
    await rig.announcements();

    await correct(rig, describePool(others));
    expect(others).toContain((await listTitles(rig.ana))[0]);
    expect(await rig.statusOf(proof)).toBe('withdrawn');
    const notices = (await rig.news()).flatMap((announcement) => announcement.notices ?? []);
    expect(notices).toContainEqual(expect.objectContaining({ kind: 'task', seat: 0 }));
    await rig.end();
    expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
  });

  test('a corrected sheet replaces only the drawn task that is gone and not done, and can bring it back', async () => {
    const design = withPool(3);
    const rig = await startRace({}, { design: { ...design, tasks: { 1: { ...design.tasks[1], choose: 3 } } } });
    const keepOnly = (titles) =>
      correct(rig, `${titles.map((title) => `pool easy ${title}`).join('\n')}\ndraw 1 easy 3\nchoose 1 3`);
    await rig.rolls(rig.ana, 1);
    const [finished, sent, dropped] = await listTitles(rig.ana);
    await done(rig.approve(await rig.submits(rig.ana, { task: finished })));
    const proofs = [await rig.submits(rig.ana, { task: sent }), await rig.submits(rig.ana, { task: dropped })];
    await keepOnly(TITLES.filter((title) => title !== finished && title !== dropped));
    const titles = await listTitles(rig.ana);
    expect(titles).toEqual([finished, sent, expect.not.stringMatching(dropped)]);
    expect(await Promise.all(proofs.map(rig.statusOf))).toEqual(['waiting', 'withdrawn']);

    await keepOnly(TITLES);
    expect(await listTitles(rig.ana)).toEqual(titles);
    await done(rig.approve(proofs[0]));
    await done(rig.approve(await rig.submits(rig.ana)));
    expect((await red(rig)).task).toBe('none');
    await rig.end();
    expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
  });

  async function drawFour(choice) {
    const design = withPool(4);
    const rig = await startRace(choice, { design: { ...design, tasks: { 1: { ...design.tasks[1], choose: 4 } } } });
    await rig.rolls(rig.ana, 1);
    const drop = (...gone) =>
      correct(
        rig,
        `${TITLES.filter((title) => !gone.includes(title))
          .map((title) => `pool easy ${title}`)
          .join('\n')}\npool easy Knit\npool easy Sew\ndraw 1 easy 4\nchoose 1 4`,
      );
    return Object.assign(rig, { drop, drawn: await listTitles(rig.ana) });
  }

  test('undoing an approval keeps the task that replaced another, and its proof', async () => {
    const rig = await drawFour();
    await done(rig.approve(await rig.submits(rig.ana, { task: '1' })));
    await rig.drop(rig.drawn[1]);
    const [titles, proof] = [await listTitles(rig.ana), await rig.submits(rig.ana, { task: '4' })];
    await done(rig.undo({ team: 'Red' }));
    expect([await listTitles(rig.ana), await rig.statusOf(proof)]).toEqual([titles, 'waiting']);
  });

  test('a team is told if an undone move leads back to a task that was removed meanwhile', async () => {
    const rig = await drawFour();
    await rig.move({ team: 'Red' }, 5);
    await rig.drop(rig.drawn[0]);
    await rig.announcements();
    const { notices } = await done(rig.undo({ team: 'Red' }));
    expect(notices).toContainEqual(expect.objectContaining({ kind: 'task', square: 1, how: 'replaced' }));
  });

  test('on trust, a rejection keeps what was done for a removed task and for a replacement', async () => {
    const rig = await drawFour({ reviewChannelId: undefined, byPoints: true });
    const first = await rig.submits(rig.ana, { task: '1' });
    await rig.submits(rig.ana, { task: '2' });
    await rig.drop(rig.drawn[1], rig.drawn[2]);
    const titles = await listTitles(rig.ana);
    await rig.submits(rig.ana, { task: '4' });
    await done(rig.reject(first));
    expect([await listTitles(rig.ana), (await red(rig)).points]).toEqual([titles, 2]);
    await rig.end();
    expect(verifyRecord(await rig.record())).toMatchObject({ ok: true, dice: 'checked' });
  });

  test.each([
    ['a sheet', (rig) => correct(rig, 'task 1 Knit')],
    ['its form', async (rig) => done(rig.mo.does(saveTask, (await rig.game()).id, 1, { title: 'Knit' }))],
  ])("a square's own task from %s inherits nothing from the draw that it replaces", async (_, replace) => {
    const rig = await drawFour();
    for (const task of rig.drawn.toSorted().slice(0, 3)) await done(rig.approve(await rig.submits(rig.ana, { task })));
    const proof = await rig.submits(rig.ana);
    await replace(rig);
    expect([(await red(rig)).task, await rig.statusOf(proof)]).toEqual(['open', 'withdrawn']);
    await done(rig.approve(await rig.submits(rig.ana)));
    expect((await red(rig)).task).toBe('none');
  });

  test('a row less in a sheet without numbers changes its pool, and no square', async () => {
    const rig = await startRace({}, { design: withPool(1) });
    const file = attachment('Quest.csv', `Task,Pool\n${TITLES.slice(1).join(',easy\n')},easy`);
    const { tasks, board } = await done(rig.mo.does(previewSheet, { file }));
    expect([tasks, board]).toMatchObject([[{ pool: 'easy', before: { title: 'Bake' }, after: undefined }], undefined]);
  });

  test('with hidden tasks, a team sees only what it has drawn', async () => {
    const rig = await startRace({ hidden: true }, { design: withPool(2) });
    const { game } = await rig.rolls(rig.ana, 1);
    await rig.rolls(rig.ben, 1);
    const listed = JSON.stringify((await done(rig.ana.does(listTasks, game.id))).items);
    expect(TITLES.filter((title) => listed.includes(title))).toEqual((await listTitles(rig.ana)).sort());
  });
});
