import { expect, test } from 'vitest';
import { pickDailyMove, playDaily, shareDaily } from '../../../src/app/daily/attempt.js';
import { MAX_TURNS } from '../../../src/app/daily/day.js';
import { readDailyRecord, readDailyTable } from '../../../src/app/daily/results.js';
import { roll } from '../../../src/app/play/actions.js';
import { changeSettings } from '../../../src/app/server/settings.js';
import { DAY, HOUR } from '../../../src/app/time.js';
import { haveSameOutcome } from '../../../src/engine/choice.js';
import { DICE } from '../../../src/engine/die.js';
import { isRoll } from '../../../src/engine/events.js';
import { deriveDice, hashSecret } from '../../../src/records/seal.js';
import { verifyRecord } from '../../../src/records/verify.js';
import { done, startApp } from '../../support/app.js';
import { best, dawdling, pick, playThrough, storedDaily, TODAY, worst } from '../../support/daily.js';
import { begin } from '../../support/turns.js';

test('all who ask at once get one seal, board and throw, and another server or day gets others', async () => {
  const { ana, ben, cy, pass } = await startApp();
  const [first, ...others] = await Promise.all([ana, ana, ben, cy.in('201')].map((one) => one.does(playDaily)));
  expect(others).toEqual([first, first, first]);
  const elsewhere = await ana.with({ guildId: '101' }).does(playDaily);
  await pass(DAY);
  for (const other of [elsewhere, await ana.does(playDaily)]) {
    expect(other.seal.hash).not.toBe(first.seal.hash);
    expect(other.course.board.squares).not.toEqual(first.course.board.squares);
  }
});

test('a stored day is never made again, and an attempt goes on after a restart', async () => {
  const rig = await startApp();
  const first = await rig.ana.does(playDaily);
  const second = await pick(rig.ana, first, first.choices[1]);
  await rig.restart(HOUR);
  rig.app.compute = () => expect.unreachable();
  expect([await rig.ana.does(playDaily), await rig.ben.does(playDaily)]).toEqual([second, first]);
});

test('a day whose board could not be made keeps its seal, and is made by the next to ask', async () => {
  const rig = await startApp();
  const { compute } = rig.app;
  rig.app.compute = () => Promise.reject(new Error('busy'));
  await expect(rig.ana.does(playDaily)).rejects.toThrow('busy');
  const { secret } = await storedDaily(rig);
  rig.app.compute = compute;
  expect((await rig.ana.does(playDaily)).seal.hash).toBe(hashSecret(secret));
});

test('best play makes par and gives nothing away, worse play is charged, and both have the same dice', async () => {
  const rig = await startApp();
  const [good, bad] = [await playThrough(rig, rig.ana), await playThrough(rig, rig.ben, worst)];
  expect(good).toMatchObject({ finished: true, par: good.turns.length });
  expect(new Set(good.picks.map(({ cost }) => cost))).toEqual(new Set([0]));
  expect(Math.max(...bad.picks.map(({ cost }) => cost))).toBeGreaterThan(1);
  const dice = ({ turns }) => turns.slice(0, 8).map((turn) => turn.dice);
  expect(dice(bad)).toEqual(dice(good));
  expect(await rig.ana.does(playDaily)).toMatchObject({ kind: 'ended', turns: good.turns });
});

test('no question is asked where both dice come to the same, and none holds anything of best play', async () => {
  const rig = await startApp();
  const { turns } = await playThrough(rig, rig.ana, dawdling, (view) => {
    expect(haveSameOutcome(...view.choices)).toBe(false);
    expect(JSON.stringify(view)).not.toMatch(/"(par|cost|turnsLeft|bestPicks)"/);
  });
  expect(turns.filter(({ choices }) => choices.length === 1)).not.toEqual([]);
});

test('two clicks on one throw pick once, and a button for another throw or die picks nothing', async () => {
  const { ana } = await startApp();
  const first = await ana.does(playDaily);
  const answers = await Promise.all(first.choices.map((choice) => pick(ana, first, choice)));
  expect(answers.map(({ outdated }) => outdated)).toEqual([false, true]);
  const [now] = answers;
  const absent = [1, 2, 3].find((face) => now.choices.every(({ roll }) => roll !== face));
  const number = now.turns.length + 1;
  for (const named of [
    [number, absent],
    [number + 1, now.choices[0].roll],
    [first.turns.length + 1, now.choices[0].roll],
  ])
    expect(await ana.does(pickDailyMove, TODAY, ...named)).toEqual({ ...now, outdated: true });
});

test('a button picks nothing for a member who has not begun, or on a day that there is not', async () => {
  const { ana, ben } = await startApp();
  const view = await ana.does(playDaily);
  expect(await pick(ben, view, view.choices[0])).toEqual({ refused: 'no-daily' });
  expect(await pick(ana, { ...view, day: TODAY + 1 }, view.choices[0])).toEqual({ refused: 'no-daily' });
});

test('an attempt ends when its throws run out, comes last, and still counts for the streak', async () => {
  const rig = await startApp();
  await playThrough(rig, rig.ben);
  const result = await playThrough(rig, rig.ana, dawdling);
  expect(result).toMatchObject({ finished: false, standing: { rank: 2, of: 2 }, streak: { days: 1 } });
  expect(result.turns).toHaveLength(MAX_TURNS);
  expect(await rig.ana.does(shareDaily, TODAY)).toMatchObject({ turns: null });
});

test('at midnight UTC an unfinished attempt lapses, and a finished one shows the secret', async () => {
  const rig = await startApp();
  const finished = await playThrough(rig, rig.ben);
  await rig.pass(12 * HOUR - 1);
  const first = await rig.ana.does(playDaily);
  const second = await done(pick(rig.ana, first, first.choices[0]));
  await rig.pass(1);
  expect(await pick(rig.ana, second, second.choices[0])).toEqual({ refused: 'daily-over', day: TODAY });
  expect(await rig.ana.does(shareDaily, TODAY)).toEqual({ refused: 'daily-unfinished' });
  expect(await rig.ana.does(readDailyTable, TODAY)).toMatchObject({ members: 1 });
  expect(await rig.ana.does(playDaily)).toMatchObject({ kind: 'open', day: TODAY + 1 });
  expect(hashSecret((await pick(rig.ben, first, first.choices[0])).seal.secret)).toBe(finished.seal.hash);
});

test("whoever asks as midnight passes gets the new day's", async () => {
  const { app, ana, clock } = await startApp();
  const { compute } = app;
  app.compute = (...job) => {
    app.compute = compute;
    clock.now += 12 * HOUR;
    return compute(...job);
  };
  expect(await ana.does(playDaily)).toMatchObject({ day: TODAY + 1, seal: { secret: null } });
});

test('a streak grows by days in a row, and begins anew after a gap', async () => {
  const rig = await startApp();
  const streaks = [];
  for (const gap of [0, 1, 1, 2]) {
    await rig.pass(gap * DAY);
    streaks.push((await playThrough(rig, rig.ana)).streak);
  }
  expect(streaks).toEqual([1, 2, 3, 1].map((days, index) => ({ days, best: Math.min(index + 1, 3) })));
});

test('it is played beside an open game, and in a channel that allows none', async () => {
  const rig = await startApp();
  await begin([rig.ana]);
  await done(rig.mo.does(changeSettings, { addChannel: '201' }));
  expect(await playThrough(rig, rig.ana)).toMatchObject({ finished: true });
  expect((await done(rig.ana.does(roll))).game.state.rolls).toBe(1);
});

test('a DM has a daily and a streak of its own', async () => {
  const rig = await startApp();
  const inServer = await playThrough(rig, rig.ana);
  const direct = rig.ana.with({ guildId: null, channelId: '300' });
  const result = await playThrough(rig, direct);
  expect(result.seal.hash).not.toBe(inServer.seal.hash);
  expect(result).toMatchObject({ standing: { rank: 1, of: 1 }, streak: { days: 1 } });
  await done(direct.does(shareDaily, TODAY));
});

test('a result is shared once, and only where games are allowed or the daily is posted', async () => {
  const rig = await startApp();
  const { ana, ben, mo } = rig;
  await ana.does(playDaily);
  expect(await ana.does(shareDaily, TODAY)).toEqual({ refused: 'daily-unfinished' });
  const { par } = await playThrough(rig, ana);
  await playThrough(rig, ben);
  await done(mo.does(changeSettings, { addChannel: '201', dailyChannel: '202' }));
  expect(await ana.does(shareDaily, TODAY)).toEqual({ refused: 'daily-share-elsewhere', channels: ['202', '201'] });
  const twice = await Promise.all([1, 2].map(() => ana.in('201').does(shareDaily, TODAY)));
  expect(twice).toMatchObject([{ name: 'Ana', turns: par, par, streak: 1 }, { refused: 'daily-shared' }]);
  await done(ben.in('202').does(shareDaily, TODAY));
});

test('the table shows only a count to whoever can still play, and equal turns share a rank across pages', async () => {
  const rig = await startApp();
  await playThrough(rig, rig.ben, dawdling);
  for (let index = 0; index < 11; index++) await playThrough(rig, rig.member(`Member ${index}`), best);
  await rig.ana.does(playDaily);
  for (const member of [rig.ana, rig.cy]) {
    const table = await member.does(readDailyTable, TODAY);
    expect([table.members, table.results]).toEqual([12, undefined]);
  }
  const { results } = await rig.ben.does(readDailyTable, TODAY, 99);
  expect(results).toMatchObject({
    page: 2,
    pages: 2,
    items: [
      { rank: 1, own: false },
      { rank: 12, name: 'Ben', own: true },
    ],
  });
  await rig.pass(3 * DAY);
  await rig.cy.does(playDaily);
  expect(await rig.cy.does(readDailyTable, TODAY + 3)).toMatchObject({ members: 0, dayBefore: TODAY });
  expect((await rig.cy.does(readDailyTable, TODAY)).results.items).toHaveLength(10);
});

test('once the day is over, every kind of attempt is a record whose dice follow from the seal', async () => {
  const rig = await startApp();
  const { ana, ben, cy, mo } = rig;
  const { seal, par, endsAt } = await playThrough(rig, ana);
  await playThrough(rig, ben, dawdling);
  const begun = await cy.does(playDaily);
  const lapsed = await pick(cy, begun, begun.choices[1]);
  expect(await ana.does(readDailyRecord, TODAY)).toEqual({ refused: 'daily-sealed', until: endsAt });
  await rig.pass(DAY);
  for (const [member, winner, rolls] of [
    [ana, ana.userId, par],
    [ben, null, MAX_TURNS],
    [cy, null, lapsed.turns.length],
    [mo, 'computer-1', par],
  ]) {
    const { record } = await done(member.does(readDailyRecord, TODAY));
    expect([record.winner, hashSecret(record.proof.secret)]).toEqual([winner, seal.hash]);
    expect(record.events.filter(isRoll).map(({ dice, entropy }) => [dice, entropy])).toEqual(
      Array.from({ length: rolls }, (_, index) => [
        deriveDice(record.proof.secret, index + 1, '2027-01-04', DICE.standard),
        '2027-01-04',
      ]),
    );
    expect(verifyRecord(record)).toMatchObject({ ok: true, rolls });
  }
});
