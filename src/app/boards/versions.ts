import { createHash } from 'node:crypto';
import type { Design } from '../../boards/design.js';
import { keyOf } from '../../store/boards.js';
import type { Queries } from '../../store/store.js';

// Telling whether a saved board is still what a moderator saw.

export interface Version {
  readonly name: string;
  readonly hash: string;
}

export const versionOf = (design: Design): Version => ({
  name: design.board.name,
  hash: createHash('sha256').update(JSON.stringify(design)).digest('base64url'),
});

export const findVersion = (versions: readonly Version[], name: string): Version | undefined =>
  versions.find((version) => keyOf(version.name) === keyOf(name));

/** Whether `known` has this board in another version. */
export const differsFrom = (known: readonly Version[], { name, hash }: Version): boolean =>
  (findVersion(known, name)?.hash ?? hash) !== hash;

/** The saved boards that have any of these names, each once. */
export async function boardsNamed({ boards }: Queries, guildId: string, names: readonly string[]): Promise<Design[]> {
  const found: Design[] = [];
  for (const key of new Set(names.map(keyOf))) {
    const design = await boards.get(guildId, key);
    if (design) found.push(design);
  }
  return found;
}
