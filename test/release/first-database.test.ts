import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { loadOutcome } from '../../src/app/events/race/outcomes.js';
import { DAY } from '../../src/app/time.js';
import { isRoll } from '../../src/engine/events.js';
import { openStore } from '../../src/store/open.js';
import { freshDatabase } from '../support/databases.js';
import { startRig } from '../support/discord.js';
import { playOut } from '../support/playing.js';
import { snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';
import { ENGINES, fixture, releasedFile, releasedRows, rowsIn } from './released.js';

// What the migrations since the first release had to carry over.

const CAST = JSON.parse(fixture('1', 'cast.json'));

/** The bot on that database, a day later. `at` gives one of the cast in one of their channels. */
async function startReleased(url) {
  const rig = await startRig({ start: CAST.now });
  const { sim } = rig;
  const server = sim.addServer({ id: CAST.server });
  for (const channel of ['turns', 'marathon', 'race', 'review']) sim.addChannel({ id: CAST[channel], server });
  const at = (name, channel) =>
    sim.visit(sim.addUser(name, { id: CAST[name], manages: name === 'mo' }), sim.world.channels.get(CAST[channel]));
  rig.env.DATABASE_URL = url;
  await rig.restart(DAY);
  return { rig, at };
}

async function copiedToPostgres(release) {
  const url = await freshDatabase('postgres');
  expect(await snl(['copy', releasedFile(release), url], { cwd: scratch() })).toMatchObject({ code: 0, stderr: '' });
  return url;
}

test.runIf(inject('postgres'))("the first release's database is copied to PostgreSQL with every row", async () => {
  expect(await rowsIn(await copiedToPostgres('1'))).toEqual(await rowsIn(releasedFile('1')));
});

describe.each(ENGINES)("on %s, the first release's database", (_, prepare) => {
  test("keeps each submission's status and reviewer", async () => {
    const store = await openStore(await prepare('1'));
    onTestFinished(() => store.close());
    const { read } = store;
    const { proofs } = releasedRows('1');
    expect(new Set(proofs.map(({ status }) => status))).toEqual(new Set(['waiting', 'approved', 'rejected']));
    for (const { id, game_id, status, reviewer_id } of proofs) {
      const outcome = await loadOutcome(read, await read.games.get(game_id), await read.submissions.get(id));
      const reviewer = outcome.status === 'waiting' ? null : outcome.entry.actorId;
      expect([id, outcome.status, reviewer]).toEqual([id, status, reviewer_id]);
    }
  });

  test('keeps its statistics and settings, and each open game in it plays on', async () => {
    const { rig, at } = await startReleased(await prepare('1'));
    const lastRoll = async (channel) => (await rig.record({ id: CAST[channel] })).events.findLast(isRoll);
    expect((await rig.bot.app.store.read.tallies.get(CAST.server, CAST.ana, 'all')).games).toBe(1);
    const stats = (await at('ana', 'turns').command('snl stats')).message.content;
    expect(stats).toContain('Climbs, falls and rivals are counted from the next game on.');
    expect(stats).not.toMatch(/Best climb|Worst fall|Against/);

    const players = [at('ana', 'turns'), at('ben', 'turns')];
    await playOut((await players[0].command('snl board')).message, players);
    expect((await rig.game(players[0].channel)).state.ending).toBe('won');
    await players[0].command('snl new');
    expect(await rig.game(players[0].channel)).toMatchObject({
      state: { phase: 'lobby' },
      setup: { board: { name: 'Quest' } },
    });

    const run = await at('ana', 'marathon').command('snl roll');
    expect(await lastRoll('marathon')).toMatchObject({
      entropy: run.interactionId,
      from: expect.toSatisfy((square) => square > 0),
    });

    const reviewer = at('mo', 'review');
    const queue = (await reviewer.command('snl-mod event queue')).message;
    const [{ value: waiting }] = queue.components[0].components[0].options;
    const proof = (await reviewer.click(queue, 'queue-pick', waiting)).message;
    expect(proof.attachments).toHaveLength(1);
    await reviewer.click(proof, `approve:${waiting}`);
    const raced = await at('ana', 'race').command('snl roll');
    expect(await lastRoll('race')).toMatchObject({ entropy: raced.interactionId, seat: 0 });
  });
});
