import assert from 'node:assert/strict';
import { Simulator } from '../src/simulator/simulator.js';
import { playOut } from '../test/support/playing.js';
import { launch } from '../test/support/program.js';

/**
 * Starts an installed bot and plays it to a win, in pictures so that fonts and workers are used too. `whileUp` gets the
 * running program.
 */
export async function playAgainst(args, options, whileUp = () => {}) {
  const sim = await Simulator.start();
  const channel = sim.addChannel({ server: sim.addServer() });
  const players = ['A', 'B'].map((name) => sim.visit(sim.addUser(name), channel));
  const bot = launch(args, { ...options, env: { ...options.env, ...sim.settings, RATE_LIMIT: '0' } });
  try {
    await bot.printed(/Ready\./);
    await players[0].command('snl new', { board: 'sprint', style: 'picture' });
    await players[1].command('snl join');
    const last = await playOut((await players[0].command('snl start')).message, players);
    assert.equal(last.attachments.length, 1, last.content);
    assert.match((await players[0].command('snl verify')).message.content, /The dice check out/);
    await whileUp(bot);
    assert.equal((await bot.kill('SIGTERM')).code, 0);
    assert.match(channel.messages.map(({ content }) => content).join(), /🏆[\s\S]*(Luckiest|Least unlucky)/);
  } finally {
    await bot.kill();
    await sim.close();
  }
}
