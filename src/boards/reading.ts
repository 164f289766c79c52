import type { BoardFault } from '../engine/faults.js';
import type { SquareKind } from '../engine/square.js';
import type { Design, TextKind } from './design.js';
import type { FileRemark } from './files/model.js';

// What reading a board file gives. It crosses between threads, so all of it is plain data.

export type Reading = (
  | { readonly design: Design; readonly remarks: readonly Remark[] }
  | { readonly problems: readonly BoardProblem[] }
) & {
  /** Where the file is a table of tasks, or one that could not be read. */
  readonly columns?: readonly ColumnGuess[];
};

/** What a column can be taken for. */
export const COLUMN_USES = [
  'square',
  'title',
  'text',
  'picture',
  'count',
  'stop',
  'kind',
  'to',
  'turns',
  'note',
  'nothing',
] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

export interface ColumnGuess {
  /** From 0. Empty columns are not listed. */
  readonly index: number;
  /** Empty where the table has no row of headings. */
  readonly heading: Excerpt;
  /** Its first filled cell. */
  readonly sample: Excerpt;
  readonly use: ColumnUse;
}

/** What is known about a file besides its text. */
export interface Hints {
  /** Corrections of the guess, by a column's index. */
  readonly uses?: Readonly<Record<number, ColumnUse>>;
  /** The names of the pictures that its cells may name. */
  readonly files?: readonly string[];
  /** It is a workbook's sheet as CSV, so a line is a row however many breaks its cells have. */
  readonly byRows?: boolean;
}

/** A reason to refuse a file. Its line counts from 1, and is null where no one line is to blame. */
export type BoardProblem = ProblemDetail & { readonly line: number | null };

export type ProblemDetail =
  | FileProblem
  | SettingProblem
  | SquareProblem
  | TextProblem
  | LooseProblem
  | FieldProblem
  | SpreadsheetProblem
  | TreeProblem
  | CourseProblem;

type FileProblem =
  | { readonly cause: 'too-big'; readonly mostBytes: number }
  | { readonly cause: 'too-much-text'; readonly mostBytes: number }
  | { readonly cause: 'too-many-lines'; readonly most: number }
  | { readonly cause: 'too-many-entries'; readonly most: number }
  | { readonly cause: 'long-line'; readonly most: number }
  | { readonly cause: 'not-text' }
  | { readonly cause: 'no-board' };

type SettingProblem =
  | { readonly cause: 'second-name'; readonly earlierLine: number }
  | { readonly cause: 'long-name'; readonly most: number }
  | { readonly cause: 'second-size'; readonly earlierLine: number }
  | { readonly cause: 'bad-size'; readonly text: Excerpt; readonly most: number };

type SquareProblem =
  | { readonly cause: 'needs-one-number'; readonly kind: SquareKind; readonly found: Excerpt }
  | { readonly cause: 'needs-two-numbers'; readonly kind: SquareKind; readonly found: Excerpt }
  | { readonly cause: 'jump-needs-two-numbers'; readonly found: Excerpt }
  | { readonly cause: 'jump-goes-nowhere'; readonly square: number }
  | { readonly cause: 'long-freeze'; readonly square: number; readonly turns: number; readonly most: number };

type TextProblem =
  | { readonly cause: 'second-text'; readonly kind: TextKind; readonly square: number; readonly earlierLine: number }
  | {
      readonly cause: 'text-length';
      readonly kind: TextKind;
      readonly square: number;
      readonly length: number;
      readonly most: number;
    }
  | { readonly cause: 'bad-count'; readonly text: Excerpt; readonly most: number }
  | { readonly cause: 'text-off-board'; readonly kind: TextKind; readonly square: number; readonly size: number };

type LooseProblem =
  | { readonly cause: 'unreadable-word'; readonly word: Excerpt; readonly text: Excerpt }
  | { readonly cause: 'unmatched-list'; readonly name: Excerpt }
  | { readonly cause: 'line-without-square'; readonly text: Excerpt };

type FieldProblem =
  | { readonly cause: 'unknown-kind'; readonly text: Excerpt }
  | { readonly cause: 'conflicting-kinds'; readonly named: SquareKind; readonly listed: SquareKind }
  | { readonly cause: 'several-starts'; readonly starts: readonly Excerpt[] }
  | { readonly cause: 'no-start' }
  | { readonly cause: 'not-a-number'; readonly text: Excerpt }
  | { readonly cause: 'turns-without-freeze' };

type SpreadsheetProblem =
  | { readonly cause: 'unclosed-quote' }
  | { readonly cause: 'numbers-above-headings' }
  | { readonly cause: 'cell-without-heading'; readonly text: Excerpt }
  | { readonly cause: 'repeated-heading'; readonly heading: Excerpt }
  | { readonly cause: 'row-without-square' }
  | { readonly cause: 'not-yes-or-no' | 'error-cell'; readonly text: Excerpt }
  | { readonly cause: 'too-many-columns'; readonly most: number }
  | { readonly cause: 'too-many-squares'; readonly most: number }
  | { readonly cause: 'unreadable-table'; readonly headings: readonly Excerpt[] };

type TreeProblem =
  | { readonly cause: 'too-deep'; readonly most: number }
  | { readonly cause: 'bad-syntax'; readonly parserMessage: string }
  | { readonly cause: 'alias' }
  | { readonly cause: 'unknown-list'; readonly key: Excerpt }
  | { readonly cause: 'not-one-value'; readonly key: Excerpt };

/** The file could be read, and the engine refuses its board. */
type CourseProblem =
  | { readonly cause: 'fault'; readonly fault: BoardFault }
  | { readonly cause: 'fault-across-lines'; readonly fault: BoardFault; readonly earlierLines: readonly number[] }
  | { readonly cause: 'off-assumed-board'; readonly fault: BoardFault };

/** Something that was assumed or left out. Lines and columns count from 1. */
export type Remark =
  | FileRemark
  | { readonly cause: 'size-assumed'; readonly size: number }
  | { readonly cause: 'title-taken-as-name'; readonly line: number; readonly text: Excerpt }
  | { readonly cause: 'title-left-out'; readonly line: number; readonly text: Excerpt }
  | { readonly cause: 'comment-left-out'; readonly line: number; readonly text: Excerpt }
  | { readonly cause: 'unknown-column'; readonly heading: Excerpt }
  | { readonly cause: 'stop-column-left-out'; readonly heading: Excerpt }
  | { readonly cause: 'column-without-heading'; readonly column: number }
  | { readonly cause: 'plain-rows' | 'numbered-by-order' | 'shifted-from-zero' | 'read-as-list' | 'read-as-code' }
  | { readonly cause: 'size-from-rows'; readonly size: number }
  | { readonly cause: 'row-left-out' | 'count-line' | 'title-is-jump'; readonly line: number; readonly text: Excerpt }
  | { readonly cause: 'column-left-out'; readonly column: number; readonly heading: Excerpt }
  | { readonly cause: 'stop-on-finish'; readonly square: number }
  | { readonly cause: GatheredCause; readonly squares: readonly number[] }
  | { readonly cause: 'unknown-key'; readonly line: number; readonly key: Excerpt }
  | { readonly cause: 'unknown-field'; readonly key: Excerpt };

/** These are said once, for all their squares together. */
export type GatheredCause = 'pictures-missing' | 'pictures-unusable' | 'titles-cut' | 'counts-unread' | 'kinds-unknown';

/** The file's own text, unescaped. It is cut short because thousands of problems may quote one huge heading. */
export type Excerpt = string;

const EXCERPT_LENGTH = 40;

export const excerpt = (text: string): Excerpt =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH - 1).toWellFormed()}…` : text;
