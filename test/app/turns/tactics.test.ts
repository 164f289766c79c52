import { expect, test } from 'vitest';
import { solveBestPlay } from '../../../src/analysis/best-play.js';
import { leave, pickMove, roll, setPaused, start } from '../../../src/app/play/actions.js';
import { HOUR, SECOND } from '../../../src/app/time.js';
import { setAutoplay } from '../../../src/app/turns/actions.js';
import { addComputer, choosePreset } from '../../../src/app/turns/lobby.js';
import { openNewGame, openRematch } from '../../../src/app/turns/opening.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { deriveDice } from '../../../src/records/seal.js';
import { verifyRecord } from '../../../src/records/verify.js';
import { done, startApp } from '../../support/app.js';
import { move, turnsAfterFace } from '../../support/moves.js';
import { begin, gather, logged, namesIn, nextIn } from '../../support/turns.js';

const TACTICS = { rules: 'tactics' };

const findThrow = ({ players }) => players.find(({ thrown, status }) => thrown && status === 'playing')?.thrown;

/** Three play until someone has two dice to pick from. */
async function startWithThrow(choice = {}) {
  const rig = await startApp();
  const members = [rig.ana, rig.ben, rig.cy];
  let shown = await begin(members, { ...TACTICS, ...choice });
  const onTurn = () => members.find(({ name }) => name === nextIn(shown));
  while (!findThrow(shown)) shown = await done(onTurn().does(roll));
  const { id, state } = shown.game;
  const pick = (member, face) => member.does(pickMove, id, state.rolls, state.turn, face);
  const [thrower, other] = [onTurn(), members.find((member) => member !== onTurn())];
  return { ...rig, id, thrower, other, pick, ...findThrow(shown), rolls: state.rolls };
}

test('both dice follow from the seal, and the picked one alone counts', async () => {
  const { pick, thrower, dice, entropy, rolls, game, record } = await startWithThrow();
  const { secret, setup } = await game();
  expect(dice).toEqual(deriveDice(secret, rolls + 1, entropy, setup.die));
  await done(pick(thrower, dice[1]));
  expect((await record()).events.at(-1)).toMatchObject({ type: 'rolled', roll: dice[1], dice, entropy });
  expect(findThrow(await game())).toBeUndefined();
  expect(verifyRecord(await record()).ok).toBe(true);
});

test('nothing throws the dice again, and nobody else picks', async () => {
  const { pick, thrower, other, dice, restart, mo, game } = await startWithThrow();
  expect(await thrower.does(roll)).toEqual({ refused: 'pick-first' });
  await done(mo.does(setPaused, 'pause'));
  expect(await pick(thrower, dice[0])).toEqual({ refused: 'paused' });
  await restart(HOUR);
  await done(mo.does(setPaused, 'resume'));
  for (let tries = 0; tries < 20; tries++) expect(await thrower.does(roll)).toEqual({ refused: 'pick-first' });
  expect(findThrow(await game()).dice).toEqual(dice);
  expect(await pick(other, dice[0])).toMatchObject({ refused: 'not-your-turn' });
  const neither = [1, 2, 3].find((face) => !dice.includes(face));
  expect(await pick(thrower, neither)).toEqual({ refused: 'stale' });
  const both = await Promise.all(dice.map((face) => pick(thrower, face)));
  expect(both.map(({ refused }) => refused)).toEqual([undefined, 'stale']);
});

test.each([
  ['a timeout', ({ pass }) => pass(30 * SECOND)],
  ['autoplay', ({ thrower, id }) => done(thrower.does(setAutoplay, id, true))],
])('%s picks the die on the table that leads furthest', async (_, happen) => {
  const rig = await startWithThrow({ clock: '30s' });
  await happen(rig);
  const { roll: face, dice, from, to, auto } = (await logged(rig, 'rolled')).at(-1);
  const { setup } = await rig.game();
  expect([dice, auto, rig.dice.includes(face)]).toEqual([rig.dice, true, true]);
  expect(to).toBe(Math.max(...dice.map((one) => move(setup, { position: from, sixes: 0 }, one).to)));
});

test('the dice of a player who leaves go with them', async () => {
  const { thrower, other, pick, dice, record } = await startWithThrow();
  expect(findThrow(await thrower.does(leave))).toBeUndefined();
  expect(await pick(other, dice[0])).toEqual({ refused: 'stale' });
  expect(verifyRecord(await record()).ok).toBe(true);
});

test('a question is asked just where the dice lead apart', async () => {
  const rig = await startApp();
  let { game } = await begin([rig.ana], { ...TACTICS, sides: 3 });
  while (game.state.phase !== 'over') {
    const thrown = findThrow(await rig.game());
    ({ game } = await done(
      thrown ? rig.ana.does(pickMove, game.id, game.state.rolls, 0, thrown.dice[0]) : rig.ana.does(roll),
    ));
  }
  const { events } = await rig.record();
  const cases = events.flatMap(({ type, dice, from }, index) => {
    if (type !== 'rolled') return [];
    const [one, other] = dice.map((face) => move(game.setup, { position: from, sixes: 0 }, face).to);
    return `${one === other ? 'same' : 'apart'} ${events[index - 1].type === 'thrown' ? 'asked' : 'unasked'}`;
  });
  expect(new Set(cases)).toEqual(new Set(['same unasked', 'apart asked']));
});

test('a strong bot gives nothing away and a plain one does, after a restart and in a rematch too', async () => {
  const rig = await startApp();
  const { ana } = rig;
  let { game } = await gather([ana]);
  await done(ana.does(choosePreset, game.id, 'tactics'));
  for (const strong of [true, undefined]) await done(ana.does(addComputer, game.id, strong));
  await rig.restart();
  const turnsLeft = solveBestPlay((await rig.game()).setup);
  const givenAway = [0, 0, 0];
  for (let round = 0; round < 5; round++) {
    await done(ana.does(start));
    ({ game } = await done(ana.does(setAutoplay, game.id, true)));
    for (const { seat, roll: face, dice, from } of await logged(rig, 'rolled')) {
      const cost = (one) => turnsAfterFace(game.setup, turnsLeft, { position: from, sixes: 0 }, one);
      givenAway[seat] += cost(face) - Math.min(...dice.map(cost));
    }
    const lobby = await done(ana.does(openRematch, game.id));
    expect(namesIn(lobby)).toEqual(['Ana', 'Strong bot 1', 'Bot 2']);
    ({ game } = lobby);
  }
  expect(givenAway.map((turns) => turns > 1e-9)).toEqual([true, false, true]);
});

test("the lobby's list changes the preset, keeps the other options, and closes at the start", async () => {
  const rig = await startApp();
  const { id } = (await gather([rig.ana, rig.ben], { six: 'none', bump: 'start', sides: 8 })).game;
  await done(rig.ana.does(choosePreset, id, 'party'));
  expect((await rig.game()).setup).toMatchObject({ rules: { ...PRESETS.party, bump: 'start' }, die: { length: 8 } });
  await done(rig.ana.does(start));
  expect(await rig.ana.does(choosePreset, id, 'plain')).toEqual({ refused: 'already-started' });
});

test('a bump is stored for both players', async () => {
  const rig = await startApp();
  const members = [rig.ana, rig.ben, rig.cy];
  let shown = await begin(members, { bump: 'start', sides: 2, rules: 'plain' });
  while (!shown.recent.entries.at(-1).event.bumped)
    shown = await done(members.find(({ name }) => name === nextIn(shown)).does(roll));
  await rig.restart();
  const { seat, to, bumped } = shown.recent.entries.at(-1).event;
  const { players } = await rig.game();
  expect([players[seat].position, players[bumped[0]].position]).toEqual([to, 0]);
});

test('a crooked die has six sides', async () => {
  const { ana } = await startApp();
  expect(await ana.does(openNewGame, { dice: 'lucky', sides: 4 })).toEqual({ refused: 'crooked-sides' });
});
