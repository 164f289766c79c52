import { expect, test } from 'vitest';
import { join, roll } from '../../../../src/app/play/actions.js';
import { SECOND } from '../../../../src/app/time.js';
import { verify } from '../../../../src/library/index.js';
import { done } from '../../../support/app.js';
import { questWithout, startRace } from '../../../support/community.js';

const pressing = (member, id = '1') => member.with({ message: { id, isPrivate: false } });
const withGaps = { design: questWithout(1, 2, 3) };

test('a race is rolled, proved and approved to its end, across a restart', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  const proof = await rig.submits(rig.ana);
  await rig.restart();
  await done(rig.approve(proof));
  await rig.rolls(rig.ana, 6);
  await done(rig.approve(await rig.submits(rig.ana), { winner: 0 }));
  const record = await rig.record();
  expect([record.players, record.winner, verify(record).dice]).toEqual([['team-1', 'team-2'], 'team-1', 'checked']);
});

test('a team does not roll while its task is open or its proof waits', async () => {
  const rig = await startRace();
  await rig.rolls(rig.ana, 4);
  await rig.refuses(() => rig.ana.does(roll), 'task-open');
  await rig.submits(rig.ana);
  await rig.refuses(() => rig.ana.does(roll), 'proof-waiting');
});

test('on a square with no task, a double click rolls once', async () => {
  const rig = await startRace({}, withGaps);
  await rig.rolls(pressing(rig.ana), 1);
  await rig.refuses(() => pressing(rig.ana).does(roll), 'just-rolled');
});

test('two of a team who press one button together roll once', async () => {
  const rig = await startRace({}, withGaps);
  await done(rig.cy.does(join));
  await rig.rolls(pressing(rig.ana), 1);
  await rig.refuses(() => pressing(rig.cy).does(roll), 'just-rolled');
});

test('a newer button, a later press and the command are no double click', async () => {
  const rig = await startRace({}, withGaps);
  await rig.rolls(pressing(rig.ana), 1);
  await rig.rolls(pressing(rig.ana, '2'), 1);
  rig.clock.now += 10 * SECOND;
  await rig.rolls(pressing(rig.ana, '2'), 1);
  await rig.rolls(rig.ana, 1);
  expect(await rig.positions()).toEqual([4, 0]);
});

test('the same button rolls again as soon as proof is approved', async () => {
  const rig = await startRace();
  await rig.rolls(pressing(rig.ana), 1);
  await rig.approve(await rig.submits(rig.ana));
  await rig.rolls(pressing(rig.ana), 1);
  expect(await rig.positions()).toEqual([2, 0]);
});

test('a race that wants more finishers than it has teams ends with the last team', async () => {
  const rig = await startRace({ finishers: 3 });
  await done(rig.approve(await rig.lastProof(rig.ben, 'Blue')));
  await rig.refuses(() => rig.ben.does(roll), 'finished');
  const proof = await rig.lastProof(rig.ana, 'Red');
  await rig.refuses(() => rig.approve(proof, { winner: 0 }), 'confirm-end');
  await done(rig.approve(proof, { winner: 1 }));
  expect((await rig.game()).state).toMatchObject({ phase: 'over', winner: 1 });
});
