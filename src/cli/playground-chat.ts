import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { addLostThread, SERVER_ID } from '../playground/cast.js';
import { ChatFolder } from '../playground/chat-folder.js';
import type { Simulator } from '../simulator/simulator.js';
import { openStore } from '../store/open.js';
import { tryLock } from '../store/sqlite/lock.js';
import { withFile } from './files.js';
import { Problem } from './problem.js';
import { PLAYGROUND_FILE } from './settings.js';

const DATA = dirname(PLAYGROUND_FILE);
const FOLDER = `${DATA}/playground-chat`;

/** Brings back the chat that goes with the playground's database, and keeps it saved. Returns how to stop. */
export async function keepChat(simulator: Simulator): Promise<() => void> {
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
  if (!release) throw new Problem('A playground is already running in this folder. Use that one, or stop it first.');
  return release;
}

/** Before the bot starts, since it ends a game whose channel is gone. */
async function reopenThreads(simulator: Simulator): Promise<void> {
  const store = await openStore(PLAYGROUND_FILE);
  try {
    for (const { channelId } of await store.read.servers.openGames(SERVER_ID))
      if (!simulator.world.channels.has(channelId)) addLostThread(simulator, channelId);
  } finally {
    await store.close();
  }
}
