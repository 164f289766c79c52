import fc from 'fast-check';
import { decideSubmission } from '../../src/app/modes/race/review.js';
import { submit } from '../../src/app/modes/race/submit.js';
import { newGame } from '../../src/app/modes/turns/opening.js';
import { join, leave, roll, setPaused, start, stop } from '../../src/app/play/actions.js';
import { MINUTE } from '../../src/app/time.js';
import { answers, command, use, weighted } from './acts.js';
import { CHANNELS } from './server.js';
import { wait } from './time.js';

// Everything under `/snl`, and the buttons.

const anyone = fc.constantFrom('Ana', 'Ben', 'Cy', 'Dee', 'Mo');
const inCharge = fc.constantFrom('Mo', 'Mo', 'Ana');
const channels = fc.constantFrom(...CHANNELS, 'race', 'marathon', 'table');
const PROOF = { pictures: [], note: 'Done' };

const snl = (name, by, channel, ...call) =>
  command(`snl ${name}`, { by, channel, answer: answers }, (model, real, { by, channel, answer }) =>
    use(model, real, { actor: real.people[by].in(channel), game: model.playedIn(channel), answer }, ...call),
  );

const openGame = command('snl new', { by: anyone, channel: channels }, (model, real, { by, channel }) =>
  use(model, real, { actor: real.people[by].in(channel), opens: !model.playedIn(channel) }, newGame, { board: 'Ten' }),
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
    toProof: fc.constantFrom(false, true, true),
    answer: answers,
  },
  async (model, real, { seat, times, toProof, answer }) => {
    const race = model.event('race');
    const { Ana, Ben, Cy, Mo } = real.people;
    const actor = [Ana, Ben, Cy][seat].in(seat === 0 ? (race.teamChannels.Red ?? 'race') : 'race');
    const task = () => real.stored.get(race.id).players[seat].task;
    const play = (...call) => use(model, real, { actor, game: model.playedIn(actor.channelId) }, ...call);
    const approve = () => {
      const { id } = real.stored.get(race.id).submissions.findLast((submission) => submission.seat === seat);
      const intent = { actor: Mo.in(race.reviewChannelId), game: race, answer };
      return use(model, real, intent, decideSubmission, id, { type: 'approved' });
    };
    const next = () => (task() === 'submitted' ? approve() : task() === 'open' ? play(submit, PROOF) : play(roll));
    for (let time = 0; time < times; time++) if (race.endedAt !== null || !(await next())) return;
    if (toProof && task() === 'open') await next();
  },
);

const runOn = command(
  'play on in the marathon',
  { runners: fc.subarray(['Ana', 'Ben', 'Cy', 'Dee'], { minLength: 1, maxLength: 3 }) },
  async (model, real, { runners }) => {
    if (model.event('marathon').endedAt !== null) return;
    await wait(model, real, 2 * MINUTE);
    for (const name of runners)
      await use(model, real, { actor: real.people[name].in('marathon'), game: model.playedIn('marathon') }, roll);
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
  [10, runOn],
  [4, snl('roll', anyone, channels, roll)],
  [3, snl('roll', fc.constantFrom('Ana', 'Ben'), fc.constant('table'), roll)],
  [1, snl('submit', anyone, channels, submit, PROOF)],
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
