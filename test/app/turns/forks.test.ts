import { expect, test } from 'vitest';
import { computeStory } from '../../../src/analysis/story.js';
import { roll, start } from '../../../src/app/play/actions.js';
import { MINUTE, SECOND } from '../../../src/app/time.js';
import { rollForAbsent, setAutoplay } from '../../../src/app/turns/actions.js';
import { addComputer } from '../../../src/app/turns/lobby.js';
import { verifyRecord } from '../../../src/records/verify.js';
import { done, startApp } from '../../support/app.js';
import { startServer } from '../../support/community.js';
import { begin, COMPUTER, gather, logged } from '../../support/turns.js';

/** The first roll of 2 or more has a long way by 2, and a short one by 20. */
const design = { board: { name: 'Fork', size: 30, squares: [], paths: { 1: [2, 20] } }, tasks: {} };

test.each([
  ['a timeout', '30s', (rig) => rig.pass(30 * SECOND)],
  ['autoplay', 'none', (rig, id) => done(rig.ana.does(setAutoplay, id, true))],
  ['Roll for them', 'none', (rig, id) => rig.pass(10 * MINUTE).then(() => done(rig.ben.does(rollForAbsent, id, 0)))],
])('%s keeps the throw and takes the shorter way, after a restart too', async (_, clock, happen) => {
  const rig = await startServer({ design });
  const { game } = await begin([rig.ana, rig.ben], { board: 'Fork', rules: 'plain', clock });
  await rig.rolls(rig.ana, 3);
  await rig.restart();
  expect(await rig.ana.does(roll)).toEqual({ refused: 'pick-first' });
  await happen(rig, game.id);
  expect(await logged(rig, 'rolled')).toMatchObject([{ seat: 0, roll: 3, way: 1, to: 21, auto: true }]);
});

test("a bot's boost picks its way at a fork, and the game verifies", async () => {
  const rig = await startApp();
  const boosts = [];
  for (let round = 0; round < 60 && boosts.length === 0; round++) {
    const { game } = await begin([rig.ana, COMPUTER, COMPUTER, COMPUTER], { board: 'crossroads', rules: 'power-ups' });
    await done(rig.ana.does(setAutoplay, game.id, true));
    const record = await rig.record();
    expect(verifyRecord(record)).toMatchObject({ ok: true, dice: 'checked' });
    boosts.push(...record.events.filter(({ boost, way }) => boost && way !== undefined));
  }
  expect(boosts).not.toEqual([]);
});

test('a strong bot gives nothing away at forks, and a plain one does', async () => {
  const rig = await startApp();
  const givenAway = [0, 0];
  for (let round = 0; round < 3; round++) {
    const { game } = await gather([rig.ana], { board: 'crossroads', rules: 'plain' });
    for (const strong of [true, undefined]) await done(rig.ana.does(addComputer, game.id, strong));
    await done(rig.ana.does(start));
    await done(rig.ana.does(setAutoplay, game.id, true));
    const record = await rig.record();
    expect(verifyRecord(record)).toMatchObject({ ok: true, dice: 'checked' });
    const story = computeStory(record, record.events);
    for (const bot of [0, 1]) givenAway[bot] += story.givenAway[bot + 1] ?? 0;
  }
  expect(givenAway.map((turns) => turns > 0)).toEqual([false, true]);
});
