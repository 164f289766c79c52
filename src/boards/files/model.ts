import type { Excerpt } from '../reading.js';

// What opening a workbook or a zip gives. It crosses between threads, so all of it is plain data.

/** A workbook's sheet as CSV, or a text file out of a zip. */
export interface Sheet {
  readonly name: string;
  readonly text: string;
  readonly byRows?: boolean;
  readonly hidden?: boolean;
  /** Rows with a formula whose result the workbook does not hold. */
  readonly uncalculated?: readonly number[];
  /** It has pictures of its own, which are not read. */
  readonly hasDrawings?: boolean;
}

export interface Contents {
  /** At least one. */
  readonly sheets: readonly Sheet[];
  /** The names of sheets that are past a limit, or in a form that is not read. */
  readonly leftOut: readonly Excerpt[];
}

export const PICTURE_FAULTS = [
  'pictures-unreadable',
  'pictures-too-large',
  'pictures-too-many',
  'pictures-without-room',
] as const;
export type PictureFault = (typeof PICTURE_FAULTS)[number];

/** What became of a picture in a zip: the name that it is stored under, or why it is not. */
export type ImportedPicture = { readonly path: string } & (
  | { readonly name: string }
  | { readonly fault: PictureFault }
);

export interface FileProblem {
  readonly cause:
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
    | 'sheet-too-big';
}

export type FileRemark =
  | { readonly cause: 'sheet-chosen'; readonly name: Excerpt; readonly sheets: number }
  | { readonly cause: 'sheets-left-out'; readonly names: readonly Excerpt[] }
  | { readonly cause: 'uncalculated'; readonly rows: readonly number[] }
  | { readonly cause: 'drawings-left-out' }
  | { readonly cause: PictureFault; readonly squares: readonly number[] };
