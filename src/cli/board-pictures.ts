import { FILE_LIMITS } from '../boards/files/limits.js';
import type { Course } from '../engine/move.js';
import { remarkInWords } from '../views/boards/findings.js';
import { unpackFile } from '../workers/unpack.js';
import { readBytes } from './files.js';

/** Small copies of a zip's pictures, by the paths that its tasks name. Which ones are left out goes to stderr. */
export async function picturesIn(
  path: string,
  play: Omit<Course, 'board'>,
  tasks: readonly { readonly square: number; readonly file?: string }[],
): Promise<Map<string, Uint8Array>> {
  const found = new Map<string, Uint8Array>();
  if (!tasks.some(({ file }) => file)) return found;
  const unpacked = await unpackFile(readBytes(path, FILE_LIMITS.bytes), play);
  if ('cause' in unpacked) return found;
  for (const picture of unpacked.pictures) {
    const squares = tasks.filter(({ file }) => file === picture.path).map(({ square }) => square);
    if ('name' in picture) found.set(picture.path, unpacked.thumbnails.get(picture.name) as Uint8Array);
    else if (squares.length > 0) console.error(remarkInWords({ cause: picture.fault, squares }));
  }
  return found;
}
