import { expect, test } from 'vitest';
import { grantRewards } from '../../../../src/app/events/grants.js';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { roll } from '../../../../src/app/play/actions.js';
import { HOUR } from '../../../../src/app/time.js';
import { done } from '../../../support/app.js';
import { causeOf, questWith, startMarathon, startRace, startServer } from '../../../support/community.js';

const red = async (rig) => (await rig.game()).players[0];
const swaps =
  (rig, swap, member = rig.ana) =>
  async () =>
    member.does(skipOrReroll, swap, (await rig.game()).id, 0, (await red(rig)).since);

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

test('a stop holds a team, and its task cannot be skipped', async () => {
  const rig = await startRace({ skips: '3' }, { design: questWith({ kind: 'stop', at: 3 }) });
  await rig.rolls(rig.ana, 6);
  expect((await red(rig)).position).toBe(3);
  await rig.refuses(swaps(rig, 'skip'), 'not-skippable');
});

test('what was granted outlasts the undo of a later step', async () => {
  const rig = await startRace();
  await rig.refuses(() => rig.mo.does(grantRewards, { team: 'Red', reason: 'A gift' }), 'nothing-to-grant');
  await done(rig.mo.does(grantRewards, { team: 'Red', skips: 1, rerolls: 1, reason: 'A gift' }));
  await rig.rolls(rig.ana, 2);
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

test('a grant that was the last change can be undone, once', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 2);
  await done(rig.mo.does(grantRewards, { team: 'Red', skips: 20, reason: 'A gift' }));
  await done(rig.undo());
  await rig.refuses(swaps(rig, 'skip'), 'no-skips');
  await rig.refuses(() => rig.undo(), 'cannot-undo');
});
