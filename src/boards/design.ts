import type { Board } from '../engine/board.js';

/** What a team must do on a square. */
export interface Task {
  readonly title: string;
  readonly text?: string;
  /** An https link. */
  readonly picture?: string;
  /** The file name of a picture that came with the sheet. */
  readonly file?: string;
  /** How many times it must be done, if more than once. */
  readonly count?: number;
}

/** Everything in a board file. Tasks are kept apart from the board, since a game's public record includes the board. */
export interface Design {
  readonly board: Board;
  readonly tasks: Readonly<Record<number, Task>>;
}

/**
 * Limits on boards from files and Discord; the library has none. Any board's export must fit: the fullest board's JSON
 * has 11,000 lines, and Excel may write 16,384 empty cells to a line.
 */
export const LIMITS = {
  bytes: 1024 * 1024,
  lines: 12_000,
  lineLength: 20_000,
  entries: 50_000,
  columns: 100,
  size: 1000,
  name: 40,
  freeze: 100,
  count: 1_000_000,
} as const;

export const DEFAULT_SIZE = 100;

// Default names are stored and exported with a design, so they are never translated.
export const DEFAULT_NAME = 'Untitled';
export const makeDefaultTitle = (square: number): string => `Square ${square}`;

/** The texts that a square can have, by their keyword in a board file, with their maximum lengths. */
export const TEXTS = { note: 100, task: 100, 'task-text': 1000, 'task-picture': 300 } as const;
export type TextKind = keyof typeof TEXTS;

export const isLink = (text: string): boolean => /^https:\/\/[^\s<>]+$/i.test(text) && URL.canParse(text);
