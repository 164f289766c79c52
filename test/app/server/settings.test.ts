import { expect, test } from 'vitest';
import { listBoards } from '../../../src/app/boards/saved.js';
import { changeSettings } from '../../../src/app/server/settings.js';
import { HOUR } from '../../../src/app/time.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { CHANNEL, done, SERVER, startApp } from '../../support/app.js';
import { GORGE, save } from '../boards/support.js';

const set = (moderator, change) => done(moderator.does(changeSettings, change));

test('a new game takes the default board, rules and clock', async () => {
  const { mo, ana, game } = await startApp();
  await set(mo, { board: 'sprint', rules: 'party', clock: '2h' });
  await done(ana.does(openNewGame, {}));
  expect(await game()).toMatchObject({
    setup: { board: { name: 'Sprint' }, rules: PRESETS.party },
    options: { clock: 2 * HOUR },
  });
});

test('a role moderates once it is named', async () => {
  const { mo, member } = await startApp();
  const deputy = member('Deputy', { roles: ['71'] });
  expect(await deputy.does(listBoards)).toEqual({ refused: 'not-moderator' });
  await set(mo, { moderatorRole: '71' });
  await done(deputy.does(listBoards));
});

test('everyone cannot be made a moderator', async () => {
  const { mo } = await startApp();
  expect(await mo.does(changeSettings, { moderatorRole: SERVER })).toEqual({ refused: 'everyone-moderates' });
});

test.each([{ moderatorRole: '72' }, { reset: 'moderatorRole' }])('%o takes Manage Server', async (change) => {
  const { mo, member } = await startApp();
  await set(mo, { moderatorRole: '71' });
  expect(await member('Deputy', { roles: ['71'] }).does(changeSettings, change)).toEqual({ refused: 'not-manager' });
});

test.each([
  ['bad-duration', { clock: 'soon' }],
  ['unknown-board', { board: 'Nope' }],
  ['unplayable-defaults', { board: 'Gorge' }],
])('a change that is refused as %s changes nothing', async (cause, change) => {
  const { mo } = await startApp();
  await save(mo, GORGE);
  const before = await set(mo, { addChannel: CHANNEL });
  expect(await mo.does(changeSettings, { ...change, rules: 'party' })).toMatchObject({ refused: cause });
  expect(await set(mo, {})).toEqual(before);
});

test('games open in any listed channel and in its threads, and nowhere else', async () => {
  const { mo, ana } = await startApp();
  for (const addChannel of ['201', '202']) await set(mo, { addChannel });
  expect(await ana.does(openNewGame, {})).toEqual({ refused: 'wrong-channel', channels: ['201', '202'] });
  await done(ana.in('202').does(openNewGame, {}));
  await done(ana.with({ channelId: '300', parentId: '201' }).does(openNewGame, {}));
});

test('a channel that is taken off the list allows no more games', async () => {
  const { mo, ana } = await startApp();
  for (const addChannel of [CHANNEL, '201']) await set(mo, { addChannel });
  await set(mo, { removeChannel: CHANNEL });
  expect(await ana.does(openNewGame, {})).toEqual({ refused: 'wrong-channel', channels: ['201'] });
});

test('resetting the channels allows them all and leaves the other settings', async () => {
  const { mo, ana } = await startApp();
  await set(mo, { addChannel: '201', rules: 'party' });
  expect((await set(mo, { reset: 'channels' })).settings.rules).toBe('party');
  await done(ana.does(openNewGame, {}));
});

test('any listed role or a moderator may open a game, and nobody else', async () => {
  const { mo, ana } = await startApp();
  for (const addStarter of ['71', '72']) await set(mo, { addStarter });
  expect(await ana.does(openNewGame, {})).toEqual({ refused: 'not-a-starter', roles: ['71', '72'] });
  await done(ana.with({ roles: ['72'] }).does(openNewGame, {}));
  await done(mo.in('201').does(openNewGame, {}));
});

test.each([
  [{ board: 'Gorge' }, { rules: 'cascade' }],
  [{ rules: 'cascade' }, { board: 'Gorge' }],
])('after %o, %o is refused since no game could open', async (first, second) => {
  const { mo } = await startApp();
  await save(mo, GORGE);
  await set(mo, first);
  expect(await mo.does(changeSettings, second)).toMatchObject({
    refused: 'unplayable-defaults',
    board: 'Gorge',
    rules: 'cascade',
    faults: [{ cause: 'trapped-by-squares' }],
  });
});

/** As the first release let them be stored. */
async function withUnplayableDefaults() {
  const rig = await startApp();
  await save(rig.mo, GORGE);
  await rig.app.store.write(SERVER, ({ servers }) =>
    servers.saveSettings(SERVER, { board: 'Gorge', rules: 'cascade' }),
  );
  return rig;
}

test.each([
  [{}, { board: 'Gorge', rules: 'cascade' }],
  [{ board: 'Gorge' }, { rules: 'cascade' }],
  [{ rules: 'party' }, { board: 'Gorge' }],
  [{ board: 'Gorge', rules: 'party' }, {}],
])('an unplayable game of %o names the defaults %o', async (choice, defaults) => {
  const { ana } = await withUnplayableDefaults();
  expect(await ana.does(openNewGame, choice)).toEqual({ refused: 'unplayable', faults: expect.any(Array), defaults });
});

test('defaults that are unplayable already are reported, and hold up no other change', async () => {
  const { mo } = await withUnplayableDefaults();
  expect(await set(mo, { theme: 'dark' })).toMatchObject({
    settings: { theme: 'dark' },
    unplayable: { board: 'Gorge', rules: 'cascade' },
  });
});

test.each([{ board: 'classic' }, { rules: 'plain' }])('%o mends unplayable defaults', async (change) => {
  const { mo, ana } = await withUnplayableDefaults();
  expect((await set(mo, change)).unplayable).toBeUndefined();
  await done(ana.does(openNewGame, {}));
});
