import { expect, test } from 'vitest';
import { analyze, estimateSeconds } from '../../../src/analysis/analyze.js';
import { saveDraft } from '../../../src/app/boards/drafts.js';
import { addJumps, generateBoard } from '../../../src/app/boards/generate.js';
import { importBoard } from '../../../src/app/boards/import.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { renderDraft } from '../../../src/views/boards/design.js';
import { attachment, done, startApp } from '../../support/app.js';

test.each([
  [{ minutes: 3 }],
  [{ minutes: 10 }],
  [{ minutes: 10, size: 100 }],
  [{ minutes: 30, rules: 'plain' }],
  [{ minutes: 5, rules: 'tactics' }],
])('%j gives a board that takes four players that long, at the first try', async (wish) => {
  const { mo } = await startApp();
  const { analysis, course } = await done(mo.does(generateBoard, { ...wish, name: 'Lunch #2' }));
  expect(Math.abs(estimateSeconds(analysis) / 60 / wish.minutes - 1)).toBeLessThan(0.1);
  expect(course.board.name).toBe('Lunch #2');
});

const SHEET = `Tile,Task,Amount,Stop\n${Array.from({ length: 60 }, (_, row) => `${row + 1},Deed ${row + 1},2,${row % 20 === 9 ? 'yes' : ''}`).join('\n')}`;

test('ladders and snakes are laid over a list of tasks, from its preview or once it is saved', async () => {
  const { mo } = await startApp();
  const imported = await done(mo.does(importBoard, attachment('Deeds.csv', SHEET)));
  const pressed = await done(mo.does(addJumps, imported.draftId));
  await done(mo.does(saveDraft, imported.draftId));
  const typed = await done(mo.does(generateBoard, { tasks: 'deeds', turns: 25 }));
  for (const { course, tasks, analysis } of [pressed, typed]) {
    expect([course.board.name, course.board.size, analysis.stops]).toEqual(['Deeds', 70, [12, 35, 58]]);
    expect(Object.values(tasks)).toEqual(Object.values(imported.tasks));
    expect(new Set(course.board.squares.map(({ kind }) => kind))).toEqual(new Set(['ladder', 'snake', 'stop']));
  }
  expect(typed.analysis.expectedTurns / 25).toBeCloseTo(1, 1);
  expect(typed.replaces).toEqual(['Deeds']);
  expect(await mo.does(generateBoard, { tasks: 'deeds', size: 50 })).toMatchObject({ refused: 'size-of-tasks' });
});

test.each([
  [{ turns: 20, minutes: 5 }, 'turns-and-minutes'],
  [{ tasks: 'classic' }, 'no-tasks-to-keep'],
  [{ size: 200, minutes: 1 }, 'out-of-reach'],
])('%j is refused as %s', async (wish, refused) => {
  expect(await (await startApp()).mo.does(generateBoard, wish)).toMatchObject({ refused });
});

test.each([[{ turns: 1 }], [{ minutes: 1, rules: 'plain' }], [{ turns: 1000 }]])('%j blames no size', async (wish) => {
  expect((await (await startApp()).mo.does(generateBoard, wish)).size).toBeUndefined();
});

test('no layout crosses a stop or loses a task, even with two sides, and laying anew adds no more squares', async () => {
  const { mo } = await startApp();
  const rows = Array.from(
    { length: 53 },
    (_, index) => `${index + 1},Deed ${index + 1},${index % 17 === 9 ? 'yes' : ''}`,
  );
  let preview = await done(mo.does(importBoard, attachment('Full.csv', `square,task,stop\n${rows.join('\n')}`)));
  for (let layout = 0; layout < 9; layout++) {
    preview = await done(mo.does(addJumps, preview.draftId));
    const { course, tasks, addedSquares } = preview;
    const { jumps, stops, turnEnds } = analyze({ ...course, rules: PRESETS.plain, die: [1, 1] });
    const crossing = Object.entries(jumps).filter(([from, to]) =>
      stops.some((stop) => (stop - from) * (stop - to) <= 0),
    );
    expect([crossing, Object.keys(tasks).filter((square) => !turnEnds[square])]).toEqual([[], []]);
    expect(Object.values(tasks).map(({ title }) => title)).toEqual(rows.map((row) => row.split(',')[1]));
    expect(stops.map((stop) => tasks[stop].title)).toEqual(['Deed 10', 'Deed 27', 'Deed 44']);
    expect(renderDraft(preview).closing).toContain('9 empty squares');
    expect([course.board.size, addedSquares, Object.keys(jumps).length > 5]).toEqual([62, 9, true]);
  }
});
