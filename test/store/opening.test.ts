import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.js';

const FILES = 60;

/** Opens each file at the very moment that the others do, and answers with what went wrong. */
const OPENER = `
  const { parentPort, workerData: { module, folder, arrived, openers } } = require('node:worker_threads');
  import(module).then(({ prepareFile }) => {
    const failures = [];
    for (const index of arrived.keys()) {
      Atomics.add(arrived, index, 1);
      while (Atomics.load(arrived, index) < openers);
      try {
        prepareFile(folder + '/' + index + '.db', [{ id: 0, statements: ['CREATE TABLE once (id)'] }]).close();
      } catch (error) {
        failures.push(error.message);
      }
    }
    parentPort.postMessage(failures);
  });`;

test('two that create the same SQLite file at the same moment both open it', async () => {
  const workerData = {
    module: new URL('../../dist/src/store/sqlite/file.js', import.meta.url).href,
    folder: scratch(),
    arrived: new Int32Array(new SharedArrayBuffer(4 * FILES)),
    openers: 2,
  };
  const open = async () => (await once(new Worker(OPENER, { eval: true, workerData }), 'message'))[0];
  expect(await Promise.all([open(), open()])).toEqual([[], []]);
});
