import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isPostgres } from '../store/open.js';

// Where the database and its backups lie.

export const USUAL_DATABASE = 'data/snl.db';

interface Places {
  readonly DATABASE_URL: string;
  readonly DATA_FOLDER: string;
}

/**
 * The image works in its data folder, so there the usual name read literally is /data/data/snl.db, and the first release
 * did read it so. Either name therefore opens whichever file exists, and never a new one beside it.
 */
function namesOf({ DATABASE_URL, DATA_FOLDER }: Places): [string, ...string[]] {
  const usual: [string, string] = [join(DATA_FOLDER, 'snl.db'), USUAL_DATABASE];
  return usual.some((name) => resolve(name) === resolve(DATABASE_URL)) ? usual : [DATABASE_URL];
}

export function findDatabase(places: Places): string {
  const names = namesOf(places);
  return [places.DATABASE_URL, ...names].find((name) => existsSync(name)) ?? names[0];
}

/** What to tell a host who has a database under each name. */
export function secondDatabaseNotice(places: Places): string | undefined {
  const used = resolve(places.DATABASE_URL);
  const other = namesOf(places).find((name) => resolve(name) !== used && existsSync(name));
  if (!other) return undefined;
  return `There are two databases. ${used} is in use, and ${resolve(other)} is not. Set DATABASE_URL to the one with your games, and move the other away.`;
}

export const backupsFolder = ({ DATABASE_URL, DATA_FOLDER }: Places): string =>
  join(isPostgres(DATABASE_URL) ? DATA_FOLDER : dirname(DATABASE_URL), 'backups');

/** Such names sort by their time. */
export const datedName = (name: string, time: number): string =>
  `${name}-${new Date(time).toISOString().replace(/[:.]/g, '-')}.db`;

/** The time in a file's name, if `datedName` made it from `name`. */
export function timeInName(name: string, file: string): number | undefined {
  const time = Date.parse(file.slice(name.length + 1).replace(/-(\d\d)-(\d\d)-(\d{3})Z\.db$/, ':$1:$2.$3Z'));
  return !Number.isNaN(time) && datedName(name, time) === file ? time : undefined;
}
