import { expect, test } from 'vitest';
import { roll } from '../../../src/app/play/actions.js';
import { replayEvents } from '../../../src/engine/game.js';
import { verify } from '../../../src/library/index.js';
import { done, startApp } from '../../support/app.js';
import { begin, logged, playWhole } from '../../support/turns.js';

test('twenty presses of one Roll button at once make one roll', async () => {
  const rig = await startApp();
  const { game } = await begin([rig.ana]);
  const press = () => rig.ana.does(roll, { gameId: game.id, rolls: 0 });
  const answers = await Promise.all(Array.from({ length: 20 }, press));
  expect(await logged(rig, 'rolled')).toHaveLength(1);
  expect(answers.filter(({ refused }) => refused === 'stale')).toHaveLength(19);
});

test.each([
  ['at once', async () => {}],
  ['after a restart', (rig) => rig.restart()],
])('an interaction that comes again %s gets the same answer, and no second roll', async (_, meanwhile) => {
  const rig = await startApp();
  await begin([rig.ana]);
  const repeated = rig.ana.with({ interactionId: '777' });
  const first = structuredClone(await done(repeated.does(roll)));
  await meanwhile(rig);
  expect(await repeated.does(roll)).toEqual(first);
  expect(await logged(rig, 'rolled')).toHaveLength(1);
});

test("many channels play at once, and each one's log verifies and folds to its stored state", async () => {
  const rig = await startApp();
  const channels = Array.from({ length: 8 }, (_, index) => String(300 + index));
  const membersIn = (channel) => [rig.ana, rig.ben, rig.cy].map((member) => member.in(channel));
  await Promise.all(channels.map((channel) => playWhole(membersIn(channel), { board: 'carnival', rules: 'party' })));
  await rig.restart();
  for (const channel of channels) {
    const [{ setup, state, cache }, record] = [await rig.game(channel), await rig.record(channel)];
    expect(replayEvents(setup, record.events)).toStrictEqual({ setup, state, seats: cache.seats });
    expect(verify(record)).toMatchObject({ ok: true, dice: 'checked' });
  }
});
