import { expect, onTestFinished, test } from 'vitest';
import { makePreviewPicture } from '../../src/views/play/pictures.js';
import { Busy, LIMITS } from '../../src/workers/queue.js';
import { Workers } from '../../src/workers/workers.js';
import { pictureOf } from '../support/files.js';

const SERVER = { guildId: '1', channelId: '10' };
const rowsOf = (job, length = 70_000) => [[job, 'x'.repeat(length)]];

test("large jobs come out of a server's share, or in a DM a channel's, and small ones still run", async () => {
  const workers = new Workers();
  onTestFinished(() => workers.close());
  const csv = (owner, rows) => workers.compute(owner, 'toCsv', rows).catch((error) => error);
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
  await expect(workers.compute(SERVER, 'toCsv', [])).rejects.toBeInstanceOf(Busy);
});

test('twelve racers each get their own picture of a board whose stored pictures are read once', async () => {
  const workers = new Workers();
  onTestFinished(() => workers.close());
  const board = { name: 'Quest', size: 4, squares: [] };
  let reads = 0;
  const readStored = async () => ++reads && new Map([['a', pictureOf('a')]]);
  const paint = (title, seat, isPreview = false) => {
    const tokens = [{ seat, name: `Racer ${seat}`, avatar: null, position: 2 }];
    const picture = { ...makePreviewPicture(board, 'light', { 2: { title, file: 'a' } }), isPreview, tokens };
    return workers.paint(SERVER, picture, new Map(), 1e7, readStored);
  };
  const painted = await Promise.all(Array.from({ length: 12 }, (_, seat) => paint('Fish', seat)));
  expect([reads, new Set(painted.map(({ data }) => Buffer.from(data).toString('base64'))).size]).toEqual([1, 12]);
  expect((await paint('Another task', 0)).data).not.toEqual(painted[0].data);
  expect(reads).toBe(2);
  await paint('Fish', 0, true);
  expect(reads, 'a preview, which is drawn afresh').toBe(3);
});
