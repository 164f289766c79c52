import { existsSync } from 'node:fs';
import { BOARD_NAMES, findBuiltInBoard } from '../boards/builtin.js';
import type { Design } from '../boards/design.js';
import type { ColumnChoice } from '../boards/reading.js';
import { chooseDie, type DieChoice } from '../engine/die.js';
import { checkCourse } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { chooseRules, type RuleChoice } from '../engine/rules.js';
import { describeFault } from '../views/boards/faults.js';
import { UserError } from './terminal.js';

export interface RuleFlags extends RuleChoice, DieChoice {}

export interface BoardFlags extends RuleFlags {
  readonly column?: readonly ColumnChoice[];
  readonly sheet?: string;
}

export function chooseRulesAndDie(flags: RuleFlags): Omit<Course, 'board'> {
  const die = chooseDie(flags);
  if (!die)
    throw new UserError(`The ${flags.dice} die has six sides, not ${flags.sides}. Leave out either --dice or --sides.`);
  return { rules: chooseRules(flags), die };
}

/** Loads a built-in board or a file, with the rules and die that the flags choose. */
export async function loadCourse(
  name: string,
  flags: BoardFlags,
): Promise<Course & Design & { thumbnails: ReadonlyMap<string, Uint8Array> }> {
  const { sheet, column: columns = [] } = flags;
  const play = chooseRulesAndDie(flags);
  const board = findBuiltInBoard(name);
  if (board) {
    if (sheet !== undefined || columns.length > 0)
      throw new UserError(`${board.name} is a built-in board, and has no sheets or columns. Give a file.`);
    const faults = checkCourse({ board, ...play });
    if (faults.length > 0) throw new UserError(faults.map(describeFault).join('\n'));
    return { board, tasks: {}, thumbnails: new Map(), ...play };
  }
  if (!existsSync(name))
    throw new UserError(`There is no board or file "${name}". Give a path, or one of ${BOARD_NAMES.join(', ')}.`);
  return { ...(await (await import('./board-file.js')).readBoardFile(name, play, { sheet, columns })), ...play };
}
