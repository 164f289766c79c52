import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { postgresFolder, startPostgres } from '../support/postgres.js';
import { scratch } from '../support/scratch.js';
import { chaos } from './chaos.js';

const SHORT = { seed: 1, actions: 3000, kills: 3, rooms: 30 };
const PATIENCE = 300_000;
const MUST_REACH = [
  'itemsPlayed',
  'picksAtKills',
  'racesWon',
  'proofsCounted',
  'haltsAtStops',
  'draws',
  'rejectedOnTrust',
  'marathonsWon',
];

test(
  'a short chaos run loses and repeats nothing',
  async () => {
    // The bot's dice are not seeded, so one short run may miss something by chance.
    let missed = MUST_REACH;
    for (let seed = 1; seed <= 4 && missed.length > 0; seed++) {
      const { problems, totals } = await chaos({ ...SHORT, seed });
      expect(problems).toEqual([]);
      expect(Math.min(totals.gamesWon, totals.boardsChecked)).toBeGreaterThan(5);
      missed = missed.filter((name) => !(totals[name] > 0));
    }
    expect(missed).toEqual([]);
  },
  PATIENCE,
);

test.runIf(postgresFolder)(
  'nor does one on PostgreSQL with two processes',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    expect((await chaos({ ...SHORT, postgres })).problems).toEqual([]);
  },
  PATIENCE,
);

test(
  "the run fails when a Roll button's guard is taken out of the bot",
  async () => {
    const copy = scratch();
    for (const name of ['dist', 'migrations', 'locales', 'assets', 'package.json'])
      cpSync(name, join(copy, name), { recursive: true });
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
    const file = join(copy, 'dist/src/app/turns/mode.js');
    const [code, guard] = [readFileSync(file, 'utf8'), 'button.rolls !== state.rolls'];
    expect(code).toContain(guard);
    writeFileSync(file, code.replace(guard, 'false'));
    const command = [process.execPath, join(copy, 'dist/src/cli/main.js')];
    // The bot's dice are not seeded, so one short run may have no double click that rolls again.
    let problems = [];
    for (let seed = 1; seed <= 5 && problems.length === 0; seed++)
      ({ problems } = await chaos({ seed, actions: 1000, kills: 0, rooms: 3, command }));
    expect(problems.join()).toMatch(/rolled twice/);
  },
  PATIENCE,
);
