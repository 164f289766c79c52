import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import * as find from '../../src/app/events/find.js';
import { weighted } from './acts.js';
import { CHECKS, onlyTheNamedGameChanged } from './checks.js';
import { memberCommands } from './members.js';
import { endNow, moderatorCommands, undoLast } from './moderators.js';
import { reachedBy } from './reached.js';
import { holdsAfterEveryStep } from './run.js';
import { timeCommands } from './time.js';

// For a longer run: MODEL_RUNS=300 MODEL_SEED=7 npx vitest run --project slow-sqlite test/model
const numRuns = Number(process.env.MODEL_RUNS ?? 10);
const seed = Number(process.env.MODEL_SEED ?? fc.readConfigureGlobal().seed);

const COMMANDS = weighted([8, moderatorCommands], [10, memberCommands], [1, timeCommands]);

const MUST_REACH = [
  'race: finisher 2',
  'marathon: finisher 2',
  'race: ended, won',
  'marathon: ended, by the clock',
  'turns: ended, by the clock',
  'ended with a finisher: stopped',
  'race: undo roll',
  'race: undo approval',
  'race: undo move',
  'marathon: undo roll',
  'marathon: undo move',
  'undid the last change',
  'proof: withdrawn',
  'waived a proof',
  'confirmed: end',
  'confirmed: approval',
  'confirmed in vain: end',
  'opened another game',
  'refused: event-ended',
  'refused: which-event',
  'refused: stale',
  'several proofs waiting',
  'counted a proof',
  'reached a count',
  'refused: enough-waiting',
  'paid skip',
  'free skip',
  'paid reroll',
  'free reroll',
  'refused: not-skippable',
  'race: undo skip',
  'granted',
  'rolled by itself',
  'approved by the clock',
  'finished a solo race',
  'restored: reopen',
  'restored: readmit',
  'restored: granted',
  'imported a sheet that affects someone',
  'previewed a sheet again',
  'notice: place',
  'notice: placed',
  'notice: captains',
  'refused: not-captain',
  'race: revoke',
  'voided later proof',
  'drew',
  'drew from a corrected pool',
  'did one task of several',
  'earned squares',
  'rolled a sum',
  'won on points',
  'push landed',
  'push landed later',
  'swap landed',
  'an item came back',
  'boosted',
  'found a gift',
  'earned a reward',
  'race: undo item',
];

test(
  'whatever people do to two events and a game in one server, every step leaves them sound',
  async () => {
    const reached = new Set();
    const note = (step, real) => {
      for (const state of reachedBy(step, real)) reached.add(state);
    };
    const property = holdsAfterEveryStep(COMMANDS, [...CHECKS, note]);
    await fc.assert(property, { numRuns, seed, unbiased: true });
    // So few runs may miss a state by chance, and any change to the commands deals them anew.
    const missed = () => MUST_REACH.filter((state) => !reached.has(state));
    for (let extra = 1; extra <= 50 && missed().length > 0; extra++)
      await fc.assert(property, { numRuns: 1, seed: seed + extra, unbiased: true });
    expect(missed()).toEqual([]);
  },
  300_000 + numRuns * 5000,
);

test("it finds that a command in an ended race's channel falls back on the marathon, once that is put back", async () => {
  const { findOpenEvent } = find;
  // As the first release did: the server's only open event is meant, wherever the command comes from.
  vi.spyOn(find, 'findOpenEvent').mockImplementation(async (queries, moderator, which) => {
    const open = await queries.communityEvents.list(moderator.guildId, { openOnly: true });
    const fallsBack = !which.id && !which.event && open.length === 1;
    return findOpenEvent(queries, moderator, fallsBack ? { id: open[0].id } : which);
  });
  // It would sooner find the same fault from some other channel.
  const fromTheRace = (step) => step.actor?.channelId === 'race' && onlyTheNamedGameChanged(step);
  // Shorter runs with more of these two only make it quicker.
  const commands = weighted([1, COMMANDS], [1, endNow], [1, undoLast]);
  const { errorInstance } = await fc.check(holdsAfterEveryStep(commands, [fromTheRace], 20), {
    unbiased: true,
    endOnFailure: true,
  });
  expect(errorInstance?.message).toBe('It named the race, but changed the marathon');
});
