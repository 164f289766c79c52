import { expect, test } from 'vitest';
import { readGame, readLog } from '../../../src/app/play/read.js';
import { startApp } from '../../support/app.js';
import { begin, playWhole } from '../../support/turns.js';

test.each(Object.entries({ look: readGame, readLog }))('%s finds no game in an empty channel', async (_, useCase) => {
  const { ana } = await startApp();
  expect(await ana.does(useCase)).toEqual({ refused: 'no-game' });
});

test("the log's pages hold every event since the start, in order", async () => {
  const rig = await startApp();
  const { game } = await playWhole([rig.ana, rig.ben], {});
  const { pages } = await rig.cy.does(readLog);
  const read = [];
  for (let page = 1; page <= pages; page++) read.push(...(await rig.cy.does(readLog, page)).items);
  expect(pages).toBeGreaterThan(1);
  expect(read.map(({ event }) => event)).toEqual((await rig.record()).events.slice(game.state.began));
});

test("a DM's game can be read there, and in no other DM", async () => {
  const here = (await startApp()).ana.with({ guildId: null, canPost: false });
  const { game } = await begin([here]);
  expect((await here.does(readLog, 1, game.id)).game.id).toBe(game.id);
  expect(await here.in('201').does(readLog, 1, game.id)).toEqual({ refused: 'stale' });
});
