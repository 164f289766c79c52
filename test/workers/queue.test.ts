import { expect, test } from 'vitest';
import { Busy, FairQueue, LIMITS } from '../../src/workers/queue.js';

/** Two threads, with jobs that end when the test says. A job's name begins with its owner's letter. */
function startQueue() {
  const queue = new FairQueue(2);
  const running = new Map();
  const settled = () => new Promise(setImmediate);
  return {
    add: (key, weight = 'light', owner = key[0]) =>
      queue.add({ owner, key, weight, run: () => new Promise((resolve) => running.set(key, resolve)) }),
    running: () => settled().then(() => [...running.keys()]),
    async finish(key, result) {
      await settled();
      running.get(key)(result);
      running.delete(key);
      await settled();
    },
  };
}

test('an owner has one thread, however many jobs it has', async () => {
  const { add, running } = startQueue();
  for (const key of ['a1', 'a2', 'a3', 'b1']) add(key);
  expect(await running()).toEqual(['a1', 'b1']);
});

test('owners take turns', async () => {
  const { add, running, finish } = startQueue();
  for (const key of ['a1', 'a2', 'b1', 'b2', 'c1']) add(key);
  await finish('a1');
  expect(await running()).toEqual(['b1', 'c1']);
  await finish('b1');
  expect(await running()).toEqual(['c1', 'a2']);
});

test('heavy jobs leave a thread for light ones, and take turns at the other', async () => {
  const { add, running, finish } = startQueue();
  for (const key of ['a1', 'a2', 'b1']) add(key, 'heavy');
  add('c1');
  expect(await running()).toEqual(['a1', 'c1']);
  await finish('a1');
  expect(await running()).toEqual(['c1', 'b1']);
});

test("an owner's light jobs do not wait for its heavy ones", async () => {
  const { add, running } = startQueue();
  for (const key of ['a1', 'a2']) add(key, 'heavy');
  add('a3');
  expect(await running()).toEqual(['a1', 'a3']);
});

test('a burst of medium jobs passes a heavy one, and lets light ones through', async () => {
  const { add, running, finish } = startQueue();
  add('a1', 'heavy');
  for (let owner = 0; owner < 100; owner++) add(`daily ${owner}`, 'medium', String(owner));
  add('b1');
  expect(await running()).toEqual(['a1', 'daily 0']);
  await finish('daily 0');
  expect(await running()).toEqual(['a1', 'b1']);
});

test('the same job is done once for all who wait, and again afterwards', async () => {
  const { add, running, finish } = startQueue();
  const results = Array.from({ length: LIMITS.heavy.all + 1 }, () => add('a1', 'heavy'));
  await finish('a1', 7);
  expect([await running(), new Set(await Promise.all(results))]).toEqual([[], new Set([7])]);
  add('a1');
  expect(await running()).toEqual(['a1']);
});

test('an owner at its limit of heavy jobs is refused only those, until one ends', async () => {
  const { add, finish } = startQueue();
  const isTaken = (...job) =>
    Promise.race([add(...job).catch(() => false), new Promise((go) => setImmediate(go, true))]);
  for (let job = 0; job < LIMITS.heavy.each; job++) add(`a${job}`, 'heavy');
  await expect(add('a-more', 'heavy')).rejects.toBeInstanceOf(Busy);
  expect([await isTaken('a-light'), await isTaken('b1', 'heavy')]).toEqual([true, true]);
  await finish('a0');
  expect(await isTaken('a-more', 'heavy')).toBe(true);
});

test.each(['light', 'heavy'])('all owners together have a limit of %s jobs', async (weight) => {
  const { add } = startQueue();
  for (let job = 0; job < LIMITS[weight].all; job++) add('job', weight, `owner ${job}`);
  await expect(add('z1', weight)).rejects.toBeInstanceOf(Busy);
});

test('a job that fails frees its thread', async () => {
  const queue = new FairQueue(2);
  const add = (key, run) => queue.add({ owner: 'a', key, weight: 'light', run });
  const [broken, next] = [add('1', () => Promise.reject(new Error('broken'))), add('2', async () => 7)];
  await expect(broken).rejects.toThrow('broken');
  expect(await next).toBe(7);
});
