import type { Board } from '../engine/board.js';
import type { TaskSet } from '../engine/tasks.js';

/** Everything in a board file. */
export interface Design extends TaskSet {
  readonly board: Board;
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
  /** Ways that run side by side. */
  lanes: 8,
  count: 1_000_000,
  points: 100_000,
  /** The tasks of all pools together. */
  pooled: 1000,
  poolName: 40,
  /** The rows or columns of a grid on art. */
  gridSide: 100,
  /** A file's path in a zip. */
  path: 300,
} as const;

export const DEFAULT_SIZE = 100;

// Default names are stored and exported with a design, so they are never translated.
export const DEFAULT_NAME = 'Untitled';
export const makeDefaultTitle = (square: number): string => `Square ${square}`;

/** The texts that a square can have, by their keyword in a board file, with their maximum lengths. */
export const TEXTS = { note: 100, task: 100, 'task-text': 1000, 'task-picture': 300 } as const;
export type TextKind = keyof typeof TEXTS;

export const isLink = (text: string): boolean => /^https:\/\/[^\s<>]+$/i.test(text) && URL.canParse(text);
