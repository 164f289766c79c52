import { say } from '../language.js';
import { title } from '../text.js';

// A name that the bot gave is stored in English, and shown in the reader's language.

export function boardName(name: string): string {
  if (name === 'Untitled') return say('untitled');
  const seed = name.match(/^Generated (\S+)$/)?.[1];
  return seed === undefined ? name : say('board-name-generated', { seed });
}

/** As markdown. */
export const boardTitle = (name: string): string => title(boardName(name));

export const taskTitle = (square: number, stored: string): string =>
  stored === `Square ${square}` ? say('board-task-without-title', { square: String(square) }) : stored;
