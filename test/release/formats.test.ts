import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { countCredits, readCredits } from '../../src/app/events/race/outcomes.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { readDesign } from '../../src/boards/read.js';
import { writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import * as library from '../../src/library/index.js';
import { openStore } from '../../src/store/open.js';
import { snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';
import { fixture, keptInPostgres, releasedFile, releasesWith, rowsIn } from './released.js';

const recordsIn = (text) => text.trim().split('\n').map(JSON.parse);
const boardOf = (release) =>
  readDesign(fixture(release, 'board.txt'), { rules: library.PRESETS.classic, die: DICE.standard });

describe.each(releasesWith('snl.db'))('from release %s,', (release) => {
  const records = recordsIn(fixture(release, 'records.jsonl'));

  test('a board file opens with no remark but that its art is missing, and is written back the same', () => {
    const { design, remarks } = boardOf(release);
    const missing = design.board.art ? [{ cause: 'art-missing' }] : [];
    expect([writeDesign(design), remarks]).toEqual([fixture(release, 'board.txt'), missing]);
  });

  test('the records of every kind of game, won or not, verify and replay', () => {
    expect(new Set(records.map(({ mode, winner }) => `${mode.kind} ${winner !== null}`)).size).toBe(6);
    for (const record of records)
      expect([library.verify(record).ok, library.replay(record).winner]).toEqual([true, record.winner]);
  });

  test('the database exports those records', async () => {
    const { stdout } = await snl(['export'], { env: { DATABASE_URL: releasedFile(release) }, cwd: scratch() });
    expect(recordsIn(stdout)).toMatchObject(records);
  });

  test("each seat's log and the approved proofs are found through the migrated columns", async () => {
    const store = await openStore(releasedFile(release));
    onTestFinished(() => store.close());
    let proofs = 0;
    for await (const id of store.read.games.listIds()) {
      const game = await store.read.games.get(id);
      if (game.kind === 'turns') continue;
      const log = await store.read.log.listAll(game);
      const seats = [...new Array(game.state.seats).keys()];
      for (const seat of seats)
        expect(await store.read.log.listForSeat(game, seat)).toEqual(
          log.filter(({ event }) => event.seat === seat || event.type === 'ended'),
        );
      for (const _ of ['settles', 'counts'])
        expect(await readCredits({ store }, game, { seats })).toEqual(countCredits(log));
      expect(await store.read.submissions.listUnsettled(id)).toEqual([]);
      proofs += countCredits(log).length;
    }
    expect(proofs).toBeGreaterThan(0);
  });

  test.runIf(inject('postgres'))('the database has the same rows after migrating on either engine', async () => {
    expect(await rowsIn(await keptInPostgres(release))).toEqual(await rowsIn(releasedFile(release)));
  });
});

test("the first release's board file has its squares, notes and tasks", () => {
  const { board, tasks } = boardOf('1').design;
  expect([board.squares, board.notes, tasks[2].text]).toEqual([
    BOARDS.carnival.squares,
    { 50: 'Halfway!' },
    'Any fish.\nAny size.',
  ]);
});

test("the second release's board file has its stops and counts", () => {
  const { board, tasks } = boardOf('2').design;
  expect(board.squares).toContainEqual({ kind: 'stop', at: 33 });
  expect(tasks).toMatchObject({ 2: { title: 'Catch a fish', count: 5 }, 33: { title: 'Bake a pie' } });
});
