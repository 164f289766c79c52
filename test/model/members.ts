import fc from 'fast-check';
import { expect } from 'vitest';
import { undoChange } from '../../src/app/events/corrections.js';
import { grantRewards } from '../../src/app/events/grants.js';
import { decideSubmission } from '../../src/app/events/race/proof.js';
import { skipOrReroll } from '../../src/app/events/race/skips.js';
import { completeProof, submit } from '../../src/app/events/race/submit.js';
import { join, leave, pickMove, roll, setPaused, start, stop } from '../../src/app/play/actions.js';
import { callOffSwap, playItem } from '../../src/app/play/items.js';
import { HOUR, MINUTE } from '../../src/app/time.js';
import { openNewGame } from '../../src/app/turns/opening.js';
import { toPickCode } from '../../src/engine/choice.js';
import { answers, command, SWAPS, use, weighted } from './acts.js';
import { standingsOf } from './change-checks.js';
import { CHANNELS, WAIT_HOURS } from './server.js';
import { waitingProofs } from './stored.js';
import { wait } from './time.js';

// Everything under `/snl`, and the buttons.

const anyone = fc.constantFrom('Ana', 'Ben', 'Cy', 'Dee', 'Mo');
const inCharge = fc.constantFrom('Mo', 'Mo', 'Ana');
const channels = fc.constantFrom(...CHANNELS, 'race', 'marathon', 'table');

/** Its note is the time, by which the checks know how long it has waited. Any question about it is answered. */
async function handIn(app, actor) {
  const pick = Number(actor.interactionId);
  let outcome = await submit(app, actor, { pictures: [], note: String(app.now()) });
  for (let question = 0; question < 2 && outcome.proofId; question++) {
    const { proofId, options, most } = outcome;
    const answer = options ? { taskId: options[pick % options.length].id } : { squares: 1 + (pick % most) };
    outcome = await completeProof(app, actor, proofId, answer);
  }
  expect(outcome.proofId, 'a third question').toBeUndefined();
  return outcome;
}

/** Rolls, or picks any way if the member's last roll met a fork. */
async function rollOrPick(app, actor) {
  const outcome = await roll(app, actor);
  if (outcome.refused !== 'way-first') return outcome;
  const { game, player, ways } = outcome.choice;
  const code = toPickCode(ways[Number(actor.interactionId) % ways.length]);
  return pickMove(app, actor, game.id, player.thrown.number, player.seat, code);
}

const snl = (name, by, channel, ...call) =>
  command(`snl ${name}`, { by, channel, answer: answers }, (model, real, { by, channel, answer }) =>
    use(model, real, { actor: real.people[by].in(channel), game: model.playedIn(channel), answer }, ...call),
  );

const openGame = command('snl new', { by: anyone, channel: channels }, (model, real, { by, channel }) =>
  use(model, real, { actor: real.people[by].in(channel), opens: !model.playedIn(channel) }, openNewGame, {
    board: 'Ten',
  }),
);

/**
 * Chance alone seldom gets a team anywhere, so this does what the team's square calls for, a few times over. It often
 * leaves a proof waiting, which is when a moderator can do most harm.
 */
const playOn = command(
  'play on in the race',
  {
    seat: fc.nat(2),
    times: fc.integer({ min: 1, max: 4 }),
    proofs: fc.constantFrom(0, 1, 1, 3),
    credit: fc.constantFrom(undefined, 2, 'all'),
    answer: answers,
  },
  async (model, real, { seat, times, proofs, credit, answer }) => {
    const race = model.event('race');
    const { Ana, Ben, Cy, Mo } = real.people;
    const actor = [Ana, Ben, Cy][seat].in(seat === 0 ? (race.teamChannels.Red ?? 'race') : 'race');
    const task = () => real.stored.get(race.id).players[seat].task;
    const play = (...call) => use(model, real, { actor, game: model.playedIn(actor.channelId) }, ...call);
    const approve = () => {
      const { id } = waitingProofs(real.stored.get(race.id)).find((submission) => submission.seat === seat) ?? {};
      if (!id) return false;
      const intent = { actor: Mo.in(race.reviewChannelId), game: race, answer };
      return use(model, real, intent, decideSubmission, id, { type: 'approved', credit });
    };
    const next = () => (task() === 'submitted' ? approve() : task() === 'open' ? play(handIn) : play(rollOrPick));
    for (let time = 0; time < times; time++) if (race.endedAt !== null || !(await next())) return;
    for (let proof = 0; proof < proofs && task() !== 'none'; proof++) if (!(await play(handIn))) return;
  },
);

const swap = command(
  'skip or reroll',
  {
    seat: fc.nat(2),
    what: fc.constantFrom(...SWAPS),
    afterWait: fc.boolean(),
    undone: fc.constantFrom(false, false, true),
  },
  async (model, real, { seat, what, afterWait, undone }) => {
    const game = model.event('race');
    if (game.endedAt !== null) return;
    const actor = real.people[['Ana', 'Ben', 'Cy'][seat]].in('race');
    const team = () => real.stored.get(game.id).players[seat];
    if ((team().task ?? 'none') === 'none') await use(model, real, { actor, game }, rollOrPick);
    if (afterWait) await wait(model, real, WAIT_HOURS * HOUR);
    const swapped = await use(model, real, { actor, game }, skipOrReroll, what, game.id, seat, team().since, true);
    if (swapped && undone && game.endedAt === null)
      await use(model, real, { actor: real.people.Mo.in('race'), game }, undoChange, { reason: 'Sorry' });
  },
);

/** A moderator hands out an item in an event. At the table, players have only what they have found. */
const useItem = command(
  'play an item',
  {
    channel: fc.constantFrom('race', 'race', 'marathon', 'table'),
    seat: fc.nat(2),
    kind: fc.constantFrom('push', 'push', 'swap', 'boost', 'shield'),
    target: fc.nat(2),
    next: fc.constantFrom('nothing', 'again', 'undo', 'undo', 'call off'),
  },
  async (model, real, { channel, seat, kind: drawn, target: anyone, next }) => {
    const kind = next === 'call off' ? 'swap' : drawn;
    const game = model.playedIn(channel);
    const getPlayer = () => game && real.stored.get(game.id).players[seat];
    if (!getPlayer()) return;
    const { holder } = getPlayer();
    const mo = { actor: real.people.Mo.in(channel), game };
    const named = holder.kind === 'team' ? { team: holder.name } : { member: holder };
    if (game.kind !== 'turns') await use(model, real, mo, grantRewards, { ...named, item: kind, reason: 'A prize' });
    const item = getPlayer().items?.findLast((held) => held.kind !== 'shield');
    if (!item) return;
    const own = { actor: (real.people[holder.name] ?? real.people[['Ana', 'Ben', 'Cy'][seat]]).in(channel), game };
    // A rival at work makes the item wait, and any other lets it land.
    const isWanted = (one) => one.position > 0 && ((one.task ?? 'none') === 'none') === (next === 'undo');
    const target = real.stored.get(game.id).players.find((one) => one.seat !== seat && isWanted(one))?.seat ?? anyone;
    const call = [playItem, { gameId: game.id, seat, kind: item.kind, squares: item.squares ?? 0, target }];
    const restores = standingsOf(real.stored.get(game.id));
    if (!(await use(model, real, own, ...call)) || game.endedAt !== null) return;
    if (next === 'again') await use(model, real, own, ...call);
    if (next === 'call off') await use(model, real, own, callOffSwap, game.id);
    if (next === 'undo' && game.kind !== 'turns')
      await use(model, real, { ...mo, restores }, undoChange, { reason: 'Sorry' });
  },
);

const runOn = command(
  'play on in the marathon',
  { runners: fc.subarray(['Ana', 'Ben', 'Cy', 'Dee'], { minLength: 1, maxLength: 3 }) },
  async (model, real, { runners }) => {
    if (model.event('marathon').endedAt !== null) return;
    await wait(model, real, 2 * MINUTE);
    for (const name of runners)
      await use(model, real, { actor: real.people[name].in('marathon'), game: model.playedIn('marathon') }, rollOrPick);
  },
);

const cutShort = command('stop an event that somebody has finished', { answer: answers }, (model, real, { answer }) => {
  const game = model.games.find(({ endedAt, finishers }) => endedAt === null && finishers.length > 0);
  return game && use(model, real, { actor: real.people.Mo.in(game.channelId), game, answer }, stop);
});

const fromTheEnd = (list, age) => list.at(-1 - (age % list.length));

const pressButton = command(
  'press an old button',
  { by: anyone, age: fc.nat(40), times: fc.integer({ min: 1, max: 2 }), answer: answers },
  async (model, real, { by, age, times, answer }) => {
    if (model.buttons.length === 0) return;
    const { game, channelId, message, only, call } = fromTheEnd(model.buttons, age);
    const actor = (only ?? real.people[by]).with({ channelId, message });
    for (let time = 0; time < times; time++) await use(model, real, { actor, game, answer }, ...call);
  },
);

const confirmLate = command(
  'confirm an old question',
  { age: fc.nat(3), answer: answers },
  (model, _, { age, answer }) => fromTheEnd(model.questions, age)?.(answer),
);

export const memberCommands = weighted(
  [16, playOn],
  [10, swap],
  [10, useItem],
  [10, runOn],
  [4, snl('roll', anyone, channels, roll)],
  [3, snl('roll', fc.constantFrom('Ana', 'Ben'), fc.constant('table'), roll)],
  [1, snl('submit', anyone, channels, handIn)],
  [1, snl('join', anyone, channels, join)],
  [2, snl('leave', anyone, channels, leave)],
  [2, snl('start', inCharge, channels, start)],
  [1, snl('pause', inCharge, channels, setPaused, 'pause')],
  [1, snl('resume', inCharge, channels, setPaused, 'resume')],
  [1, snl('stop', inCharge, channels, stop)],
  [2, cutShort],
  [1, openGame],
  [6, pressButton],
  [3, confirmLate],
);
