import { addCast } from '../playground/cast.js';
import { servePlayground } from '../playground/server.js';
import { Simulator } from '../simulator/simulator.js';
import { startBot } from './bot.js';
import { makeLogger } from './logger.js';
import { keepChat } from './playground-chat.js';
import { explainPort } from './problem.js';
import { PLAYGROUND_FILE, readSettings } from './settings.js';
import { stopRequested } from './signals.js';

const USUAL_PORT = 4100;

export async function playground(): Promise<void> {
  const settings = readSettings();
  const simulator = await Simulator.start();
  let stopKeeping: (() => void) | undefined;
  try {
    addCast(simulator);
    stopKeeping = await keepChat(simulator);
    const own = {
      ...settings,
      ...simulator.settings,
      DATABASE_URL: PLAYGROUND_FILE,
      RATE_LIMIT: 0,
      SHARD_COUNT: undefined,
    };
    const bot = await startBot(own, { log: makeLogger(settings.LOG_LEVEL, simulator.token) });
    try {
      const page = await servePlayground(simulator, settings.PORT ?? USUAL_PORT).catch((error) =>
        settings.PORT === undefined ? servePlayground(simulator, 0) : explainPort(error),
      );
      const stopping = stopRequested();
      console.log(
        `The playground is at ${page.address}\nIt is a local simulation, with its games in ${PLAYGROUND_FILE}. Ctrl+C stops it.`,
      );
      await stopping;
      page.close();
    } finally {
      await bot.stop();
    }
  } finally {
    await simulator.close();
    stopKeeping?.();
  }
}
