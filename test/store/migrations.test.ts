import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { listPastGames } from '../../src/app/history/past-games.js';
import { leave, stop } from '../../src/app/play/actions.js';
import { done, startApp } from '../support/app.js';
import { begin } from '../support/turns.js';

test('an earlier win with no rolls joins the history, and a game that was only stopped does not', async () => {
  const rig = await startApp({ engine: 'sqlite' });
  for (const end of [leave, stop]) {
    await begin([rig.ana, rig.ben]);
    await done(rig.ana.does(end));
  }
  const listWinners = async () => (await rig.ana.does(listPastGames)).items.map(({ winner }) => winner?.name);
  const file = new Database(rig.env.DATABASE_URL);
  file.exec('UPDATE games SET played_at = NULL');
  expect(await listWinners()).toEqual([]);
  file.exec(readFileSync('migrations/0013_wins_without_rolls.sql', 'utf8'));
  file.close();
  expect(await listWinners()).toEqual(['Ben']);
});
