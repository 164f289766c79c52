import { once } from 'node:events';
import { recordOf } from '../app/history/records.js';
import { Unreadable } from '../store/errors.js';
import { openStore } from '../store/open.js';
import { Problem } from './problem.js';
import { storedDatabase } from './settings.js';

/** A game that cannot be read is named at the end, and keeps no other from being printed. */
export async function exportGames(): Promise<void> {
  const store = await openStore(storedDatabase(), { mustExist: true });
  const unreadable: string[] = [];
  try {
    for await (const id of store.read.games.ids()) {
      try {
        const game = await store.read.games.byId(id);
        if (game && !process.stdout.write(`${JSON.stringify(await recordOf(store.read, game))}\n`))
          await once(process.stdout, 'drain');
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        unreadable.push(id);
      }
    }
  } finally {
    await store.close();
  }
  if (unreadable.length > 0)
    throw new Problem(
      `These games are damaged and were left out: ${unreadable.join(', ')}. A backup may still have them.`,
    );
}
