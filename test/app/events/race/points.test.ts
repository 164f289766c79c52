import { expect, test } from 'vitest';
import { skipOrReroll } from '../../../../src/app/events/race/skips.js';
import { DAY } from '../../../../src/app/time.js';
import { verifyRecord } from '../../../../src/records/verify.js';
import { done } from '../../../support/app.js';
import { QUEST, startRace, startServer } from '../../../support/community.js';

const design = {
  ...QUEST,
  tasks: { ...QUEST.tasks, 2: { title: 'Climb', points: 20 }, 3: { title: 'Rest', points: 0 } },
};

async function startScoring(choice) {
  const rig = await startRace({ reviewChannelId: undefined, ...choice }, { design });
  return Object.assign(rig, {
    async scores(member, ...faces) {
      for (const face of faces) {
        await rig.rolls(member, face);
        await rig.submits(member);
      }
    },
    results: async () => (await rig.exported()).results.map(({ name, points }) => [name, points]),
  });
}

test('by default the first to finish wins, whatever the points', async () => {
  const rig = await startScoring();
  await rig.scores(rig.ben, 2);
  await rig.scores(rig.ana, 6, 4);
  expect(await rig.results()).toEqual([
    ['Red', '0'],
    ['Blue', '20'],
  ]);
});

test('on points the race waits for every team, and a task that states none gives one', async () => {
  const rig = await startScoring({ byPoints: true, finishPoints: '10, 3' });
  await rig.scores(rig.ana, 3, 3, 4);
  expect(await rig.phase()).toBe('playing');
  await rig.scores(rig.ben, 2, 6, 2);
  expect(await rig.results()).toEqual([
    ['Blue', '25'],
    ['Red', '12'],
  ]);
  const record = await rig.record();
  expect([record.winner, verifyRecord(record).ok]).toEqual(['team-2', true]);
});

test('at the end time the most points win, and of equals the one further ahead', async () => {
  const rig = await startScoring({ byPoints: true, ends: '1d' });
  await rig.scores(rig.ana, 4);
  await rig.scores(rig.ben, 5);
  await rig.pass(DAY);
  expect([(await rig.game()).state.winner, await rig.results()]).toEqual([
    1,
    [
      ['Blue', '1'],
      ['Red', '1'],
    ],
  ]);
});

test('a skip costs points, even those that a team lacks, and an undo returns them', async () => {
  const rig = await startScoring({ byPoints: true, skipCost: '5' });
  const skips = async (face) => {
    const { game, you } = await rig.rolls(rig.ana, face);
    await done(rig.ana.does(skipOrReroll, 'skip', game.id, 0, you.since));
  };
  await skips(1);
  await skips(1);
  expect(await rig.results()).toEqual([
    ['Blue', '0'],
    ['Red', '-10'],
  ]);
  await done(rig.undo());
  await rig.submits(rig.ana);
  expect(await rig.results()).toEqual([
    ['Red', '15'],
    ['Blue', '0'],
  ]);
});

test('an undone finish takes back its points', async () => {
  const rig = await startScoring({ byPoints: true, finishPoints: '10' });
  await rig.scores(rig.ana, 6, 4);
  await done(rig.undo());
  expect((await rig.results())[0]).toEqual(['Red', '1']);
});

test.each([
  [{ finishPoints: '1,000' }, 'bad-amount'],
  [{ finishPoints: 'ten' }, 'bad-amount'],
  [{ skipCost: '-1' }, 'bad-amount'],
  [{ draws: '11' }, 'bad-draws'],
  [{ draws: 'some' }, 'bad-draws'],
  [{ dice: '7d6' }, 'unknown-die'],
])('%o is refused', async (choice, cause) => {
  const rig = await startServer();
  expect((await rig.plan('race', choice)).refused).toBe(cause);
});
