import { expect, test, vi } from 'vitest';
import { verifyGame } from '../../../src/app/history/records.js';
import { roll } from '../../../src/app/play/actions.js';
import { hashSecret } from '../../../src/records/seal.js';
import { done, startApp } from '../../support/app.js';
import { begin, finish, gather, logged, playWhole, SHORT } from '../../support/turns.js';

test('a lobby shows the hash of its secret, and not the secret', async () => {
  const rig = await startApp();
  const { seal } = await gather([rig.ana]);
  expect(seal).toEqual({ hash: hashSecret((await rig.game()).secret), secret: null });
});

test('the end shows the secret behind the same seal', async () => {
  const rig = await startApp();
  const first = await begin([rig.ana], SHORT);
  const { seal } = await finish(first, [rig.ana]);
  expect(seal).toEqual({ hash: first.seal.hash, secret: (await rig.game()).secret });
});

test('the dice cannot be checked while the game runs', async () => {
  const { ana } = await startApp();
  await begin([ana]);
  expect(await ana.does(verifyGame)).toEqual({ refused: 'dice-sealed' });
});

test('those who ask for a check at once share it, and get the whole record', async () => {
  const rig = await startApp();
  await playWhole([rig.ana]);
  const { compute } = rig.app;
  const reading = vi.spyOn(rig.app.store.read.games, 'get');
  const countFound = () => reading.mock.settledResults.filter(({ type }) => type === 'fulfilled').length;
  // The check lasts until both have found the game, in whichever order the database answers.
  rig.app.compute = async (...job) => {
    await vi.waitFor(() => expect(countFound()).toBeGreaterThanOrEqual(2), 10_000);
    return compute(...job);
  };
  const [one, other] = await Promise.all([rig.ana.does(verifyGame), rig.ben.does(verifyGame)]);
  expect(one.file).toBe(other.file);
  expect(String(one.file)).toBe(JSON.stringify(await rig.record()));
  expect((await rig.ana.does(verifyGame)).file).not.toBe(one.file);
});

test('the dice check out once it is over', async () => {
  const { ana } = await startApp();
  const { seal } = await playWhole([ana]);
  expect(await ana.does(verifyGame)).toMatchObject({ record: { proof: seal }, verdict: { ok: true, dice: 'checked' } });
});

test("a roll's entropy is the id of the interaction that asked for it", async () => {
  const rig = await startApp();
  await begin([rig.ana]);
  await done(rig.ana.with({ interactionId: '777' }).does(roll));
  expect(await logged(rig, 'rolled')).toMatchObject([{ entropy: '777' }]);
});
