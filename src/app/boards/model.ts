import type { Analysis } from '../../analysis/analyze.js';
import type { OutOfReach } from '../../analysis/generate.js';
import type { Design } from '../../boards/design.js';
import type { FileProblem, PictureFault, Upload } from '../../boards/files/model.js';
import type { BoardProblem, Column, Remark } from '../../boards/reading.js';
import type { Format } from '../../boards/write.js';
import type { ArtGrid } from '../../engine/art.js';
import type { BoardFault } from '../../engine/faults.js';
import type { Course } from '../../engine/move.js';
import type { Preset } from '../../engine/rules.js';
import type { Theme } from '../../store/model/game.js';
import type { Settings } from '../../store/model/settings.js';
import type { Page } from '../model.js';

/** What a board's picture shows of its tasks, by square. */
export type TaskSummaries = Design['tasks'];

export interface BoardAnalysis {
  readonly course: Course;
  readonly analysis: Analysis;
  readonly tasks: Design['tasks'];
  readonly pools?: Design['pools'];
  readonly theme: Theme;
  readonly hasEditor?: boolean;
}

/** What a moderator can change about how a file is read. */
export interface TableChoices {
  /** Set if it is a table. */
  readonly columns?: readonly Column[];
  /** The moderator has chosen a use for some column. */
  readonly hasChoices?: boolean;
  /** Set if the file has several sheets. */
  readonly sheets?: { readonly names: readonly string[]; readonly chosen: number };
}

export type { UploadChange } from '../../boards/files/sheets.js';

interface Draft extends TableChoices {
  readonly draftId: string;
  readonly editable: boolean;
  /** The host serves the editor. */
  readonly hasEditor?: boolean;
  readonly remarks: readonly Remark[];
}

export type BoardPart = 'forks' | 'jumps' | 'pictures';

export interface Preview extends BoardAnalysis, Draft {
  /** The saved boards that saving would replace. */
  readonly replaces: readonly string[];
  /** Those of them that were saved again while this one was being edited. */
  readonly newer: readonly string[];
  /** What they have, and this one has none of. */
  readonly loses?: readonly BoardPart[];
  /** Its ladders and snakes were generated for a list of tasks. */
  readonly laidOver?: boolean;
  /** How many empty squares were inserted for its ladders and snakes to start on. */
  readonly addedSquares?: number;
  /** The server has reached its limit of boards. */
  readonly full: boolean;
}

export interface Rejection extends Draft {
  readonly problems: readonly BoardProblem[];
  /** Rules under which the board would be valid. */
  readonly playableUnder?: Preset;
}

/** A board as text, for a form. */
export interface Editing {
  readonly draftId: string;
  readonly text: string;
  /** A name that was given separately from the text. */
  readonly name?: string;
}

/** A board's grid, for a form. It has no `size` if that follows from the grid. */
export interface GridFitting {
  readonly draftId: string;
  readonly grid: ArtGrid;
  readonly size?: number;
}

export interface EditorLink {
  readonly url: string;
  readonly until: number;
}

/** What the editor opens with. */
export interface EditorStart {
  /** The same for one member in one server, or for one file, so that the browser finds unsaved work. */
  readonly workId: string;
  /** Unsaved work that began from this version is taken up again unasked. */
  readonly version: string;
  /** True if saving replaces the board that was opened, whatever it is called by then. */
  readonly editsSaved?: boolean;
  readonly locale?: string;
  readonly rules: Preset;
  readonly upload: Upload;
  /** For a text that names no board. */
  readonly name?: string;
}

export interface SaveRequest {
  readonly text: string;
  readonly rules: Preset;
  /** The `stakes` that the moderator has agreed to. */
  readonly agreed?: string;
}

/** What saving would lose. */
export interface SaveQuestion extends Pick<Preview, 'replaces' | 'newer'> {
  /** How many of its pictures are no longer stored. */
  readonly lostPictures: number;
  /** Identifies all that, so that an answer holds only for what was asked. */
  readonly stakes: string;
}

export interface SaveResult extends Pick<Saved, 'name' | 'replaced'> {
  /** Those of saving again over this version, which needs no question. */
  readonly stakes?: string;
  /** Under `snl edit`: the file that was written, its version, and the copy of what it held before. */
  readonly version?: string;
  readonly path?: string;
  readonly backup?: string;
}

export interface BoardList extends Page<{ readonly name: string; readonly size: number; readonly builtIn?: boolean }> {
  readonly usual: string;
  readonly hasEditor?: boolean;
}

export interface BoardFile {
  readonly name: string;
  readonly format: Format;
  readonly text: string;
}

export interface PackedBoard {
  readonly name: string;
  readonly format: 'xlsx' | 'zip';
  readonly data: Uint8Array;
}

export interface Template {
  readonly workbook: Uint8Array;
  readonly csv: string;
}

export interface Saved {
  readonly name: string;
  readonly replaced: readonly BoardFile[];
  readonly hasTasks: boolean;
  readonly hasTaskPictures?: boolean;
  readonly isDefault: boolean;
  readonly unplayable?: UnplayableDefaults;
}

export interface Deleted {
  readonly file: BoardFile;
  /** The new default board, if the deleted one was the default. */
  readonly newDefault?: string;
}

/** A server's default board, which cannot be finished under its default rules. */
export interface UnplayableDefaults {
  readonly board: string;
  readonly rules: Preset;
  readonly faults: readonly BoardFault[];
}

export type BoardRefusal =
  | { readonly refused: 'built-in-board' | 'too-many-boards' | 'cannot-return-board' | 'picture-for-sheet' }
  /** With the board's name, if the editor could open it. */
  | { readonly refused: 'too-long-to-edit'; readonly forEditor?: string }
  | { readonly refused: 'editor-off' | 'editor-needs-bot' | 'editor-closed' | 'rights-unknown' }
  | { readonly refused: 'unusable-picture'; readonly fault: PictureFault }
  | { readonly refused: 'bad-grid'; readonly most: number }
  | { readonly refused: 'grid-misfit'; readonly cells: number; readonly most: number }
  | { readonly refused: 'bad-margins'; readonly text: string }
  | { readonly refused: 'unopenable-file'; readonly problem: FileProblem }
  | { readonly refused: 'unknown-board' | 'already-saved'; readonly name: string }
  | { readonly refused: 'name-taken' | 'board-changed'; readonly name: string; readonly editable: boolean }
  /** It has a `size` only if the moderator gave one. */
  | ({ readonly refused: 'out-of-reach'; readonly size?: number; readonly minutes?: number } & OutOfReach)
  | { readonly refused: 'turns-and-minutes' }
  | { readonly refused: 'no-room-for-fork'; readonly least: number }
  | { readonly refused: 'no-tasks-to-keep'; readonly name: string }
  | { readonly refused: 'size-of-tasks'; readonly name: string; readonly size: number }
  | {
      readonly refused: 'unplayable';
      /** The board's name, if it was to be played with no die. */
      readonly withoutDie?: string;
      readonly faults: readonly BoardFault[];
      /** The choices that came from the server's settings. */
      readonly defaults?: Pick<Settings, 'board' | 'rules'>;
    };
