import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { outcomeOf } from '../src/app/modes/race/outcomes.js';
import { DAY } from '../src/app/time.js';
import { BOARDS } from '../src/boards/builtin.js';
import { readDesign } from '../src/boards/read.js';
import { writeDesign } from '../src/boards/write.js';
import { DICE } from '../src/engine/die.js';
import { isRoll } from '../src/engine/events.js';
import * as library from '../src/library/index.js';
import { migrationsOf } from '../src/store/migrations.js';
import { openStore } from '../src/store/open.js';
import { openPostgres } from '../src/store/postgres/driver.js';
import { everythingIn, freshDatabase } from './support/databases.js';
import { startRig } from './support/discord.js';
import { playOut } from './support/playing.js';
import { snl } from './support/program.js';
import { scratch } from './support/scratch.js';

// What a release stored keeps opening. The fixtures are never made again.

const fixture = (name) => readFileSync(`test/fixtures/1/${name}`, 'utf8');
const recordsIn = (text) => text.trim().split('\n').map(JSON.parse);

test('a released board file opens whole, and is written back the same', () => {
  const { design, remarks } = readDesign(fixture('board.txt'), { rules: library.PRESETS.classic, die: DICE.standard });
  expect([design.board.squares, design.board.notes, design.tasks[2].text, remarks]).toEqual([
    BOARDS.carnival.squares,
    { 50: 'Halfway!' },
    'Any fish.\nAny size.',
    [],
  ]);
  expect(writeDesign(design)).toBe(fixture('board.txt'));
});

test('released records of every kind of game verify and replay', () => {
  const records = recordsIn(fixture('records.jsonl'));
  expect(new Set(records.map(({ mode, winner }) => `${mode.kind} ${winner !== null}`)).size).toBe(6);
  for (const record of records)
    expect([library.verify(record).ok, library.replay(record).winner]).toEqual([true, record.winner]);
});

const CAST = JSON.parse(fixture('cast.json'));

/** Opening a database changes it, so only copies are opened. */
function releasedFile() {
  const path = join(scratch(), 'released.db');
  copyFileSync('test/fixtures/1/snl.db', path);
  return path;
}

/** Every table's rows, with the columns that the release had. */
function releasedRows() {
  const file = new Database(releasedFile());
  const names = file.prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'snl_migrations'");
  const tables = names.all().map(({ name }) => [name, file.prepare(`SELECT * FROM ${name}`).all()]);
  file.close();
  return Object.fromEntries(tables);
}

async function copiedToPostgres() {
  const url = await freshDatabase('postgres');
  expect(await snl(['copy', releasedFile(), url], { cwd: scratch() })).toMatchObject({ code: 0, stderr: '' });
  return url;
}

/** As a bot that knew only the first two migrations would have left it. */
async function keptInEarlierPostgres() {
  const url = await freshDatabase('postgres');
  await (await openPostgres(url, migrationsOf('postgres').slice(0, 2))).close();
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const [table, rows] of Object.entries(releasedRows())) {
      for (const row of rows) {
        const columns = Object.keys(row).map((column) => `"${column}"`);
        const slots = columns.map((_, index) => `$${index + 1}`);
        await client.query(`INSERT INTO "${table}" (${columns}) VALUES (${slots})`, Object.values(row));
      }
    }
  } finally {
    await client.end();
  }
  return url;
}

/** The bot on that database, a day later. `at` gives one of the cast in one of their channels. */
async function startReleased(url) {
  const rig = await startRig({ start: CAST.now });
  const { sim } = rig;
  const server = sim.addServer({ id: CAST.server });
  for (const channel of ['turns', 'marathon', 'race', 'review']) sim.addChannel({ id: CAST[channel], server });
  const at = (name, channel) =>
    sim.visit(sim.addUser(name, { id: CAST[name], manages: name === 'mo' }), sim.world.channels.get(CAST[channel]));
  rig.env.DATABASE_URL = url;
  await rig.restart(DAY);
  return { rig, at };
}

const ON_POSTGRES = [
  ['copied to PostgreSQL', copiedToPostgres],
  ['kept in PostgreSQL under migrations 0000 and 0001', keptInEarlierPostgres],
];

describe.runIf(inject('postgres'))('on PostgreSQL', () => {
  const rowsIn = async (DATABASE_URL) =>
    JSON.parse(await everythingIn({ env: { DATABASE_URL } }))
      .flatMap((rows) => rows.map((row) => JSON.stringify(row)))
      .sort();

  test.each(ON_POSTGRES)('a released database, %s, has every row that the file has', async (_, prepare) => {
    expect(await rowsIn(await prepare())).toEqual(await rowsIn(releasedFile()));
  });
});

describe.each([['as a file', releasedFile], ...(inject('postgres') ? ON_POSTGRES : [])])(
  'a released database, %s,',
  (_, prepare) => {
    test('exports the released records', async () => {
      const { stdout } = await snl(['export'], { env: { DATABASE_URL: await prepare() }, cwd: scratch() });
      expect(recordsIn(stdout)).toMatchObject(recordsIn(fixture('records.jsonl')));
    });

    test("keeps each submission's status and reviewer", async () => {
      const store = await openStore(await prepare());
      onTestFinished(() => store.close());
      const { read } = store;
      const { proofs } = releasedRows();
      expect(new Set(proofs.map(({ status }) => status))).toEqual(new Set(['waiting', 'approved', 'rejected']));
      for (const { id, game_id, status, reviewer_id } of proofs) {
        const outcome = await outcomeOf(read, await read.games.byId(game_id), await read.submissions.byId(id));
        const reviewer = outcome.status === 'waiting' ? null : outcome.entry.actorId;
        expect([id, outcome.status, reviewer]).toEqual([id, status, reviewer_id]);
      }
    });

    test('keeps its statistics and settings, and each open game in it plays on', async () => {
      const { rig, at } = await startReleased(await prepare());
      const lastRoll = async (channel) => (await rig.record({ id: CAST[channel] })).events.findLast(isRoll);
      expect((await rig.bot.app.store.read.tallies.get(CAST.server, CAST.ana, 'all')).games).toBe(1);
      const stats = (await at('ana', 'turns').command('snl stats')).message.content;
      expect(stats).toContain('Climbs, falls and rivals are counted from the next game on.');
      expect(stats).not.toMatch(/Best climb|Worst fall|Against/);

      const players = [at('ana', 'turns'), at('ben', 'turns')];
      await playOut((await players[0].command('snl board')).message, players);
      expect((await rig.game(players[0].channel)).state.ending).toBe('won');
      await players[0].command('snl new');
      expect(await rig.game(players[0].channel)).toMatchObject({
        state: { phase: 'lobby' },
        setup: { board: { name: 'Quest' } },
      });

      const run = await at('ana', 'marathon').command('snl roll');
      expect(await lastRoll('marathon')).toMatchObject({
        entropy: run.interactionId,
        from: expect.toSatisfy((square) => square > 0),
      });

      const reviewer = at('mo', 'review');
      const queue = (await reviewer.command('snl-mod event queue')).message;
      const [{ value: waiting }] = queue.components[0].components[0].options;
      const proof = (await reviewer.click(queue, 'queue-pick', waiting)).message;
      expect(proof.attachments).toHaveLength(1);
      await reviewer.click(proof, `approve:${waiting}`);
      const raced = await at('ana', 'race').command('snl roll');
      expect(await lastRoll('race')).toMatchObject({ entropy: raced.interactionId, seat: 0 });
    });
  },
);

test('the reference is what the definitions give', () => {
  expect(readFileSync('docs/reference.md', 'utf8')).toBe(
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/reference.ts'], { encoding: 'utf8' }),
  );
});

test('every command that the manual or the bot mentions exists, and so does every page that the manual links', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const views = readdirSync('src/views', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/views/${name}`);
  for (const path of [...pages, ...views]) {
    const text = readFileSync(path, 'utf8');
    for (const [, name] of text.matchAll(/`\/(snl[a-z -]*?)(?: [a-z-]+:[^`]*)?\\?`/g))
      expect(
        COMMANDS.some((command) => `${command.name} `.startsWith(`${name} `)),
        `/${name} in ${path}`,
      ).toBe(true);
    for (const [, link] of pages.includes(path) ? text.matchAll(/\]\((?!http|#)([^)#]+)/g) : [])
      expect(readFileSync(join(dirname(path), link)).length).toBeGreaterThan(0);
  }
});
