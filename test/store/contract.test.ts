import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { readMigrations } from '../../src/store/driver.js';
import { Conflict, Unreadable } from '../../src/store/errors.js';
import { openDriver, openStore } from '../../src/store/open.js';
import { openPostgres } from '../../src/store/postgres/driver.js';
import { openSqlite } from '../../src/store/sqlite/driver.js';
import { freshDatabase } from '../support/databases.js';
import { snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';

const NOBODY = { actorId: null, actorName: null, subjectId: null, subjectName: null };

const engine = inject('engine');
const SETUP = { board: BOARDS.sprint, rules: PRESETS.classic, die: DICE.standard, mode: { kind: 'turns' } };
const OPTIONS = { clock: 0, style: 'emoji', theme: 'light' };
const NAME = `'); DROP TABLE games; -- 李😀`;

/** Two stores on one database stand for two processes. They start at once. */
async function twoStores() {
  const url = await freshDatabase(engine);
  const stores = await Promise.all([openStore(url), openStore(url)]);
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  return stores;
}

const create = ({ games }, id, channelId = id) =>
  games.create({
    id,
    channelId,
    guildId: 'g',
    locale: null,
    hostId: 'h',
    secret: 's',
    setup: SETUP,
    options: OPTIONS,
    canPost: true,
    createdAt: 2 ** 42,
  });

async function seat({ games, seats }, game, interactionId) {
  const [event] = await seats.act(game, { type: 'join' });
  seats.setHolder(game, event.seat, { kind: 'member', userId: 'u', name: NAME, avatar: null });
  await games.save(game, [{ number: game.state.events, at: 1, interactionId, ...NOBODY, event }]);
}

test('what one store commits, another reads whole', async () => {
  const [one, other] = await twoStores();
  await one.write('', async (queries) => seat(queries, await create(queries, 'a'), 'i'));
  const game = await other.read.games.get('a');
  expect(game).toMatchObject({ setup: SETUP, version: 1, createdAt: 2 ** 42, canPost: true, state: { seats: 1 } });
  expect([
    (await other.read.seats.get(game, 0)).holder.name,
    await other.read.log.findCausedBy('i'),
    await other.read.games.findOpenId('a'),
  ]).toEqual([NAME, { gameId: 'a', number: 1 }, 'a']);
});

test('a change is published after its commit, on PostgreSQL to other processes too', async () => {
  const [one, other] = await twoStores();
  const heard = [[], []];
  for (const [index, store] of [one, other].entries()) store.subscribe((id) => heard[index].push(id));
  const failing = one.write('', async (queries) => {
    await seat(queries, await create(queries, 'undone'), 'h');
    throw new Error('A fault');
  });
  await expect(failing).rejects.toThrow('A fault');
  await one.write('', async (queries) => seat(queries, await create(queries, 'a'), 'i'));
  expect(heard[0]).toEqual(['a']);
  if (engine !== 'postgres') return;
  // The first changes may come before both are listening.
  await vi.waitFor(async () => {
    await one.write('', async ({ games }) => games.save(await games.get('a'), []));
    expect(new Set(heard[1])).toEqual(new Set(['a']));
  }, 10_000);
});

test('a write from an older version is refused', async () => {
  const [one, other] = await twoStores();
  await one.write('', (queries) => create(queries, 'a'));
  const stale = await other.read.games.get('a');
  await one.write('', async (queries) => seat(queries, await queries.games.get('a'), 'i'));
  await expect(other.write('', ({ games }) => games.save(stale, []))).rejects.toBeInstanceOf(Conflict);
  expect((await one.read.games.get('a')).state.seats).toBe(1);
});

describe('a game that is cached', () => {
  const join = (store, interactionId) =>
    store.write('a', async (queries) => seat(queries, await queries.games.getOpenIn('a'), interactionId));
  /** As a refusal, which saves nothing. */
  const countSeats = async (store) =>
    (
      await store.write('a', async ({ games }) => ({
        refused: 'stale',
        seats: (await games.getOpenIn('a'))?.state.seats,
      }))
    ).seats;

  async function startCached() {
    const stores = await twoStores();
    await stores[0].write('a', async (queries) => seat(queries, await create(queries, 'a'), 'first'));
    return stores;
  }

  test("is written on top of another process's change", async () => {
    const [one, other] = await startCached();
    await join(other, 'second');
    await join(one, 'third');
    expect((await other.read.log.listRange('a', 0, 9)).map(({ event }) => event.seat)).toEqual([0, 1, 2]);
  });

  test('gives no refusal and no error that its stored state would not', async () => {
    const [one, other] = await startCached();
    await join(other, 'second');
    expect(await countSeats(one)).toBe(2);
    await join(one, 'third');
    await join(other, 'fourth');
    const lastSeat = one.write('a', async ({ games, seats }) => seats.get(await games.getOpenIn('a'), 3));
    expect(await lastSeat).toMatchObject({ seat: 3 });
  });

  test('is gone once another process has closed it', async () => {
    const [one, other] = await startCached();
    await other.write('a', ({ games }) => games.close('a', 5));
    expect(await countSeats(one)).toBeUndefined();
  });

  test.each([
    ['refused', () => ({ refused: 'stale' })],
    ['failed', () => Promise.reject(new Error('A fault'))],
  ])('keeps nothing of a write that %s, though another process then reaches the same version', async (_, end) => {
    const [one, other] = await startCached();
    await one
      .write('a', async (queries) => seat(queries, await queries.games.getOpenIn('a'), 'undone').then(end))
      .catch(() => {});
    await other.write('a', async ({ games }) => games.save(await games.get('a'), []));
    expect(await countSeats(one)).toBe(1);
  });

  test.each([
    [
      'its live board',
      async ({ games }) => games.setLiveBoard(await games.get('a'), { messageId: '7', events: 1 }),
      { liveMessageId: '7' },
    ],
    [
      'its options',
      async ({ games }) => games.amend(await games.get('a'), { options: { ...OPTIONS, clock: 9 } }),
      { options: { clock: 9 } },
    ],
    ['its language', ({ servers }) => servers.setLocaleOfOpenGames('g', 'de'), { locale: 'de' }],
    ['its host', ({ erasure }) => erasure.removeFromGame('a', 'h', 'Nobody'), { hostId: null }],
  ])('follows a write to %s', async (_, change, fields) => {
    const [one, other] = await startCached();
    await other.write('a', change);
    expect(await one.write('a', ({ games }) => games.getOpenIn('a'))).toMatchObject(fields);
  });
});

test('a write for later goes with the next one, or when the store closes', async () => {
  const url = await freshDatabase(engine);
  const [store, other] = [await openStore(url), await openStore(url)];
  onTestFinished(() => other.close());
  store.writeLater((queries) => create(queries, 'a'));
  await other.write('', async () => {});
  expect(await other.read.games.findOpenId('a')).toBeUndefined();
  await store.write('another key', async () => {});
  expect(await other.read.games.findOpenId('a')).toBe('a');
  store.writeLater((queries) => create(queries, 'b'));
  await store.close();
  expect(await other.read.games.findOpenId('b')).toBe('b');
});

test('writers that race on one game all get through, one after another', async () => {
  const stores = await twoStores();
  await stores[0].write('', (queries) => create(queries, 'a'));
  await Promise.all(
    Array.from({ length: 12 }, (_, index) =>
      stores[index % 2].write('a', async (queries) => seat(queries, await queries.games.get('a'), `i${index}`)),
    ),
  );
  expect((await stores[0].read.log.listRange('a', 0, 99)).map(({ event }) => event.seat)).toEqual([
    ...new Array(12).keys(),
  ]);
});

test('the database itself allows one open game per channel, and one act per interaction', async () => {
  const [one, other] = await twoStores();
  const opened = await Promise.allSettled(
    [one, other].map((store, index) => store.write('', (queries) => create(queries, `g${index}`, 'channel'))),
  );
  expect(opened.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const id = await one.read.games.findOpenId('channel');
  const again = () => one.write('', async (queries) => seat(queries, await queries.games.get(id), 'same'));
  await again();
  await expect(again()).rejects.toBeInstanceOf(Conflict);
  await one.write('', ({ games }) => games.close(id, 5));
  expect((await one.write('', (queries) => create(queries, 'next', 'channel'))).id).toBe('next');
});

test('work that fails leaves nothing behind, and spoils none that shared its transaction', async () => {
  const [store] = await twoStores();
  const write = (id) =>
    store.write(
      '',
      async (queries) => (await create(queries, id)) && (id !== 'bad' || Promise.reject(new Error('bug'))),
    );
  expect((await Promise.allSettled(['a', 'bad', 'b'].map(write))).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
  ]);
  const ids = [];
  for await (const id of store.read.games.listIds()) ids.push(id);
  expect(ids).toEqual(['a', 'b']);
});

test('a refusal takes back what its work wrote, and nothing of others that shared its transaction', async () => {
  const [store] = await twoStores();
  const write = (id) =>
    store.write('', async (queries) => (await create(queries, id)) && id === 'no' && { refused: 'stale' });
  expect(await Promise.all(['a', 'no', 'b'].map(write))).toEqual([false, { refused: 'stale' }, false]);
  expect(await Promise.all(['a', 'no', 'b'].map((id) => store.read.games.findOpenId(id)))).toEqual([
    'a',
    undefined,
    'b',
  ]);
});

test("a game whose options are not its mode's is unreadable", async () => {
  const [store] = await twoStores();
  await store.write('', (queries) => create(queries, 'a'));
  await store.write('', async ({ games }) =>
    games.amend(await games.get('a'), { options: { ...OPTIONS, event: { title: 'T', zone: 'UTC' } } }),
  );
  await expect(store.read.games.get('a')).rejects.toBeInstanceOf(Unreadable);
});

test('an event of the wrong shape is unreadable', async () => {
  const [store] = await twoStores();
  const entry = {
    number: 1,
    at: 1,
    interactionId: null,
    ...NOBODY,
    event: { type: 'rolled', seat: 0 },
  };
  await store.write('', async (queries) => queries.games.save(await create(queries, 'a'), [entry]));
  await expect(store.read.log.listRange('a', 0, 1)).rejects.toBeInstanceOf(Unreadable);
});

test('a reader never sees what is not yet committed', async () => {
  const [store] = await twoStores();
  expect(
    await store.write('', async (queries) => (await create(queries, 'a')) && store.read.games.get('a')),
  ).toBeUndefined();
});

test('a game that is written between the reads of its row and its seats still comes whole', async () => {
  const [one, other] = await twoStores();
  await one.write('', (queries) => create(queries, 'a'));
  const { seats, games } = other.read;
  seats.listAll = async (game) => {
    delete seats.listAll;
    await one.write('', async (queries) => seat(queries, await queries.games.get('a'), 'i'));
    return seats.listAll(game);
  };
  const game = await games.get('a');
  expect([game.state.seats, (await seats.listAll(game)).length]).toEqual([1, 1]);
});

test('an announcement, and an outage, are each taken on by one process', async () => {
  const stores = await twoStores();
  const owed = {
    refusedAt: null,
    id: 'x',
    gameId: 'a',
    guildId: null,
    channelId: 'a',
    topic: { kind: 'result' },
    token: null,
    canPost: true,
    canAttach: true,
    createdAt: 1,
    dueAt: 1,
    attempts: 0,
  };
  await stores[0].write('', ({ announcements, deadlines }) =>
    announcements.add(owed).then(() => deadlines.recordHeartbeat(1000)),
  );
  const race = async (work) => (await Promise.all(stores.map((store) => store.write('', work)))).sort();
  expect(await stores[1].read.announcements.listDue(1)).toMatchObject([{ id: owed.id, kind: 'result' }]);
  expect(await stores[1].read.announcements.getIfDue(owed.id, 1)).toEqual(owed);
  expect(await race(({ announcements }) => announcements.lease(owed, 50))).toEqual([false, true]);
  expect([
    (await stores[1].read.announcements.listDue(49)).length,
    (await stores[1].read.announcements.listDue(50)).length,
  ]).toEqual([0, 1]);
  expect(await race(({ deadlines }) => deadlines.recordHeartbeat(9000))).toEqual([0, 8000]);
});

test('a migration is preceded by a backup and is all or nothing, and an older release then refuses the database', async () => {
  const url = await freshDatabase(engine);
  const open = async (...statements) => {
    const known = [...readMigrations(engine), { id: 9e12, statements }];
    await (engine === 'sqlite' ? openSqlite(url, known) : await openPostgres(url, known)).close();
  };
  const store = await openStore(url);
  await store.write('', (queries) => create(queries, 'a'));
  await expect(open('DELETE FROM games', 'NONSENSE')).rejects.toThrow();
  expect(await store.read.games.get('a')).toBeDefined();
  await store.close();
  await open('DELETE FROM games');
  await expect(openStore(url)).rejects.toThrow(/newer release/);
  const keptAt =
    engine === 'sqlite' ? `${url}.before-9000000000000` : `${url}?options=-csearch_path=snl_before_9000000000000`;
  const folder = scratch();
  const backup = await snl(['backup', 'before.db'], { env: { DATABASE_URL: keptAt }, cwd: folder });
  expect(backup.stderr).toBe('');
  const kept = await openStore(join(folder, 'before.db'), { mustExist: true });
  expect(await kept.read.games.get('a')).toBeDefined();
  await kept.close();
});

test("a migration's copy is deleted once it is old enough", async () => {
  const url = await freshDatabase(engine);
  const known = [...readMigrations(engine), { id: 9e12, statements: [] }];
  await (await openStore(url)).close();
  const driver = engine === 'sqlite' ? openSqlite(url, known) : await openPostgres(url, known);
  onTestFinished(() => driver.close());
  const deleted = [];
  for (const hours of [-1, -1, 1, 1]) deleted.push(await driver.deleteCopiesBefore(Date.now() + hours * 3_600_000));
  expect(deleted).toEqual([[], [], [expect.stringMatching(/before.9000000000000$/)], []]);
});

test('a commit waits for the disk, even where the default is not to', async () => {
  const url = await freshDatabase(engine);
  const driver = await openDriver(engine === 'sqlite' ? url : `${url}?options=-csynchronous_commit=off`);
  onTestFinished(() => driver.close());
  const setting = await driver.transaction(async ({ db }) =>
    engine === 'sqlite' ? db.get('PRAGMA synchronous') : (await db.execute('SHOW synchronous_commit')).rows[0],
  );
  expect(setting).toEqual(engine === 'sqlite' ? { synchronous: 2 } : { synchronous_commit: 'on' });
});

test.runIf(engine === 'postgres')('an announcement that another process is taking on is passed over', async () => {
  const [one, other] = await twoStores();
  const ways = { token: null, canPost: true, canAttach: true, attempts: 0, refusedAt: null };
  const owed = {
    id: 'a',
    gameId: null,
    channelId: 'c',
    topic: { kind: 'daily', day: 1 },
    createdAt: 0,
    dueAt: 0,
    ...ways,
  };
  await one.write('c', ({ announcements }) => announcements.add(owed));
  const look = () => other.write('c', ({ announcements }) => announcements.getIfDue('a', 1));
  const meanwhile = await one.write('c', async ({ announcements }) => {
    await announcements.lease(owed, 1);
    return look();
  });
  expect([meanwhile, await look()]).toMatchObject([undefined, { id: 'a', attempts: 1 }]);
});
