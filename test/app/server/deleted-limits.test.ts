import { describe, expect, test } from 'vitest';
import { handleChannelDeleted, handleRoleDeleted } from '../../../src/app/server/presence.js';
import { changeSettings } from '../../../src/app/server/settings.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { CHANNEL, done, SERVER, startApp } from '../../support/app.js';

const set = (moderator, change) => done(moderator.does(changeSettings, change));

describe.each([
  {
    what: 'channel',
    add: 'addChannel',
    reset: 'channels',
    own: CHANNEL,
    gone: handleChannelDeleted,
    refusal: (channels) => ({ refused: 'wrong-channel', channels }),
  },
  {
    what: 'starter role',
    add: 'addStarter',
    reset: 'starterRoles',
    own: '70',
    gone: (app, id) => handleRoleDeleted(app, SERVER, id),
    refusal: (roles) => ({ refused: 'not-a-starter', roles }),
  },
])('a deleted $what', ({ add, reset, own, gone, refusal }) => {
  async function listing(...ids) {
    const rig = await startApp();
    for (const id of ids) await set(rig.mo, { [add]: id });
    return { ...rig, open: () => rig.ana.with({ roles: ['70'] }).does(openNewGame, {}) };
  }

  test('leaves the list', async () => {
    const { app, open } = await listing('1', '2');
    await gone(app, '1');
    expect(await open()).toEqual(refusal(['2']));
  });

  test('lifts no limit by being the last, whatever else is changed later', async () => {
    const { app, mo, open } = await listing('1');
    await gone(app, '1');
    await gone(app, '1');
    await set(mo, { theme: 'dark' });
    expect(await open()).toEqual(refusal([]));
  });

  test('sets no limit where there was none', async () => {
    const { app, open } = await listing();
    await gone(app, '1');
    await done(open());
  });

  test.each([
    ['adding another', { [add]: own }, true],
    ['a reset', { reset }, true],
    ['adding another, if the bot missed the deletion', { [add]: own }, false],
    ['a reset, if the bot missed the deletion', { reset }, false],
  ])('is made up for by %s', async (_, fix, seen) => {
    const { app, mo, open } = await listing('1');
    if (seen) await gone(app, '1');
    await set(mo, fix);
    await done(open());
  });
});

test('a deleted channel ends its game as well as leaving the list', async () => {
  const { app, mo, ana, game } = await startApp();
  await set(mo, { addChannel: CHANNEL });
  await done(ana.does(openNewGame, {}));
  await handleChannelDeleted(app, CHANNEL);
  expect([(await game()).state.ending, (await set(mo, {})).settings.channels]).toEqual(['gone', []]);
});

test('a deleted moderator role leaves the settings, and limits nobody', async () => {
  const { app, mo, ana } = await startApp();
  await set(mo, { moderatorRole: '71' });
  await handleRoleDeleted(app, SERVER, '71');
  expect((await set(mo, {})).settings.moderatorRole).toBeUndefined();
  await done(ana.does(openNewGame, {}));
});
