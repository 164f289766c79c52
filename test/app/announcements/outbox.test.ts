import { expect, test } from 'vitest';
import { roll } from '../../../src/app/play/actions.js';
import { readGame } from '../../../src/app/play/read.js';
import { SECOND } from '../../../src/app/time.js';
import { replaceLostReply } from '../../../src/discord/delivery/queue.js';
import { done, leaseDue, startApp } from '../../support/app.js';
import { begin, logged, playWhole } from '../../support/turns.js';

/** Takes what is due and settles none of it, as when Discord is down. */
const failToDeliver = ({ app }) => leaseDue(app);

async function startWon() {
  const rig = await startApp();
  await playWhole([rig.ana, rig.ben]);
  return rig;
}

test('a win comes with its story', async () => {
  const rig = await startWon();
  expect(await rig.announcements()).toMatchObject([{ kind: 'result', story: { points: expect.any(Array) } }]);
});

test('a win that failed once comes without its story', async () => {
  const rig = await startWon();
  await failToDeliver(rig);
  await rig.pass(15 * SECOND);
  expect(await rig.announcements()).toMatchObject([{ kind: 'result', story: undefined }]);
});

test('however often an announcement has failed, it is due again within 15 seconds', async () => {
  const rig = await startWon();
  for (let attempts = 0; attempts < 7; attempts++) {
    expect(await failToDeliver(rig)).toMatchObject([{ attempts }]);
    await rig.pass(15 * SECOND);
  }
});

test('an announcement that is on its way is not taken again at once', async () => {
  const rig = await startWon();
  await failToDeliver(rig);
  expect(await rig.announcements()).toEqual([]);
});

test('a lost reply to a roll is made up for with the board, and nothing is rolled again', async () => {
  const rig = await startApp();
  await begin([rig.ana]);
  const unanswered = rig.ana.with({ interactionId: '777' });
  await done(unanswered.does(roll));
  await unanswered.does(replaceLostReply);
  expect(await rig.announcements()).toMatchObject([{ kind: 'board', why: 'repair', game: { state: { rolls: 1 } } }]);
  expect(await logged(rig, 'rolled')).toHaveLength(1);
});

test('a lost reply that changed nothing is not made up for', async () => {
  const rig = await startApp();
  await begin([rig.ana]);
  const unanswered = rig.ana.with({ interactionId: '777' });
  await done(unanswered.does(readGame));
  await unanswered.does(replaceLostReply);
  expect(await rig.announcements()).toEqual([]);
});
