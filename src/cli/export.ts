import { once } from 'node:events';
import { loadRecord } from '../app/history/records.js';
import { Unreadable } from '../store/errors.js';
import { openStore } from '../store/open.js';
import { requireDatabase } from './settings.js';
import { UserError } from './terminal.js';

/** `snl export`. A damaged game is reported at the end, and does not stop the others from being printed. */
export async function exportGames(): Promise<void> {
  const store = await openStore(requireDatabase(), { mustExist: true });
  const unreadable: string[] = [];
  try {
    for await (const id of store.read.games.listIds()) {
      try {
        const game = await store.read.games.get(id);
        if (game && !process.stdout.write(`${JSON.stringify(await loadRecord(store.read, game))}\n`))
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
    throw new UserError(
      `These games are damaged and were left out: ${unreadable.join(', ')}. A backup may still have them.`,
    );
}
