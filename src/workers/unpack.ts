import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import {
  type Bundle,
  type Original,
  prepareBundle,
  type StoredPicture,
  type Unpacked,
} from '../boards/files/bundle.js';
import {
  FILE_LIMITS,
  type FileProblem,
  type PictureFault,
  type PictureKind,
  type Sheet,
  type Source,
} from '../boards/files/model.js';
import { openFile } from '../boards/files/open.js';
import { findLikeliestSheet } from '../boards/files/sheets.js';
import { readDesign } from '../boards/read.js';
import type { Course } from '../engine/move.js';
import { listAllTasks } from '../engine/tasks.js';
import { decodeImage, freePixels } from '../pictures/canvas.js';
import { isComplete, type PictureSize, readPictureSize } from '../pictures/image-header.js';
import { STORED_SIZES, shrinkPicture } from '../pictures/shrink.js';

/**
 * Opens a workbook or zip, and finds the pictures that its sheets name. The chosen sheet is the one that `source` names,
 * or else the likeliest.
 */
export async function openBundle(
  bytes: Uint8Array,
  play: Omit<Course, 'board'>,
  source?: Source,
): Promise<Bundle | FileProblem> {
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
  const arts = new Set(sheets.flatMap((sheet) => findArt(sheet, files, play) ?? []));
  const ofTasks = reading && 'design' in reading ? listAllTasks(reading.design).flatMap(({ file }) => file ?? []) : [];
  const wantedPictures = [
    ...[...arts].map((path) => ({ path, isArt: true })),
    ...[...new Set([...ofTasks, ...mentioned.filter((path) => !arts.has(path))])].map((path) => ({ path })),
  ];
  let pixelsLeft: number = FILE_LIMITS.allPixels;
  const found = wantedPictures.map((picture): Bundle['found'][number] => {
    const original = originals.get(picture.path) as Uint8Array;
    const size = checkSize(original);
    if (typeof size === 'string') return { ...picture, fault: size };
    const pixels = size.width * size.height;
    if (pixels > pixelsLeft) return { ...picture, fault: 'pictures-too-many' };
    pixelsLeft -= pixels;
    // A copy, since a small buffer shares its memory with others, and all of that would cross to the main thread.
    return { ...picture, pixels, original: new Uint8Array(original) };
  });
  const missing = wanted < 0 ? source?.sheet : undefined;
  return { text, contents: { ...contents, chosen, missing }, source: { sheet: name, columns }, found };
}

/** Does all of it in this thread. */
export async function unpackFile(...values: Parameters<typeof openBundle>): Promise<Unpacked | FileProblem> {
  const bundle = await openBundle(...values);
  return 'cause' in bundle ? bundle : prepareBundle(bundle, preparePictures);
}

/** The path of the picture that a sheet names as its art, whatever faults it has. */
function findArt({ text, byRows }: Sheet, files: readonly string[], play: Omit<Course, 'board'>): string | undefined {
  if (files.length === 0 || !/\bart\b/i.test(text)) return undefined;
  const reading = readDesign(text, play, { byRows, files, keepsFaulty: true });
  return ('design' in reading ? reading.design : reading.faulty)?.board.art?.file;
}

function makeStoredName(data: Uint8Array, kind: PictureKind, type: string): string {
  return `${createHash('sha256').update(data).digest('hex').slice(0, 20)}${kind === 'art' ? '-art' : ''}.${type === 'jpeg' ? 'jpg' : type}`;
}

/** Checks a picture's header against the limits, so that it is safe to decode. */
function checkSize(bytes: Uint8Array): PictureSize | PictureFault {
  const size = readPictureSize(bytes);
  if (!size) return 'pictures-unreadable';
  return size.width * size.height > FILE_LIMITS.pixels ? 'pictures-too-large' : size;
}

/** Brings pictures to their stored size. */
export async function preparePictures(originals: readonly Original[]): Promise<(StoredPicture | PictureFault)[]> {
  const prepared: (StoredPicture | PictureFault)[] = [];
  for (const original of originals) prepared.push(await preparePicture(original));
  await freePixels();
  return prepared;
}

async function preparePicture({ path, isArt, original }: Original): Promise<StoredPicture | PictureFault> {
  const kind = isArt ? 'art' : 'thumbnail';
  const size = checkSize(original);
  if (typeof size === 'string') return size;
  const image = isComplete(original, size.type) && (await decodeImage(original));
  if (!image) return 'pictures-unreadable';
  // An exported picture is kept as it is, since it would lose a little at each encoding.
  const name = posix.basename(path);
  const isSmall =
    Math.max(size.width, size.height) <= STORED_SIZES[kind].side && original.length <= STORED_SIZES[kind].bytes;
  if (isSmall && size.type !== 'gif' && name === makeStoredName(original, kind, size.type))
    return { name, data: new Uint8Array(original) };
  const small = shrinkPicture(image, kind, { type: size.type, bytes: original.length });
  return small
    ? { name: makeStoredName(small.data, kind, small.type), data: new Uint8Array(small.data) }
    : 'pictures-unreadable';
}
