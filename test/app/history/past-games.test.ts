import { expect, test } from 'vitest';
import { listPastGames, readResult } from '../../../src/app/history/past-games.js';
import { leave, roll, stop } from '../../../src/app/play/actions.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { done, startApp } from '../../support/app.js';
import { begin, play } from './support.js';

test('history has ten games to a page, the oldest last', async () => {
  const rig = await startApp();
  const ids = [];
  for (let game = 0; game < 11; game++) {
    await play(rig, [rig.ana]);
    ids.push((await rig.game()).id);
  }
  expect(await rig.ana.does(listPastGames, 2)).toMatchObject({ pages: 2, items: [{ game: { id: ids[0] } }] });
});

test('a game in which nobody rolled is not in history', async () => {
  const { ana } = await startApp();
  await done(ana.does(openNewGame, {}));
  await done(ana.does(stop));
  expect((await ana.does(listPastGames)).items).toEqual([]);
});

test('a past game opens with its players and its story', async () => {
  const rig = await startApp();
  await play(rig, [rig.ana, rig.ben]);
  expect(await rig.cy.does(readResult, (await rig.game()).id)).toMatchObject({
    players: [{ holder: { name: 'Ana' } }, { holder: { name: 'Ben' } }],
    story: { luck: [expect.any(Number), expect.any(Number)] },
  });
});

test('a player who never rolled has no luck', async () => {
  const rig = await startApp();
  await begin(rig, [rig.ana, rig.ben]);
  await done(rig.ana.does(roll));
  await done(rig.ben.does(leave));
  expect((await rig.cy.does(readResult, (await rig.game()).id)).story.luck).toEqual([expect.any(Number), null]);
});
