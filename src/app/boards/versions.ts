import { createHash } from 'node:crypto';
import type { SavedBoard } from '../../store/model/race.js';
import { toNameKey } from '../../store/queries/boards.js';
import type { Queries } from '../../store/store.js';

// Telling whether a saved board is still what a moderator saw.

export interface Version {
  readonly name: string;
  readonly hash: string;
  /** As `SavedBoard.origin`. Without it, this is the first version. */
  readonly origin?: string;
}

export const toVersion = ({ board, tasks, pools, origin }: SavedBoard): Version => ({
  name: board.name,
  hash: createHash('sha256').update(JSON.stringify({ board, tasks, pools })).digest('base64url'),
  origin,
});

/** What all versions of one board have in common, whatever they are called. */
export const getOrigin = ({ origin, hash }: Version): string => origin ?? hash;

/** The earlier version of the same board, or of the one that had its name. */
export const findVersion = (versions: readonly Version[], wanted: Version): Version | undefined =>
  versions.find(({ name }) => toNameKey(name) === toNameKey(wanted.name)) ??
  versions.find((version) => getOrigin(version) === getOrigin(wanted));

/** Whether `known` has this board in another version. */
export const differsFrom = (known: readonly Version[], version: Version): boolean =>
  (findVersion(known, version)?.hash ?? version.hash) !== version.hash;

/** The saved boards that have these names, each once. One of `known` is found under a new name too. */
export async function findBoards(
  { boards }: Queries,
  guildId: string,
  names: readonly string[],
  known: readonly Version[],
): Promise<SavedBoard[]> {
  const found = new Map<string, SavedBoard>();
  for (const key of new Set(names.map(toNameKey))) {
    const seen = known.find(({ name }) => toNameKey(name) === key);
    const saved = (await boards.get(guildId, key)) ?? (seen && (await boards.getByOrigin(guildId, getOrigin(seen))));
    if (saved) found.set(toNameKey(saved.board.name), saved);
  }
  return [...found.values()];
}
