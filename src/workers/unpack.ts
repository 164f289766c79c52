import { posix } from 'node:path';
import {
  FILE_LIMITS,
  type FileProblem,
  type ImportedPicture,
  type PictureFault,
  type Sheet,
  type Source,
  type Upload,
} from '../boards/files/model.js';
import { openFile } from '../boards/files/open.js';
import { findLikeliestSheet } from '../boards/files/sheets.js';
import { listPictures, makeStoredName } from '../boards/pictures.js';
import { readDesign } from '../boards/read.js';
import type { Course } from '../engine/move.js';
import { isComplete, readPictureSize } from '../pictures/image-header.js';
import { makeThumbnail, THUMBNAIL_SIDE } from '../pictures/thumbnail.js';

export interface Unpacked extends Upload {
  /** By their stored names. */
  readonly thumbnails: ReadonlyMap<string, Uint8Array>;
}

const MAX_THUMBNAIL_BYTES = 128 * 1024;

/**
 * Opens a workbook or zip, and makes thumbnails of the pictures that its sheets name. The chosen sheet is the one that
 * `source` names, or else the likeliest.
 */
export async function unpackFile(
  bytes: Uint8Array,
  play: Omit<Course, 'board'>,
  source?: Source,
): Promise<Unpacked | FileProblem> {
  const opened = await openFile(bytes);
  if ('cause' in opened) return opened;
  const { pictures: originals, ...contents } = opened;
  const { sheets } = contents;
  const wanted = sheets.findIndex(({ name }) => name.toLowerCase() === source?.sheet?.toLowerCase());
  const chosen = wanted >= 0 ? wanted : findLikeliestSheet(sheets, play);
  const { name, text, byRows } = sheets[chosen] as Sheet;
  const columns = source?.columns ?? [];

  // The chosen sheet's pictures come first, then any that another sheet or column might name.
  const files = [...originals.keys()];
  const reading = files.length > 0 ? readDesign(text, play, { byRows, files, columns }) : undefined;
  const allText = sheets.map((sheet) => sheet.text.normalize('NFC').toLowerCase()).join('\n');
  const mentioned = files.filter((path) => allText.includes(posix.parse(path).name.toLowerCase()));
  const pictures: ImportedPicture[] = [];
  const thumbnails = new Map<string, Uint8Array>();
  const budget = { pixels: FILE_LIMITS.allPixels };
  for (const path of new Set([...(reading && 'design' in reading ? listPictures(reading.design) : []), ...mentioned])) {
    const small = await shrink(path, originals.get(path) as Uint8Array, budget);
    if (typeof small === 'string') pictures.push({ path, fault: small });
    else {
      pictures.push({ path, name: small.name });
      thumbnails.set(small.name, small.data);
    }
  }
  const missing = wanted < 0 ? source?.sheet : undefined;
  return { text, contents: { ...contents, chosen, missing }, source: { sheet: name, columns }, pictures, thumbnails };
}

async function shrink(
  path: string,
  bytes: Uint8Array,
  budget: { pixels: number },
): Promise<{ name: string; data: Uint8Array } | PictureFault> {
  const size = readPictureSize(bytes);
  if (!size) return 'pictures-unreadable';
  const pixels = size.width * size.height;
  if (pixels > FILE_LIMITS.pixels) return 'pictures-too-large';
  if (pixels > budget.pixels) return 'pictures-too-many';
  budget.pixels -= pixels;
  const small = isComplete(bytes, size.type) && (await makeThumbnail(bytes));
  if (!small) return 'pictures-unreadable';
  // An exported thumbnail is kept as it is, since WebP loses a little at each encoding.
  const name = posix.basename(path);
  const isSmall = Math.max(size.width, size.height) <= THUMBNAIL_SIDE && bytes.length <= MAX_THUMBNAIL_BYTES;
  if (isSmall && (size.type === 'png' || size.type === 'webp') && name === makeStoredName(bytes, size.type))
    return { name, data: new Uint8Array(bytes) };
  return { name: makeStoredName(small.data, small.type), data: new Uint8Array(small.data) };
}
