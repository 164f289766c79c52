import type { Art } from '../engine/art.js';
import type { BoardFault } from '../engine/faults.js';
import type { SquareKind } from '../engine/square.js';
import type { Design, TextKind } from './design.js';
import type { FileRemark } from './files/model.js';

// The result of reading a board file. It crosses between threads, so all of it is plain data.

/** A design, or the problems that prevent one. */
export type Reading = (
  | { readonly design: Design }
  | { readonly problems: readonly BoardProblem[]; readonly faulty?: Design }
) & {
  readonly remarks: readonly Remark[];
  /** Set if the file is a table. Empty columns are not listed. */
  readonly columns?: readonly Column[];
};

/**
 * What a table's column can be used for. `--column` takes these names. `choice` is `square` where rows with one number
 * are that square's choice of tasks.
 */
export const COLUMN_USES = [
  'square',
  'title',
  'text',
  'picture',
  'count',
  'stop',
  'kind',
  'from',
  'jump',
  'next',
  'turns',
  'note',
  'points',
  'reward',
  'choice',
  'choose',
  'pool',
  'draw',
  'spot',
  'ignore',
] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

export const isColumnUse = (name: string): name is ColumnUse => COLUMN_USES.some((use) => use === name);

/** Several columns can have one of these uses at once. */
export const SHARED_USES: readonly ColumnUse[] = ['text', 'from', 'jump', 'ignore'];

export interface Column {
  /** From 0. */
  readonly index: number;
  /** Identifies it in a `ColumnChoice`: its heading, or its number if it has none. */
  readonly name: string;
  readonly heading: Excerpt;
  /** Its first filled cell. */
  readonly sample: Excerpt;
  readonly use: ColumnUse;
  /** The likely use of a column that is left out. */
  readonly suggestion?: ColumnUse;
}

/** A moderator's decision on a column. It goes by name, so it still holds after columns are added or moved. */
export interface ColumnChoice {
  readonly column: string;
  readonly use: string;
}

/** What is known about a file besides its text. */
export interface ReadOptions {
  /** For a file that does not name its board. */
  readonly name?: string;
  readonly columns?: readonly ColumnChoice[];
  /** The paths of the pictures that it may name. */
  readonly files?: readonly string[];
  /** It is a workbook's sheet as CSV, so a problem names the sheet's row, however many line breaks the cells hold. */
  readonly byRows?: boolean;
  /** How many of that sheet's rows were hidden. They still count towards the board's size. */
  readonly hiddenRows?: number;
  /** The art of the board's last version, for a file that states none. */
  readonly art?: Art;
  /** Also return what could be read of a file with problems, as `faulty`. */
  readonly keepsFaulty?: boolean;
}

/** A reason to refuse a file. Its line counts from 1, and is null where no one line is to blame. */
export type BoardProblem = ProblemDetail & { readonly line: number | null };

export type ProblemDetail =
  WholeFileProblem | ValueProblem | TaskProblem | ArtProblem | LineProblem | TableProblem | TreeProblem | CourseProblem;

type WholeFileProblem =
  | { readonly cause: 'too-big' | 'too-much-text'; readonly mostBytes: number }
  | { readonly cause: 'too-many-lines' | 'too-many-entries' | 'long-line'; readonly most: number }
  | { readonly cause: 'not-text' | 'no-board' };

type ValueProblem =
  | { readonly cause: 'second-name' | 'second-size'; readonly earlierLine: number }
  | { readonly cause: 'long-name'; readonly most: number }
  | { readonly cause: 'bad-size' | 'bad-count'; readonly text: Excerpt; readonly most: number }
  | { readonly cause: 'needs-one-number' | 'needs-two-numbers'; readonly kind: SquareKind; readonly found: Excerpt }
  | { readonly cause: 'jump-needs-two-numbers'; readonly found: Excerpt }
  | { readonly cause: 'unreadable-path'; readonly text: Excerpt }
  | { readonly cause: 'second-path'; readonly square: number; readonly earlierLine: number }
  | { readonly cause: 'too-many-lanes'; readonly square: number; readonly most: number }
  | { readonly cause: 'jump-goes-nowhere'; readonly square: number }
  | { readonly cause: 'long-freeze'; readonly square: number; readonly turns: number; readonly most: number }
  | { readonly cause: 'second-text'; readonly kind: TextKind; readonly square: number; readonly earlierLine: number }
  | {
      readonly cause: 'text-length';
      readonly kind: TextKind;
      readonly square: number;
      readonly length: number;
      readonly most: number;
    }
  | { readonly cause: 'text-off-board'; readonly kind: TextKind; readonly square: number; readonly size: number };

type TaskProblem =
  | { readonly cause: 'repeated-square' | 'second-pool'; readonly square: number; readonly earlierLine: number }
  | { readonly cause: 'second-pool-text'; readonly earlierLine: number }
  | { readonly cause: 'bad-points' | 'bad-reward' | 'bad-amount'; readonly text: Excerpt; readonly most: number }
  | { readonly cause: 'too-many-pooled' | 'bad-pool-name'; readonly most: number }
  | { readonly cause: 'too-many-options'; readonly square: number; readonly most: number }
  | { readonly cause: 'choose-too-many'; readonly square: number; readonly choose: number; readonly most: number }
  | { readonly cause: 'pool-text-length'; readonly length: number; readonly most: number }
  | { readonly cause: 'task-and-draw'; readonly square: number }
  | { readonly cause: 'empty-pool' | 'part-without-task'; readonly text: Excerpt };

type ArtProblem =
  | { readonly cause: 'bad-art-line' | 'bad-spot'; readonly text: Excerpt }
  | { readonly cause: 'second-art-line'; readonly earlierLine: number }
  | { readonly cause: 'spot-off-board'; readonly square: number; readonly size: number }
  | { readonly cause: 'spots-missing'; readonly squares: readonly number[] };

type LineProblem =
  | { readonly cause: 'unreadable-word'; readonly word: Excerpt; readonly text: Excerpt }
  | { readonly cause: 'line-without-square'; readonly text: Excerpt }
  | { readonly cause: 'unreadable-code' };

export type CellProblemCause =
  | 'cell-without-heading'
  | 'not-a-number'
  | 'not-yes-or-no'
  | 'error-cell'
  | 'unknown-kind'
  | 'steps-or-square'
  | 'not-squares';

type TableProblem =
  | { readonly cause: 'unclosed-quote' | 'numbers-above-headings' | 'no-start' | 'unreadable-table' }
  | { readonly cause: CellProblemCause; readonly text: Excerpt }
  | { readonly cause: 'too-many-columns' | 'too-many-squares'; readonly most: number };

type TreeProblem =
  | { readonly cause: 'too-deep'; readonly most: number }
  | { readonly cause: 'bad-syntax'; readonly parserMessage: string }
  | { readonly cause: 'alias' }
  | { readonly cause: 'unknown-list' | 'not-one-value'; readonly key: Excerpt };

/** The file could be read, and the engine refuses its board. */
type CourseProblem =
  | { readonly cause: 'fault' | 'off-assumed-board'; readonly fault: BoardFault }
  | { readonly cause: 'fault-across-lines'; readonly fault: BoardFault; readonly earlierLines: readonly number[] };

/** Something that was assumed or left out. */
export type Remark =
  | FileRemark
  | {
      readonly cause:
        | 'numbered-by-order'
        | 'numbered-past-hidden'
        | 'shifted-from-zero'
        | 'read-as-list'
        | 'read-as-code';
    }
  | { readonly cause: 'size-assumed' | 'size-from-rows'; readonly size: number }
  | { readonly cause: 'art-missing' | 'art-ambiguous' | 'art-kept' | 'art-dropped' }
  | { readonly cause: 'art-grid-assumed'; readonly rows: number; readonly columns: number }
  | { readonly cause: 'stop-on-finish'; readonly square: number }
  | { readonly cause: 'column-missing'; readonly column: string }
  | { readonly cause: 'pool-unused'; readonly pool: string }
  | { readonly cause: LineRemarkCause; readonly line: number; readonly text: Excerpt }
  | { readonly cause: SquaresRemarkCause; readonly squares: readonly number[] };

/** These quote one line. */
export type LineRemarkCause =
  | 'title-taken-as-name'
  | 'title-left-out'
  | 'comment-left-out'
  | 'row-left-out'
  | 'count-line'
  | 'title-is-jump'
  | 'may-be-jump'
  | 'line-as-text'
  | 'no-headings'
  | 'pool-task-changed'
  | 'unknown-key';

/** These are said once, for all their squares together. */
export type SquaresRemarkCause =
  | 'pictures-missing'
  | 'pictures-ambiguous'
  | 'pictures-unusable'
  | 'titles-cut'
  | 'counts-unread'
  | 'points-unread'
  | 'rewards-unread'
  | 'kinds-unknown'
  | 'jumps-past-stops'
  | 'plain-squares';

/** The file's own text, unescaped. It is cut short because thousands of problems may quote one huge cell. */
export type Excerpt = string;

const EXCERPT_LENGTH = 40;

export const toExcerpt = (text: string): Excerpt =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH - 1).toWellFormed()}…` : text;
