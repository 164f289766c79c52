import { expect, test } from 'vitest';
import { grantRewards } from '../../../../src/app/events/grants.js';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { readTask } from '../../../../src/app/events/race/tasks.js';
import { roll } from '../../../../src/app/play/actions.js';
import { deriveRoll } from '../../../../src/records/seal.js';
import { verifyRecord } from '../../../../src/records/verify.js';
import { makeSkipAndRerollButtons } from '../../../../src/views/events/race/skips.js';
import { done } from '../../../support/app.js';
import { questWith, startRace } from '../../../support/community.js';

// A stop always holds, and a reroll always leads elsewhere.

const withStopOn = (at) => ({ design: questWith({ kind: 'stop', at }) });

async function reroll(rig, member = rig.ana) {
  const { game, team } = await rig.ana.does(readTask);
  return member.does(skipOrReroll, 'reroll', game.id, team.seat, team.since);
}

test('a 6 that ends on a stop does not skip its task', async () => {
  const rig = await startRace({ rules: 'classic' }, withStopOn(3));
  await rig.rolls(rig.ana, 6);
  await rig.refuses(() => rig.ana.does(roll), 'task-open');
});

test.each([
  ['a moderator put the team on the stop', 3, (rig) => rig.move({ team: 'Red' }, 3)],
  ['every face leads to the same stop', 1, (rig) => rig.rolls(rig.ana, 4)],
])('a reroll is neither offered nor spent where %s', async (_, stop, arrive) => {
  const rig = await startRace({ rerolls: 1 }, withStopOn(stop));
  await arrive(rig);
  const { game, team } = await rig.ana.does(readTask);
  expect(makeSkipAndRerollButtons(game, team)).toEqual([]);
  await rig.refuses(() => reroll(rig), 'not-rerollable');
});

test('with three sides, no reroll of 40 lands on the same square, and the dice verify', async () => {
  const rig = await startRace({ sides: 3 });
  await done(rig.mo.does(grantRewards, { team: 'Red', rerolls: 40, reason: 'A gift' }));
  await rig.rolls(rig.ana, 1);
  for (let count = 0; count < 40; count++) {
    const [before] = await rig.positions();
    await done(reroll(rig));
    expect((await rig.positions())[0]).not.toBe(before);
  }
  await rig.end();
  const record = await rig.record();
  expect(record.events.some(({ entropy }) => entropy?.includes('+'))).toBe(true);
  expect(verifyRecord(record)).toMatchObject({ ok: true, dice: 'checked' });
});

test('a reroll that passed over a face that would have done does not verify', async () => {
  const rig = await startRace({ rerolls: 1 });
  await rig.rolls(rig.ana, 1);
  const honest = await rig.throwing(rig.ana, 2);
  await done(reroll(rig, honest));
  await rig.end({ reason: 'Done' });
  const record = await rig.record();
  const retry = Array.from({ length: 99 }, (_, count) => `${honest.interactionId}+${count + 1}`).find(
    (entropy) => deriveRoll(record.proof.secret, 2, entropy, record.die) === 5,
  );
  Object.assign(
    record.events.findLast(({ reroll }) => reroll),
    { entropy: retry, roll: 5, to: 5, steps: [{ kind: 'walk', to: 5 }] },
  );
  Object.assign(record.moves[1], { roll: 5, to: 5 });
  expect(verifyRecord(record).fault).toMatchObject({ cause: 'roll-against-secret', claimed: 5, due: 2 });
});
