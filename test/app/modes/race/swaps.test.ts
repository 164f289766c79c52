import { expect, test } from 'vitest';
import { grantSwaps } from '../../../../src/app/modes/race/grants.js';
import { swapTask } from '../../../../src/app/modes/race/swaps.js';
import { readTask } from '../../../../src/app/modes/race/tasks.js';
import { roll } from '../../../../src/app/play/actions.js';
import { look } from '../../../../src/app/play/look.js';
import { HOUR } from '../../../../src/app/time.js';
import { planMessage } from '../../../../src/views/community/plan.js';
import { taskMessage } from '../../../../src/views/modes/race/task.js';
import { gameMessage } from '../../../../src/views/play/game.js';
import { done } from '../../../support/app.js';
import { causeOf, questWith, startMarathon, startRace, startServer } from '../../../support/community.js';

const red = async (rig) => (await rig.game()).players[0];
const swaps =
  (rig, swap, member = rig.ana) =>
  async () =>
    member.does(swapTask, swap, (await rig.game()).id, 0, (await red(rig)).since);

test('a skip keeps the square and costs a token, which an undo gives back', async () => {
  const rig = await startRace({ skips: '1' });
  await rig.rolls(rig.ana, 2);
  await done(swaps(rig, 'skip')());
  expect(await red(rig)).toMatchObject({ position: 2, task: 'none' });
  await rig.refuses(swaps(rig, 'skip'), 'no-task');
  await done(rig.undo());
  await done(swaps(rig, 'skip')());
  await rig.rolls(rig.ana, 2);
  await rig.refuses(swaps(rig, 'skip'), 'no-skips');
});

test.each([
  ['skip', { skipAfter: '2h' }],
  ['reroll', { rerollAfter: '2h' }],
])('a %s is free after the wait, and spares a token', async (swap, choice) => {
  const rig = await startRace(choice);
  await rig.rolls(rig.ana, 2);
  await rig.pass(HOUR);
  expect((await rig.refuses(swaps(rig, swap), 'not-free-yet')).freeAt).toBe(rig.app.now() + HOUR);
  await rig.pass(HOUR);
  await done(swaps(rig, swap)());
  expect((await red(rig))[`${swap}s`]).toBe(0);
});

test("a skip's button counts the tokens left only until it is free", async () => {
  const rig = await startRace({ skips: '2', skipAfter: '2h' });
  const labels = async () =>
    [gameMessage(await rig.ana.does(look)), taskMessage(await rig.ana.does(readTask))]
      .flatMap(({ rows }) => rows.flat().map(({ label }) => label))
      .filter((label) => label.startsWith('Skip'));
  await rig.rolls(rig.ana, 2);
  expect(await labels()).toEqual(['Skip (2 left)', 'Skip (2 left)']);
  await rig.pass(2 * HOUR);
  expect(await labels()).toEqual(['Skip', 'Skip']);
});

test('a stop holds a team, and its task cannot be skipped', async () => {
  const rig = await startRace({ skips: '3' }, { design: questWith({ kind: 'stop', at: 3 }) });
  await rig.rolls(rig.ana, 6);
  expect((await red(rig)).position).toBe(3);
  await rig.refuses(swaps(rig, 'skip'), 'not-skippable');
});

test('what was granted outlasts an undo', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 2);
  await rig.refuses(() => rig.mo.does(grantSwaps, { team: 'Red', reason: 'A gift' }), 'nothing-to-grant');
  await done(rig.mo.does(grantSwaps, { team: 'Red', skips: 1, rerolls: 1, reason: 'A gift' }));
  await done(rig.undo({ team: 'Red' }));
  await rig.rolls(rig.ana, 1);
  await done(swaps(rig, 'reroll', await rig.throwing(rig.ana, 2))());
  await rig.refuses(swaps(rig, 'reroll'), 'no-rerolls');
  await done(swaps(rig, 'skip')());
});

test("a race's cooldown holds up the next roll, but no reroll", async () => {
  const rig = await startRace({ cooldown: '6h', rerolls: 1 });
  await rig.rolls(rig.ana, 2);
  await done(swaps(rig, 'reroll')());
  await done(rig.approve(await rig.submits(rig.ana)));
  await rig.refuses(() => rig.ana.does(roll), 'not-yet');
  await rig.pass(6 * HOUR);
  await rig.rolls(rig.ana, 1);
});

test('a marathon banks only so many missed rolls', async () => {
  const rig = await startMarathon({ bank: '2' });
  await rig.rolls(rig.ana, 1);
  await rig.refuses(() => rig.ana.does(roll), 'not-yet');
  await rig.pass(9 * HOUR);
  for (const _ of [1, 2, 3]) await rig.rolls(rig.ana, 1);
  await rig.refuses(() => rig.ana.does(roll), 'not-yet');
});

test.each([
  [{}, 'win'],
  [{ overshoot: 'bounce' }, 'bounce'],
  [{ rules: 'plain' }, 'stay'],
])('a race with %j has the overshoot %s', async (choice, overshoot) =>
  expect((await (await startServer()).plan('race', choice)).setup.rules.overshoot).toBe(overshoot),
);

test.each([
  [{ skips: 'two' }, 'bad-amount'],
  [{ skips: '101' }, 'bad-amount'],
  [{ skipAfter: '5' }, 'bad-duration'],
])('a race with %j is refused', async (choice, cause) =>
  expect(await causeOf((await startServer()).plan('race', choice))).toBe(cause),
);

test('a marathon on a task board says that it does not use the tasks', async () =>
  expect(planMessage(await (await startServer()).plan('marathon')).text).toContain('This board has tasks'));

test('the forecast counts stops and counts', async () => {
  const design = {
    ...questWith({ kind: 'stop', at: 5 }),
    tasks: { 5: { title: 'Gather', count: 7 }, 10: { title: 'Win' } },
  };
  const { text } = planMessage(await (await startServer({ design })).plan('race'));
  expect(text).toMatch(/about 2(\.0)? tasks, 1(\.0)? of them at stops\. Their counts add up to about 8\./);
});

test('a grant that was the last change can be undone, once', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 2);
  await done(rig.mo.does(grantSwaps, { team: 'Red', skips: 20, reason: 'A gift' }));
  await done(rig.undo());
  await rig.refuses(swaps(rig, 'skip'), 'no-skips');
  await rig.refuses(() => rig.undo(), 'cannot-undo');
});
