import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, inject, test } from 'vitest';
import { forget } from '../../../src/app/history/erase.js';
import { readStats } from '../../../src/app/history/stats.js';
import { stop } from '../../../src/app/play/actions.js';
import { verify } from '../../../src/library/index.js';
import { done, startApp } from '../../support/app.js';
import { everythingIn } from '../../support/databases.js';
import { begin, play } from './support.js';

/** Zebedee stopped one game with Ben and finished another, and is then forgotten. */
async function afterForgetting() {
  const rig = await startApp();
  const leaver = rig.member('Zebedee').with({ userId: '987654321987654321' });
  await begin(rig, [leaver, rig.ben]);
  await done(leaver.does(stop));
  const before = { record: await play(rig, [leaver, rig.ben]), stats: await rig.ben.does(readStats) };
  return { rig, leaver, before, games: await leaver.does(forget, leaver.userId) };
}

test('forgetting counts the finished games that named the member', async () =>
  expect((await afterForgetting()).games).toBe(2));

test('a record stays whole and verifies without the forgotten member', async () => {
  const { rig, before } = await afterForgetting();
  const after = await rig.record();
  expect([after.players, after.events, verify(after).ok]).toEqual([
    ['member-1', rig.ben.userId],
    before.record.events,
    true,
  ]);
});

test("the others' statistics stay as they were, less the rival", async () => {
  const { rig, before } = await afterForgetting();
  expect(await rig.ben.does(readStats)).toEqual({ ...before.stats, rivals: [] });
});

test('no row names a forgotten member', async () => {
  const { rig, leaver } = await afterForgetting();
  expect(await everythingIn(rig)).not.toMatch(new RegExp(`Zebedee|${leaver.userId}`));
});

test.runIf(inject('engine') === 'sqlite')("the database's file keeps no trace of them", async () => {
  const { rig, leaver } = await afterForgetting();
  const file = new Database(rig.env.DATABASE_URL);
  file.pragma('wal_checkpoint(TRUNCATE)');
  file.close();
  const bytes = readFileSync(rig.env.DATABASE_URL);
  expect(['Ben', 'Zebedee', leaver.userId].map((text) => bytes.includes(text))).toEqual([true, false, false]);
});
