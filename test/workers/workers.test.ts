import { expect, onTestFinished, test } from 'vitest';
import { Busy, LIMITS } from '../../src/workers/queue.js';
import { Workers } from '../../src/workers/workers.js';

const SERVER = { guildId: '1', channelId: '10' };
const rowsOf = (job, length = 70_000) => [[job, 'x'.repeat(length)]];

test("large jobs come out of a server's share, or in a DM a channel's, and small ones still run", async () => {
  const workers = new Workers();
  onTestFinished(() => workers.close());
  const csv = (owner, rows) => workers.jobs.call(owner, 'toCsv', rows).catch((error) => error);
  const dm = (channelId) => ({ guildId: null, channelId });
  const taken = [SERVER, dm('20')].flatMap((owner) =>
    Array.from({ length: LIMITS.heavy.each }, (_, job) => csv(owner, rowsOf(job))),
  );
  const later = [
    csv({ ...SERVER, channelId: '11' }, rowsOf('more')),
    csv(dm('20'), rowsOf('more')),
    csv(dm('21'), rowsOf('more')),
    csv(SERVER, rowsOf(0)),
    csv(SERVER, rowsOf('small', 1)),
  ];
  const text = expect.any(String);
  expect(await Promise.all(later)).toEqual([expect.any(Busy), expect.any(Busy), text, text, '\ufeffsmall,x\n']);
  expect(await Promise.all(taken)).toEqual(taken.map(() => text));
});

test('once closed, a pool starts no thread', async () => {
  const workers = new Workers();
  await workers.close();
  await expect(workers.jobs.call(SERVER, 'toCsv', [])).rejects.toBeInstanceOf(Busy);
});
