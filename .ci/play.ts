import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Simulator } from '../src/simulator/simulator.js';
import { launchBrowser } from '../test/support/browser.js';
import { askForEditor, linkIn } from '../test/support/links.js';
import { playOut } from '../test/support/playing.js';
import { launch } from '../test/support/program.js';

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** A finished game's page must check its dice, and the editor must analyse a board. Both do that in a worker. */
async function openPages(moderator, board) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(linkIn((await moderator.click(board, 'Watch')).message));
    await page.getByText('follow from the secret').waitFor();
    await page.goto(await askForEditor(moderator, { board: 'Classic' }));
    await page.getByText('32.8').first().waitFor();
  } finally {
    await browser.close();
  }
}

/**
 * Starts an installed bot and plays it to a win, in pictures so that fonts and workers are used too, and opens its web pages. `whileUp` gets the
 * running program.
 */
export async function playAgainst(args, options, whileUp = () => {}) {
  const sim = await Simulator.start();
  const channel = sim.addChannel({ server: sim.addServer() });
  const players = ['A', 'B'].map((name) => sim.visit(sim.addUser(name, { manages: true }), channel));
  const WEB_PORT = await findFreePort();
  const web = { WEB_PORT, WEB_HOST: '127.0.0.1', PUBLIC_URL: `http://127.0.0.1:${WEB_PORT}` };
  const bot = launch(args, { ...options, env: { ...options.env, ...sim.settings, ...web, RATE_LIMIT: '0' } });
  try {
    await bot.printed(/Ready\./);
    await players[0].command('snl new', { board: 'sprint', style: 'picture' });
    await players[1].command('snl join');
    const last = await playOut((await players[0].command('snl start')).message, players);
    assert.equal(last.attachments.length, 1, last.content);
    assert.match((await players[0].command('snl verify')).message.content, /The dice check out/);
    await openPages(players[0], last);
    await whileUp(bot);
    assert.equal((await bot.kill('SIGTERM')).code, 0);
    assert.match(channel.messages.map(({ content }) => content).join(), /🏆[\s\S]*(Luckiest|Least unlucky)/);
  } finally {
    await bot.kill();
    await sim.close();
  }
}
