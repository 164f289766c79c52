import { posix } from 'node:path';
import { likeliestOf } from '../boards/files/likeliest.js';
import { FILE_LIMITS } from '../boards/files/limits.js';
import type { Contents, FileProblem, ImportedPicture, PictureFault, Sheet } from '../boards/files/model.js';
import { openFile } from '../boards/files/open.js';
import { picturesOf, storedNameOf } from '../boards/files/picture-names.js';
import { readDesign } from '../boards/read.js';
import type { Course } from '../engine/move.js';
import { sizeOf } from '../pictures/picture-size.js';
import { THUMBNAIL_SIDE, thumbnailOf } from '../pictures/thumbnail.js';

export interface Unpacked extends Contents {
  readonly chosen: number;
  readonly pictures: readonly ImportedPicture[];
  /** By their stored names. */
  readonly thumbnails: ReadonlyMap<string, Uint8Array>;
}

const LARGEST_THUMBNAIL = 128 * 1024;

/** A workbook or a zip as its sheets, with small copies of the pictures that they name. */
export async function unpackFile(bytes: Uint8Array, play: Omit<Course, 'board'>): Promise<Unpacked | FileProblem> {
  const opened = await openFile(bytes);
  if ('cause' in opened) return opened;
  const { sheets, leftOut } = opened;
  const files = [...opened.pictures.keys()];
  const chosen = likeliestOf(sheets, play, files);
  const pictures: ImportedPicture[] = [];
  const thumbnails = new Map<string, Uint8Array>();
  const budget = { pixels: FILE_LIMITS.allPixels };
  for (const path of namedAmong(files, sheets, chosen, play)) {
    const small = await shrink(path, opened.pictures.get(path) as Uint8Array, budget);
    if (typeof small === 'string') pictures.push({ path, fault: small });
    else {
      pictures.push({ path, name: small.name });
      thumbnails.set(small.name, small.data);
    }
  }
  return { sheets, leftOut, chosen, pictures, thumbnails };
}

/** The chosen sheet's come first. The rest are those that another sheet, or a corrected column, may turn out to name. */
function namedAmong(files: string[], sheets: readonly Sheet[], chosen: number, play: Omit<Course, 'board'>): string[] {
  if (files.length === 0) return [];
  const { text, byRows } = sheets[chosen] as Sheet;
  const reading = readDesign(text, play, undefined, { byRows, files });
  const all = sheets.map((sheet) => sheet.text.normalize('NFC').toLowerCase()).join('\n');
  const mentioned = files.filter((path) => all.includes(posix.parse(path).name.toLowerCase()));
  return [...new Set([...('design' in reading ? picturesOf(reading.design) : []), ...mentioned])];
}

async function shrink(
  path: string,
  bytes: Uint8Array,
  budget: { pixels: number },
): Promise<{ name: string; data: Uint8Array } | PictureFault> {
  const size = sizeOf(bytes);
  if (!size) return 'pictures-unreadable';
  const pixels = size.width * size.height;
  if (pixels > FILE_LIMITS.pixels) return 'pictures-too-large';
  if (pixels > budget.pixels) return 'pictures-too-many';
  budget.pixels -= pixels;
  const small = await thumbnailOf(bytes);
  if (!small) return 'pictures-unreadable';
  // One that was exported stays as it is, since WebP loses a little each time.
  const name = posix.basename(path);
  const isSmall = Math.max(size.width, size.height) <= THUMBNAIL_SIDE && bytes.length <= LARGEST_THUMBNAIL;
  if (isSmall && (size.type === 'png' || size.type === 'webp') && name === storedNameOf(bytes, size.type))
    return { name, data: new Uint8Array(bytes) };
  return { name: storedNameOf(small.data, small.type), data: new Uint8Array(small.data) };
}
