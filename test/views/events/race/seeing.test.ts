import { expect, test } from 'vitest';
import { saveTask } from '../../../../src/app/events/race/edit-task.js';
import { listTasks, readTask } from '../../../../src/app/events/race/tasks.js';
import { readGame } from '../../../../src/app/play/read.js';
import { HOUR, MINUTE } from '../../../../src/app/time.js';
import { renderLiveStandings } from '../../../../src/views/events/announcements.js';
import { pickFeatured } from '../../../../src/views/events/board.js';
import { renderPlan } from '../../../../src/views/events/plan.js';
import { renderTask } from '../../../../src/views/events/race/tasks.js';
import { renderBoardPicture, renderGame } from '../../../../src/views/play/game.js';
import { done } from '../../../support/app.js';
import { causeOf, DEN, questWith, startRace, startServer } from '../../../support/community.js';

const design = {
  board: { name: 'Quest', size: 25, squares: [] },
  tasks: Object.fromEntries(
    Array.from({ length: 25 }, (_, index) => [index + 1, { title: `Deed ${index + 1}`, file: `deed-${index + 1}` }]),
  ),
};
design.tasks[2].count = 5;

async function liveOf(rig) {
  await rig.pass(MINUTE);
  return (await rig.announcements()).findLast(({ kind }) => kind === 'live');
}

async function listed(rig, member, page) {
  const { items } = await done(member.does(listTasks, (await rig.game()).id, page));
  return items.map(({ place }) => place);
}

const deedsIn = (value) => [...new Set(JSON.stringify(value).match(/deed.\d+/gi))];

test("a race's pictures have its tasks, as they are after an edit", async () => {
  const rig = await startRace({ style: 'picture' }, { design });
  await done(rig.mo.does(saveTask, (await rig.game()).id, 3, { title: 'Edited' }));
  const messages = [
    renderGame(await rig.rolls(rig.ana, 2)),
    renderBoardPicture(await rig.cy.does(readGame)),
    renderLiveStandings(await liveOf(rig)),
  ];
  for (const { pictures } of messages) {
    expect(pictures[0].tasks.slice(1, 3)).toEqual([
      { square: 2, title: 'Deed 2', count: '× 5', file: 'deed-2' },
      { square: 3, title: 'Edited', file: 'deed-3' },
    ]);
    expect(pictures[0].alt).toMatch(/Red is on 2.*2: Deed 2 × 5; 3: Edited/);
  }
});

test("an event's preview has the tasks in its picture, unless they are hidden", async () => {
  const rig = await startServer({ design });
  const shown = async (hidden) => deedsIn(renderPlan(await rig.plan('race', { hidden })).pictures);
  expect(await shown(false)).toContain('Deed 25');
  expect(await shown(true)).toEqual([]);
});

test('no snapshot or live standings hold a hidden task, but for a team its own in its own channel', async () => {
  const rig = await startRace({ hidden: true, style: 'picture', den: DEN }, { design });
  const handed = [await rig.rolls(rig.ana, 2), await liveOf(rig)];
  for (const member of [rig.ana, rig.ben, rig.cy, rig.mo, rig.ben.in(DEN)])
    handed.push(await done(member.does(readGame)));
  expect(deedsIn(handed)).toEqual([]);
  expect(renderLiveStandings(handed[1]).text).toMatch(/Red\*\* on 2, on a task\n/);
  expect(deedsIn(await rig.ana.in(DEN).does(readGame)).sort()).toEqual(['Deed 2', 'deed-2']);
});

test('anyone can page through tasks that are not hidden', async () => {
  const rig = await startRace({}, { design });
  expect(await listed(rig, rig.cy, 1)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(await listed(rig, rig.cy, 99)).toEqual([21, 22, 23, 24, 25]);
});

test('of hidden tasks, a team is listed only those that it rolled or was moved onto', async () => {
  const rig = await startRace({ hidden: true }, { design });
  const { ana, ben, cy, mo } = rig;
  expect(await listed(rig, ana)).toEqual([]);
  await rig.rolls(ana, 3);
  await rig.rolls(ben, 5);
  await rig.move({ team: 'Red' }, 9);
  expect([await listed(rig, ana), await listed(rig, ben)]).toEqual([[3, 9], [5]]);
  for (const outsider of [cy, mo])
    expect(await causeOf(outsider.does(listTasks, (await rig.game()).id))).toBe('no-team');
});

test("live standings tell each team's task and progress, and in the text style have no picture", async () => {
  const rig = await startRace({ style: 'text' }, { design });
  await rig.rolls(rig.ana, 2);
  const live = await liveOf(rig);
  const { text, pictures } = renderLiveStandings(live);
  expect([text, pictures]).toEqual([expect.stringMatching(/on 2: “Deed 2”, 0 of 5\n.*start, to roll/), undefined]);
  const items = [{ ...live.items[0], done: 3, task: 'submitted' }];
  expect(renderLiveStandings({ ...live, items }).text).toContain('“Deed 2”, 3 of 5, waiting for review');
});

test.each([
  [[], false],
  [[{ kind: 'stop', at: 5 }], false],
  [[{ kind: 'ladder', at: 2, to: 7 }], true],
])('a race on the squares %j has a grid: %s', async (squares, hasGrid) => {
  const rig = await startRace({ style: 'emoji' }, { design: questWith(...squares) });
  expect(renderGame(await rig.ana.does(readGame)).text.includes('◽')).toBe(hasGrid);
});

test('of more than twelve seats, the leaders and the viewer get a token', () => {
  const players = Array.from({ length: 13 }, (_, seat) => ({ seat, status: 'playing', position: seat, since: 0 }));
  const seatsOf = (seats) =>
    pickFeatured({ state: { seats }, setup: { board: { size: 20 } } }, players.slice(0, seats), players[1]).map(
      ({ seat }) => seat,
    );
  expect(seatsOf(12)).toHaveLength(12);
  expect(seatsOf(13)).toEqual([12, 11, 10, 9, 8, 1]);
});

test("a skip's button counts the tokens left only until it is free", async () => {
  const rig = await startRace({ skips: '2', skipAfter: '2h' });
  const labels = async () =>
    [renderGame(await rig.ana.does(readGame)), renderTask(await rig.ana.does(readTask))]
      .flatMap(({ rows }) => rows.flat().map(({ label }) => label))
      .filter((label) => label.startsWith('Skip'));
  await rig.rolls(rig.ana, 2);
  expect(await labels()).toEqual(['Skip (2 left)', 'Skip (2 left)']);
  await rig.pass(2 * HOUR);
  expect(await labels()).toEqual(['Skip', 'Skip']);
});

test('a marathon on a task board says that it does not use the tasks', async () =>
  expect(renderPlan(await (await startServer()).plan('marathon')).text).toContain('This board has tasks'));

test('the forecast counts stops and counts', async () => {
  const design = {
    ...questWith({ kind: 'stop', at: 5 }),
    tasks: { 5: { title: 'Gather', count: 7 }, 10: { title: 'Win' } },
  };
  const { text } = renderPlan(await (await startServer({ design })).plan('race'));
  expect(text).toMatch(/about 2(\.0)? tasks, 1(\.0)? of them at stops\. Their counts add up to about 8\./);
});
