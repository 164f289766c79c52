import { type Erased, erase } from '../app/history/erase.js';
import { StorageError } from '../store/errors.js';
import { isPostgres, openStore } from '../store/open.js';
import { truncateWal } from '../store/sqlite/file.js';
import { recordErasure } from './erasures.js';
import { getBackupsFolder } from './paths.js';
import { readSettings, requireDatabase } from './settings.js';
import { formatCount, UserError } from './terminal.js';

const ERASE_CAVEAT =
  'This does not reach messages in Discord, or a name that someone typed into a reason, a task or a title. Backups keep the user until they are deleted. snl restore leaves out everyone in erased.txt in the backups folder, where this id is now noted, so keep that file with your backups.';

export async function eraseUser(userId: string): Promise<void> {
  const url = requireDatabase();
  const store = await openStore(url, { mustExist: true });
  try {
    recordErasure(getBackupsFolder(readSettings()), userId);
    console.log(describeErasure(userId, await erase({ store, now: Date.now }, userId)));
  } catch (thrown) {
    const error = store.explain(thrown);
    if (!(error instanceof StorageError)) throw error;
    throw new UserError(`${error.message}, so the user may be only partly erased. Mend that and run this again.`);
  } finally {
    await store.close();
  }
  if (!isPostgres(url) && !truncateWal(url))
    console.log(`The database is busy, so its files may still hold old pages. Run this again to clear them.`);
  console.log(ERASE_CAVEAT);
}

function describeErasure(
  userId: string,
  { games, left, servers, pingPreference, favouriteToken, dailies }: Erased,
): string {
  const done = [
    games > 0 && `Took their id, name, avatar and proof out of ${formatCount(games, 'game')}.`,
    left > 0 && `They left ${formatCount(left, 'running game')}.`,
    servers > 0 && `Deleted their statistics in ${formatCount(servers, 'server')}.`,
    pingPreference && 'Deleted their ping preference.',
    favouriteToken && 'Deleted their choice of token.',
    dailies && 'Deleted their dailies and streaks.',
  ].filter(Boolean);
  return done.length > 0 ? [`Erased user ${userId}.`, ...done].join('\n') : `Nothing is stored about user ${userId}.`;
}
