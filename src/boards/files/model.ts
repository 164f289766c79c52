import type { Art } from '../../engine/art.js';
import type { ColumnChoice, Excerpt } from '../reading.js';

// The result of opening a file. It is plain data, since it crosses threads and is stored in drafts.

const MB = 2 ** 20;

/** For workbooks, zips and their pictures. The manual states them. */
export const FILE_LIMITS = {
  bytes: 25 * MB,
  /** This and `entries` count a zip together with the workbooks in it. */
  unpackedBytes: 50 * MB,
  entries: 2000,
  /** The part of `unpackedBytes` that may be workbooks' cells, which cost far more to read than to unpack. */
  cellBytes: 20 * MB,
  /** Formatted empty rows count only towards this limit, which allows a whole sheet of them and stops a zip bomb. */
  emptyBytes: 1024 * MB,
  /** The most options that a select menu holds. */
  sheets: 25,
  /** Over all sheets together, since a draft stores them. */
  characters: 2 * MB,
  /** For a picture that is sent by itself. */
  pictureBytes: 10 * MB,
  pixels: 17_000_000,
  allPixels: 200_000_000,
  /** Keeps any board's export within `bytes`. */
  storedBytes: 20 * MB,
  storedPictures: 5000,
} as const;

/** A workbook's sheet as CSV, or a text file out of a zip. */
export interface Sheet {
  readonly name: string;
  /** Without the hidden rows and columns. */
  readonly text: string;
  readonly byRows?: boolean;
  readonly hiddenRows?: readonly number[];
  /** Each by its letter and its first cell, such as "C: Answer". */
  readonly hiddenColumns?: readonly Excerpt[];
  /** Rows with a formula whose result the workbook does not hold. */
  readonly uncalculated?: readonly number[];
  /** True if the sheet has embedded pictures, which are not read. */
  readonly hasDrawings?: boolean;
  /** What the moderator chose for its columns before turning to another sheet. */
  readonly columns?: readonly ColumnChoice[];
}

/** The sheets of a workbook or a zip. */
export interface Contents {
  /** At least one. */
  readonly sheets: readonly Sheet[];
  /** The names of sheets that are past a limit, or in a form that is not read. */
  readonly leftOut: readonly Excerpt[];
  readonly hidden?: readonly Excerpt[];
}

/** Which sheet and columns a board was read from. It is saved with the board, so that a corrected file reads alike. */
export interface Source {
  readonly sheet?: string;
  readonly columns: readonly ColumnChoice[];
  /** While an export is previewed: the choices for the moderator's own sheet, which saving keeps. */
  readonly original?: Omit<Source, 'original'>;
}

/** A file or a typed text, with all that is needed to read it again. */
export interface Upload {
  readonly text: string;
  /** Set if the text is one sheet of a workbook or a zip. */
  readonly contents?: Contents & { readonly chosen: number; readonly missing?: string };
  readonly pictures?: readonly ImportedPicture[];
  readonly source?: Source;
  /** As `ReadOptions.art`. */
  readonly art?: Art;
}

/** A board's art, or the small picture of a task or a team. */
export type PictureKind = 'art' | 'thumbnail';

export const PICTURE_FAULTS = [
  'pictures-unreadable',
  'pictures-too-large',
  'pictures-too-many',
  'pictures-without-room',
] as const;
export type PictureFault = (typeof PICTURE_FAULTS)[number];

/** What became of a picture in a zip: the name that it is stored under, or why it is not. */
export type ImportedPicture = { readonly path: string; readonly isArt?: boolean } & (
  | { readonly name: string }
  | { readonly fault: PictureFault }
);

export interface FileProblem {
  readonly cause:
    | 'not-utf8'
    | 'old-or-locked-workbook'
    | 'open-document'
    | 'other-document'
    | 'locked-zip'
    | 'unknown-packing'
    | 'damaged'
    | 'no-sheet'
    | 'unpacks-too-big'
    | 'too-many-files'
    | 'too-many-cells'
    | 'text-too-big'
    | 'sheet-too-big';
}

/** Aborts the opening of a file. `openFile` catches it and returns a `FileProblem`. */
export class FileError extends Error {
  constructor(readonly reason: FileProblem['cause']) {
    super(reason);
  }
}

export type FileRemark =
  | { readonly cause: 'sheet-chosen'; readonly name: Excerpt; readonly sheets: number }
  | { readonly cause: 'sheet-missing'; readonly name: Excerpt }
  | { readonly cause: 'sheets-left-out' | 'sheets-hidden' | 'columns-hidden'; readonly names: readonly Excerpt[] }
  | { readonly cause: 'uncalculated' | 'rows-hidden'; readonly rows: readonly number[] }
  | { readonly cause: 'drawings-left-out' }
  | { readonly cause: 'art-unusable'; readonly fault: PictureFault }
  | { readonly cause: PictureFault; readonly squares: readonly number[] };

const startsWith = (bytes: Uint8Array, ...start: number[]) => start.every((byte, index) => bytes[index] === byte);

/** Detects Microsoft's older container, which holds an .xls or any workbook with a password. */
export const isCompoundFile = (bytes: Uint8Array): boolean => startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0);

/** Detects a zip (which includes .xlsx) or an older workbook. */
export const isContainer = (bytes: Uint8Array): boolean =>
  startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0x50, 0x4b, 5, 6) || isCompoundFile(bytes);

/** Detects a PNG, JPEG, GIF or WebP, and the HEIC or AVIF of a phone, which cannot be read. */
export const isPictureData = (bytes: Uint8Array): boolean =>
  /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avi))/s.test(
    String.fromCharCode(...bytes.subarray(0, 12)),
  );
