import type { Design } from '../../boards/design.js';
import { FILE_LIMITS, type ImportedPicture } from '../../boards/files/model.js';
import { findStoredNames, listPictures } from '../../boards/pictures.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import { runSlice } from '../slices.js';
import { DAY } from '../time.js';

// A server's stored pictures: finding them, making room for more, and deleting unused ones.

/** Reads pictures by the names in `Task.file`, leaving out any that no longer exist. */
export const readPictures = async (
  { boardPictures }: Queries,
  guildId: string | null,
  names: readonly string[],
): Promise<ReadonlyMap<string, Uint8Array>> =>
  guildId === null || names.length === 0 ? new Map() : boardPictures.get(guildId, names);

/** The pictures that a text may refer to: those uploaded with it, and the server's own that an export names. */
export async function listAvailablePictures(
  { boardPictures }: Queries,
  guildId: string,
  text: string,
  imported: readonly ImportedPicture[] = [],
): Promise<ImportedPicture[]> {
  const named = new Set(findStoredNames(text));
  if (named.size + imported.length === 0) return [];
  const stored = await boardPictures.listSizes(guildId);
  return [
    ...[...named].filter((name) => stored.has(name)).map((name) => ({ path: name, name })),
    ...imported.filter((picture) => 'fault' in picture || stored.has(picture.name)),
  ];
}

/** How long the file of a deleted or replaced board can still find its pictures. */
const KEPT_UNUSED = 7 * DAY;

type Sizes = Map<string, number>;

const sumBytes = (sizes: Sizes) => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
const fits = (count: number, bytes: number) => count <= FILE_LIMITS.storedPictures && bytes <= FILE_LIMITS.storedBytes;

async function findUses({ boardPictures }: Queries, guildId: string) {
  const lasting = new Set((await boardPictures.listLastingUses(guildId)).flatMap(findStoredNames));
  const drafts = (await boardPictures.listDraftUses(guildId)).map(({ id, json }) => ({
    id,
    names: findStoredNames(json),
  }));
  return { lasting, drafts };
}

const PICTURES_PER_COMMIT = 100;

/** Stores as many as fit, in order. Returns the names of all pictures that the server then has. */
export async function storePictures(
  { store, now }: App,
  guildId: string,
  pictures: ReadonlyMap<string, Uint8Array>,
): Promise<Set<string>> {
  await store.write(guildId, async (queries) => {
    await makeRoom(queries, guildId, new Map([...pictures].map(([name, { length }]) => [name, length])));
    await queries.boardPictures.markUsed(guildId, [...pictures.keys()], now());
  });
  for (const waiting = [...pictures]; waiting.length > 0; ) {
    const some = waiting.splice(0, PICTURES_PER_COMMIT);
    await runSlice(async () => {
      await store.write(guildId, (queries) => addWhileRoom(queries, guildId, some, now()));
      await store.checkpoint();
    });
  }
  return new Set((await store.read.boardPictures.listSizes(guildId)).keys());
}

async function addWhileRoom(
  { boardPictures }: Queries,
  guildId: string,
  pictures: readonly [string, Uint8Array][],
  now: number,
): Promise<void> {
  const stored = await boardPictures.listSizes(guildId);
  let total = sumBytes(stored);
  for (const [name, data] of pictures) {
    if (stored.has(name) || !fits(stored.size + 1, total + data.length)) continue;
    await boardPictures.add(guildId, name, data, now);
    stored.set(name, data.length);
    total += data.length;
  }
}

/**
 * Deletes unused pictures first, and then the oldest drafts with theirs. Moderators cannot delete a draft, so its
 * pictures would otherwise block the space for a week.
 */
async function makeRoom(queries: Queries, guildId: string, coming: Sizes): Promise<void> {
  const wanted = new Map([...(await queries.boardPictures.listSizes(guildId)), ...coming]);
  const hasRoom = () => fits(wanted.size, sumBytes(wanted));
  if (hasRoom()) return;
  const { lasting, drafts } = await findUses(queries, guildId);
  const isSpare = (name: string) => wanted.has(name) && !lasting.has(name) && !coming.has(name);
  const holders = drafts.filter(({ names }) => names.some(isSpare));
  for (;;) {
    const drafted = new Set(holders.flatMap(({ names }) => names));
    const unused = [...wanted.keys()].filter((name) => isSpare(name) && !drafted.has(name));
    await queries.boardPictures.remove(guildId, unused, Number.MAX_SAFE_INTEGER);
    for (const name of unused) wanted.delete(name);
    const oldest = holders.shift();
    if (!oldest || hasRoom()) return;
    await queries.drafts.remove(oldest.id);
  }
}

/** Marks the pictures of deleted or replaced boards as used, so that the returned files still find them. */
export async function retainPictures(
  queries: Queries,
  guildId: string,
  designs: readonly Design[],
  now: number,
): Promise<void> {
  await queries.boardPictures.markUsed(guildId, designs.flatMap(listPictures), now);
}

/** Pictures in use are marked, so that each server's boards are searched only about once a week. */
export async function deleteUnusedPictures(app: App): Promise<void> {
  const now = app.now();
  for (const guildId of await app.store.read.boardPictures.listServersWithIdle(now - KEPT_UNUSED))
    await app.store.write(guildId, async (queries) => {
      const { boardPictures } = queries;
      const { lasting, drafts } = await findUses(queries, guildId);
      const used = new Set([...lasting, ...drafts.flatMap(({ names }) => names)]);
      const names = [...(await boardPictures.listSizes(guildId)).keys()];
      await boardPictures.markUsed(
        guildId,
        names.filter((name) => used.has(name)),
        now,
      );
      await boardPictures.remove(guildId, names, now - KEPT_UNUSED);
    });
}
