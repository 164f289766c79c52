import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import {
  FILE_LIMITS,
  type FileProblem,
  type ImportedPicture,
  type PictureFault,
  type PictureKind,
  type Sheet,
  type Source,
  type Upload,
} from '../boards/files/model.js';
import { openFile } from '../boards/files/open.js';
import { findLikeliestSheet } from '../boards/files/sheets.js';
import { readDesign } from '../boards/read.js';
import type { Course } from '../engine/move.js';
import { listAllTasks } from '../engine/tasks.js';
import { isComplete, readPictureSize } from '../pictures/image-header.js';
import { STORED_SIZES, shrinkPicture } from '../pictures/shrink.js';

export interface Unpacked extends Upload {
  /** By their stored names. */
  readonly stored: ReadonlyMap<string, Uint8Array>;
}

/**
 * Opens a workbook or zip, and prepares the pictures that its sheets name. The chosen sheet is the one that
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
  const stored = new Map<string, Uint8Array>();
  const budget = { pixels: FILE_LIMITS.allPixels };
  const arts = new Set(sheets.flatMap((sheet) => findArt(sheet, files, play) ?? []));
  const ofTasks = reading && 'design' in reading ? listAllTasks(reading.design).flatMap(({ file }) => file ?? []) : [];
  const wantedPictures = [
    ...[...arts].map((path) => ({ path, isArt: true })),
    ...[...new Set([...ofTasks, ...mentioned.filter((path) => !arts.has(path))])].map((path) => ({ path })),
  ];
  for (const picture of wantedPictures) {
    const original = originals.get(picture.path) as Uint8Array;
    const small = await preparePicture(picture.path, original, 'isArt' in picture ? 'art' : 'thumbnail', budget);
    if (typeof small === 'string') pictures.push({ ...picture, fault: small });
    else {
      pictures.push({ ...picture, name: small.name });
      stored.set(small.name, small.data);
    }
  }
  const missing = wanted < 0 ? source?.sheet : undefined;
  return { text, contents: { ...contents, chosen, missing }, source: { sheet: name, columns }, pictures, stored };
}

/** The path of the picture that a sheet names as its art, whatever faults it has. */
function findArt({ text, byRows }: Sheet, files: readonly string[], play: Omit<Course, 'board'>): string | undefined {
  if (files.length === 0 || !/\bart\b/i.test(text)) return undefined;
  const reading = readDesign(text, play, { byRows, files, keepsFaulty: true });
  return ('design' in reading ? reading.design : reading.faulty)?.board.art?.file;
}

export interface StoredPicture {
  readonly name: string;
  readonly data: Uint8Array;
}

function makeStoredName(data: Uint8Array, kind: PictureKind, type: string): string {
  return `${createHash('sha256').update(data).digest('hex').slice(0, 20)}${kind === 'art' ? '-art' : ''}.${type}`;
}

/** Checks a picture's header against the limits before decoding it, and brings it to its stored size. */
export async function preparePicture(
  path: string,
  bytes: Uint8Array,
  kind: PictureKind,
  budget: { pixels: number } = { pixels: FILE_LIMITS.allPixels },
): Promise<StoredPicture | PictureFault> {
  const size = readPictureSize(bytes);
  if (!size) return 'pictures-unreadable';
  const pixels = size.width * size.height;
  if (pixels > FILE_LIMITS.pixels) return 'pictures-too-large';
  if (pixels > budget.pixels) return 'pictures-too-many';
  budget.pixels -= pixels;
  const small = isComplete(bytes, size.type) && (await shrinkPicture(bytes, kind));
  if (!small) return 'pictures-unreadable';

  // An exported picture is kept as it is, since WebP loses a little at each encoding.
  const name = posix.basename(path);
  const isSmall =
    Math.max(size.width, size.height) <= STORED_SIZES[kind].side && bytes.length <= STORED_SIZES[kind].bytes;
  if (isSmall && (size.type === 'png' || size.type === 'webp') && name === makeStoredName(bytes, kind, size.type))
    return { name, data: new Uint8Array(bytes) };
  return { name: makeStoredName(small.data, kind, small.type), data: new Uint8Array(small.data) };
}
