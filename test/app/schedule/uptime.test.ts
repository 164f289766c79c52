import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../../src/app/time.js';
import { startApp } from '../../support/app.js';
import { begin, logged, TIMED } from '../../support/turns.js';

test('time during which the bot was down costs nobody a turn', async () => {
  const rig = await startApp();
  await begin([rig.ana, rig.ben], TIMED);
  await rig.pass(10 * SECOND);
  await rig.restart(HOUR);
  await rig.pass(19 * SECOND);
  expect(await logged(rig, 'rolled')).toEqual([]);
  await rig.pass(SECOND);
  expect(await logged(rig, 'rolled')).toHaveLength(1);
});
