import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { ChatFolder } from '../playground/saved-chat.js';
import { makePlayground } from '../playground/server.js';
import { addLostThread, addTestServer, SERVER_ID } from '../playground/test-server.js';
import { Simulator } from '../simulator/simulator.js';
import { openStore } from '../store/open.js';
import { tryLock } from '../store/sqlite/file.js';
import { getLoopbackOrigin } from '../web/http.js';
import { makeSite, type Site } from '../web/site.js';
import { startBot } from './bot.js';
import { makeLogger } from './logger.js';
import { listenLocally } from './ports.js';
import { PLAYGROUND_FILE, readSettings } from './settings.js';
import { UserError, waitForStopSignal, withFile } from './terminal.js';

// `snl playground`: the bot, a simulated Discord, and a web page as its chat client.

const DEFAULT_PORT = 4100;

export async function runPlayground(): Promise<void> {
  const settings = readSettings();
  const simulator = await Simulator.start();
  let stopKeeping: (() => void) | undefined;
  try {
    addTestServer(simulator);
    stopKeeping = await keepChat(simulator);
    // The bot needs the page's address for its links, and so starts second.
    let site: Site | undefined;
    const routes = makePlayground(
      simulator,
      (exchange) => site?.fetch(exchange.req.raw, exchange.env) ?? exchange.notFound(),
    );
    const page = await listenLocally(routes, settings.PORT, DEFAULT_PORT);
    try {
      const own = {
        ...settings,
        ...simulator.settings,
        DATABASE_URL: PLAYGROUND_FILE,
        PUBLIC_URL: page.address,
        RATE_LIMIT: 0,
        SHARD_COUNT: undefined,
      };
      const bot = await startBot(own, { log: makeLogger(settings.LOG_LEVEL, simulator.token) });
      site = makeSite(bot.app, { getOrigin: getLoopbackOrigin });
      const stopping = waitForStopSignal();
      console.log(
        `The playground is at ${page.address}\nIt is a local simulation, with its games in ${PLAYGROUND_FILE}. Ctrl+C stops it.`,
      );
      await stopping;
      site.audiences.close();
      await bot.stop();
    } finally {
      page.close();
    }
  } finally {
    await simulator.close();
    stopKeeping?.();
  }
}

const DATA = dirname(PLAYGROUND_FILE);
const FOLDER = `${DATA}/playground-chat`;

/** Restores the playground's chat and keeps saving it. Returns a function that stops that. */
async function keepChat(simulator: Simulator): Promise<() => void> {
  const release = lock();
  const chat = new ChatFolder(simulator, FOLDER);
  if (existsSync(PLAYGROUND_FILE)) {
    const found = chat.load();
    await reopenThreads(simulator);
    if (found !== 'loaded')
      console.log(
        `${chat.index} is ${found}, so the chat starts empty. The games are safe: /snl board shows a channel's.`,
      );
  } else if (existsSync(FOLDER)) {
    withFile('write', FOLDER, () => chat.discard());
    console.log(`${PLAYGROUND_FILE} is gone, so the chat starts empty too.`);
  }
  const stop = chat.keepSaved(({ message }) =>
    console.error(`The chat cannot be saved in ${FOLDER}, so a restart may lose messages, but no game: ${message}`),
  );
  return () => {
    stop();
    release();
  };
}

/** Two playgrounds would overwrite each other's chat. */
function lock(): () => void {
  withFile('write', DATA, () => mkdirSync(DATA, { recursive: true }));
  const release = tryLock(`${DATA}/playground.lock`);
  if (!release) throw new UserError('A playground is already running in this folder. Use that one, or stop it first.');
  return release;
}

/** Must run before the bot starts, since the bot ends a game whose channel is gone. */
async function reopenThreads(simulator: Simulator): Promise<void> {
  const store = await openStore(PLAYGROUND_FILE);
  try {
    for (const { channelId } of await store.read.servers.listOpenGames(SERVER_ID))
      if (!simulator.world.channels.has(channelId)) addLostThread(simulator, channelId);
  } finally {
    await store.close();
  }
}
