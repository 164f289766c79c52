import fc from 'fast-check';
import { DAY, HOUR, MINUTE } from '../../src/app/time.js';
import { command, weighted } from './acts.js';
import { waitingProofs } from './stored.js';

// Time passing, with the bot up or down. It names the games whose deadline it reaches.

const LENGTHS = { '0m': 0, '2m': 2 * MINUTE, '3h': 3 * HOUR, '2d': 2 * DAY, '31d': 31 * DAY };

const lengths = weighted(
  [8, fc.constant('2m')],
  [6, fc.constantFrom('0m', '3h')],
  [2, fc.constant('2d')],
  [1, fc.constant('31d')],
);

function elapse(model, real, length, how) {
  const { rig, stored } = real;
  const named = model.games.filter(({ id }) => (stored.get(id).dueAt ?? Infinity) <= rig.clock.now + length);
  return real.step({ named }, async () => {
    await how(length);
    // A start that comes late may find that the end is due too, which the bot's next sweep sees to.
    await rig.pass(0);
    // A sweep also approves only one overdue proof.
    const { id } = model.event('race');
    for (const _ of waitingProofs(stored.get(id))) await rig.pass(0);
  });
}

export const wait = (model, real, length) => elapse(model, real, length, real.rig.pass);

const pass = command('wait', { length: lengths }, (model, real, { length }) => wait(model, real, LENGTHS[length]));

const restart = command('restart', { downFor: lengths }, (model, real, { downFor }) => {
  // An outage costs nobody a turn, while an event keeps its dates.
  for (const game of real.stored.values()) if (game.kind === 'turns' && game.dueAt) game.dueAt += LENGTHS[downFor];
  return elapse(model, real, LENGTHS[downFor], real.rig.restart);
});

export const timeCommands = weighted([2, pass], [1, restart]);
