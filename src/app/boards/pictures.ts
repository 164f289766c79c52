import type { Design, Task } from '../../boards/design.js';
import { type FileRemark, type ImportedPicture, PICTURE_FAULTS } from '../../boards/files/model.js';
import { storedNamesIn } from '../../boards/files/picture-names.js';
import type { Queries } from '../../store/store.js';

// From the names in a sheet to a server's stored pictures.

/** A server's pictures by the names in `Task.file`. One that it no longer has is left out. */
export const readPictures = async (
  { boardPictures }: Queries,
  guildId: string | null,
  names: readonly string[],
): Promise<ReadonlyMap<string, Uint8Array>> =>
  guildId === null || names.length === 0 ? new Map() : boardPictures.get(guildId, names);

/** What a text may name: the pictures that came with it, and those of the server's that an export names. */
export async function picturesFor(
  { boardPictures }: Queries,
  guildId: string,
  text: string,
  imported: readonly ImportedPicture[] = [],
): Promise<ImportedPicture[]> {
  const named = new Set(storedNamesIn(text));
  if (named.size + imported.length === 0) return [];
  const stored = await boardPictures.sizes(guildId);
  return [
    ...[...named].filter((name) => stored.has(name)).map((name) => ({ path: name, name })),
    ...imported.filter((picture) => 'fault' in picture || stored.has(picture.name)),
  ];
}

/** Gives each task its picture's stored name, or leaves the picture out and says why. */
export function withStoredNames(
  design: Design,
  pictures: readonly ImportedPicture[],
): { design: Design; remarks: FileRemark[] } {
  const byPath = new Map(pictures.map((picture) => [picture.path, picture]));
  const tasks: Record<number, Task> = {};
  const faults = new Map(PICTURE_FAULTS.map((fault) => [fault, [] as number[]]));
  for (const [square, task] of Object.entries(design.tasks)) {
    const { file = '', ...rest } = task;
    const picture = byPath.get(file);
    if (picture && 'fault' in picture) faults.get(picture.fault)?.push(Number(square));
    tasks[Number(square)] = picture && 'name' in picture ? { ...task, file: picture.name } : rest;
  }
  const remarks = [...faults].flatMap(([cause, squares]) => (squares.length > 0 ? [{ cause, squares }] : []));
  return { design: { ...design, tasks }, remarks };
}
