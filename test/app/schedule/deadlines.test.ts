import { describe, expect, test } from 'vitest';
import { roll } from '../../../src/app/play/actions.js';
import { settleOverdue } from '../../../src/app/schedule/deadlines.js';
import { DAY, MINUTE, SECOND } from '../../../src/app/time.js';
import { CHANNEL, done, startApp } from '../../support/app.js';
import { begin, damageGame, logged, nextIn, TIMED } from '../../support/turns.js';

describe('where the bot cannot post', () => {
  /** Ana's time ran out minutes ago. */
  async function startOverdue() {
    const rig = await startApp();
    const [ana, ben] = [rig.ana, rig.ben].map((member) => member.with({ canPost: false }));
    await begin([ana, ben], TIMED);
    await rig.pass(5 * MINUTE);
    return { ...rig, ana, ben };
  }

  test('an overdue turn waits', async () => {
    expect(await logged(await startOverdue(), 'rolled')).toEqual([]);
  });

  test("an overdue turn is settled by someone else's interaction", async () => {
    const rig = await startOverdue();
    await rig.ben.does(settleOverdue);
    expect(await logged(rig, 'rolled')).toMatchObject([{ seat: 0, auto: true }]);
  });

  test('a late player who turns up first keeps their turn', async () => {
    const rig = await startOverdue();
    await rig.ana.does(settleOverdue);
    expect([nextIn(await rig.game()), await logged(rig, 'missed')]).toEqual(['Ana', []]);
  });

  test('an abandoned game closes after 30 days, with no roll made for anyone', async () => {
    const rig = await startOverdue();
    await rig.pass(29 * DAY);
    expect((await rig.game()).state.phase).toBe('playing');
    await rig.pass(DAY);
    expect((await rig.game()).state).toMatchObject({ ending: 'idle', rolls: 0 });
  });

  test('the clock runs by itself as soon as the bot can', async () => {
    const rig = await startOverdue();
    await done(rig.ana.with({ canPost: true }).does(roll));
    await rig.pass(30 * SECOND);
    expect(await rig.announcements()).toMatchObject([{ kind: 'board', why: 'timeout' }]);
  });
});

describe('an unreadable game whose deadline passes', () => {
  async function startDamaged() {
    const rig = await startApp({ errorsExpected: true });
    await begin([rig.ana], { clock: '1m' });
    await damageGame(rig, CHANNEL);
    for (const _ of [1, 2]) await rig.pass(MINUTE);
    return rig;
  }

  test('is logged once', async () => {
    expect((await startDamaged()).errors).toHaveLength(1);
  });

  test('gives up its channel', async () => {
    const { ana } = await startDamaged();
    expect(nextIn(await begin([ana]))).toBe('Ana');
  });
});
