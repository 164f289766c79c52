import { describe, expect, test } from 'vitest';
import { join, kick, leave, roll, setPaused, start, stop } from '../../../src/app/play/actions.js';
import { addComputer } from '../../../src/app/turns/lobby.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { Unreadable } from '../../../src/store/errors.js';
import { CHANNEL, done, startApp } from '../../support/app.js';
import { everythingIn } from '../../support/databases.js';
import { begin, damageGame, gather, logged, nextIn, PLAIN } from '../../support/turns.js';

const ANA = expect.objectContaining({ name: 'Ana' });
const NOT_HOST = { refused: 'not-host', host: ANA };
const HOST_STARTS = { refused: 'host-starts', host: ANA, anyoneLater: true };

/** Ana is the host, Ben plays too, and Cy watches. */
const STAGES = {
  'an empty channel': async () => {},
  'a lobby of one': ({ ana }) => gather([ana]),
  'a lobby': ({ ana, ben }) => gather([ana, ben]),
  'a game': ({ ana, ben }) => begin([ana, ben]),
  'a paused game': ({ ana, ben }) => begin([ana, ben]).then(() => ana.does(setPaused, 'pause')),
};

const MISTAKES = {
  'an empty channel': [
    ['a roll', ({ ana }) => ana.does(roll), 'no-game'],
    ['joining', ({ ana }) => ana.does(join), 'no-game'],
    ['starting', ({ ana }) => ana.does(start), 'no-game'],
    ['leaving', ({ ana }) => ana.does(leave), 'no-game'],
    ['stopping', ({ ana }) => ana.does(stop), 'no-game'],
  ],
  'a lobby of one': [["the host's roll", ({ ana }) => ana.does(roll), 'alone']],
  'a lobby': [
    ['a second game', ({ ben }) => ben.does(openNewGame, {}), 'game-open'],
    ['joining twice', ({ ben }) => ben.does(join), 'already-seated'],
    ['a roll without a seat', ({ cy }) => cy.does(roll), 'not-seated'],
    ['leaving without a seat', ({ cy }) => cy.does(leave), 'not-playing'],
    ["a guest's roll", ({ ben }) => ben.does(roll), HOST_STARTS],
    ["a guest's start", ({ ben }) => ben.does(start), HOST_STARTS],
    ["a guest's stop", ({ ben }) => ben.does(stop), NOT_HOST],
    ["a guest's computer player", ({ ben }, id) => ben.does(addComputer, id), NOT_HOST],
  ],
  'a game': [
    ['a roll out of turn', ({ ben }) => ben.does(roll), { refused: 'not-your-turn', holder: ANA }],
    ["a watcher's roll", ({ cy }) => cy.does(roll), 'watching'],
    ['starting again', ({ ana }) => ana.does(start), 'already-started'],
    ['resuming', ({ ana }) => ana.does(setPaused, 'resume'), 'not-paused'],
    ["a guest's pause", ({ ben }) => ben.does(setPaused, 'pause'), NOT_HOST],
    ["a guest's kick", ({ ana, ben }) => ben.does(kick, ana.userId), NOT_HOST],
    ['kicking a watcher', ({ ana, cy }) => ana.does(kick, cy.userId), 'target-not-seated'],
  ],
  'a paused game': [
    ['a roll', ({ ana }) => ana.does(roll), 'paused'],
    ["a guest's resume", ({ ben }, id) => ben.does(setPaused, 'resume', id), NOT_HOST],
  ],
};

describe.each(Object.keys(MISTAKES))('in %s', (stage) => {
  test.each(MISTAKES[stage])('%s is refused and changes nothing', async (_, attempt, refusal) => {
    const rig = await startApp();
    const shown = await STAGES[stage](rig);
    const before = await everythingIn(rig);
    expect(await attempt(rig, shown?.game.id)).toMatchObject(
      typeof refusal === 'string' ? { refused: refusal } : refusal,
    );
    expect(await everythingIn(rig)).toBe(before);
  });
});

test("an old game's Roll button never rolls in the next game", async () => {
  const rig = await startApp();
  const old = await begin([rig.ana]);
  await done(rig.ana.does(stop));
  await begin([rig.ana]);
  expect(await rig.ana.does(roll, { gameId: old.game.id, rolls: 0 })).toEqual({ refused: 'stale' });
  expect(await logged(rig, 'rolled')).toEqual([]);
});

test('a player who leaves on their turn passes it on', async () => {
  const { ana, ben, cy } = await startApp();
  await begin([ana, ben, cy]);
  expect(nextIn(await ana.does(leave))).toBe('Ben');
});

test('a player who has left cannot be kicked', async () => {
  const { ana, ben, cy } = await startApp();
  await begin([ana, ben, cy]);
  await done(cy.does(leave));
  expect(await ana.does(kick, cy.userId)).toEqual({ refused: 'target-not-seated' });
});

test('a moderator can resume a game, and the turn is where it was', async () => {
  const { ana, ben, mo } = await startApp();
  await begin([ana, ben], PLAIN);
  await done(ana.does(roll));
  const paused = await done(ana.does(setPaused, 'pause'));
  const resumed = await mo.does(setPaused, 'resume', paused.game.id);
  expect([resumed.game.state.phase, nextIn(resumed)]).toEqual(['playing', 'Ben']);
});

test.each(['a lobby', 'a game', 'a paused game'])('a moderator can stop %s', async (stage) => {
  const rig = await startApp();
  await STAGES[stage](rig);
  expect((await rig.mo.does(stop)).game.state).toMatchObject({ phase: 'over', ending: 'stopped', winner: null });
});

describe('a game that cannot be read', () => {
  async function startDamaged() {
    const rig = await startApp();
    await begin([rig.ana]);
    await damageGame(rig, CHANNEL);
    await rig.restart();
    return rig;
  }

  test('stops no other', async () => {
    const rig = await startDamaged();
    const ben = rig.ben.in('201');
    await begin([ben]);
    const [broken, sound] = await Promise.allSettled([rig.ana.does(roll), ben.does(roll)]);
    expect(broken.reason).toBeInstanceOf(Unreadable);
    expect(sound.value.game.state.rolls).toBe(1);
  });

  test('cannot be stopped by a member', async () => {
    const { cy } = await startDamaged();
    await expect(cy.does(stop)).rejects.toBeInstanceOf(Unreadable);
  });

  test('is set aside by a moderator, which frees its channel', async () => {
    const { ana, mo } = await startDamaged();
    expect(await mo.does(stop)).toBe('set-aside');
    expect(nextIn(await begin([ana]))).toBe('Ana');
  });
});
