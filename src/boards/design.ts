import type { Board } from '../engine/board.js';

/** What a team must do on a square. */
export interface Task {
  readonly title: string;
  readonly text?: string;
  /** An https link. */
  readonly picture?: string;
  /** The name of a picture that came with the sheet. */
  readonly file?: string;
  /** How many it takes, if more than one. */
  readonly count?: number;
}

/** All that a board file holds. Tasks stay outside the board, which every record of a game shows. */
export interface Design {
  readonly board: Board;
  readonly tasks: Readonly<Record<number, Task>>;
}

/**
 * For files and Discord. The library has none. Every board's export must be within them, and the JSON of the fullest
 * board has 11,000 lines. A line has room for the 16,384 empty cells that Excel may write.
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

// These names become part of a design, which is stored and exported. So they never follow a reader's language.
export const DEFAULT_NAME = 'Untitled';
export const defaultTaskTitle = (square: number): string => `Square ${square}`;

/** The texts that a square can carry, by their word in a board file, with their greatest lengths. */
export const TEXTS = { note: 100, task: 100, 'task-text': 1000, 'task-picture': 300 } as const;
export type TextKind = keyof typeof TEXTS;

export const isLink = (text: string): boolean => /^https:\/\/[^\s<>]+$/i.test(text) && URL.canParse(text);
