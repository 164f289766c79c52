import { expect, test } from 'vitest';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { completeProof, submit } from '../../../../src/app/events/race/submit.js';
import { roll } from '../../../../src/app/play/actions.js';
import { verifyRecord } from '../../../../src/records/verify.js';
import { done } from '../../../support/app.js';
import { QUEST, questWithout, startRace } from '../../../support/community.js';

const send = (member, evidence) => member.does(submit, { pictures: [], note: 'Done', ...evidence });

test('with no die each completed task leads to the next one, and there are no rerolls', async () => {
  const rig = await startRace({ dice: 'none', rerolls: 2, rules: 'classic' }, { design: questWithout(2, 3) });
  const { game, you } = await done(rig.ana.does(roll));
  await rig.refuses(() => rig.ana.does(skipOrReroll, 'reroll', game.id, 0, you.since), 'no-rerolls');
  await done(rig.approve(await rig.submits(rig.ana)));
  expect((await rig.game()).players[0]).toMatchObject({ position: 4, task: 'open' });
});

test('a proof earns the squares that it states, up to the limit', async () => {
  const rig = await startRace({ earned: '3' });
  await done(rig.ana.does(roll));
  await done(rig.approve(await rig.submits(rig.ana, { squares: 3 })));
  expect(await rig.positions()).toEqual([4, 0]);

  for (const squares of [undefined, 4]) await rig.refuses(() => send(rig.ana, { squares }), 'how-many-squares');
  const { proofId, most } = await send(rig.ana);
  await done(rig.ana.with({ interactionId: '77' }).does(completeProof, proofId, { squares: 2 }));
  await done(rig.approve('77'));
  expect([most, await rig.positions()]).toEqual([3, [6, 0]]);

  await rig.end();
  const record = await rig.record();
  expect(verifyRecord(record).ok).toBe(true);
  record.events.findLast(({ type }) => type === 'approved').squares = 1;
  expect(verifyRecord(record).ok).toBe(false);
});

test("the proofs of a count add up their squares, to one move's limit", async () => {
  const design = { ...QUEST, tasks: { ...QUEST.tasks, 1: { title: 'Read', count: 2 } } };
  const rig = await startRace({ earned: '3', reviewChannelId: undefined }, { design });
  for (const [member, squares] of [
    [rig.ana, 1],
    [rig.ben, 2],
  ]) {
    await done(member.does(roll));
    await rig.submits(member, { squares });
    await rig.submits(member, { squares });
  }
  expect(await rig.positions()).toEqual([3, 4]);
});

test('where dice decide, a proof that states squares is refused', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 2);
  await rig.refuses(() => send(rig.ana, { squares: 2 }), 'squares-not-earned');
});
