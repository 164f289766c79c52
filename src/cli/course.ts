import { existsSync } from 'node:fs';
import { BOARD_NAMES, findBuiltInBoard } from '../boards/builtin.js';
import type { Design } from '../boards/design.js';
import type { ColumnChoice } from '../boards/reading.js';
import { chooseDie, DIE_LIMITS, DIE_NAMES, type DieChoice, SIDES } from '../engine/die.js';
import { checkCourse } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { chooseRules, fitRules, type RuleChoice } from '../engine/rules.js';
import { describeFault } from '../views/boards/faults.js';
import { UserError } from './terminal.js';

export interface RuleFlags extends RuleChoice, DieChoice {}

export interface BoardFlags extends RuleFlags {
  readonly column?: readonly ColumnChoice[];
  readonly sheet?: string;
}

const DICE_HELP = `Give ${DIE_NAMES.join(', ')}, none, up to ${DIE_LIMITS.dice} dice with a sum of at most ${DIE_LIMITS.sum} such as 2d6, or up to ${SIDES.most} whole weights such as 19:19:19:3.`;

export function chooseRulesAndDie(flags: RuleFlags): Omit<Course, 'board'> {
  const die = chooseDie(flags);
  if (die === 'unknown-die') throw new UserError(`--dice cannot be "${flags.dice}". ${DICE_HELP}`);
  if (die === 'crooked-sides')
    throw new UserError(`--sides is only for the standard die. Leave out either --dice or --sides.`);
  return { rules: fitRules(chooseRules(flags), die, flags), die };
}

/** Loads a built-in board or a file, with the rules and die that the flags choose. */
export async function loadCourse(
  name: string,
  flags: BoardFlags,
): Promise<Course & Design & { stored: ReadonlyMap<string, Uint8Array> }> {
  const { sheet, column: columns = [] } = flags;
  const play = chooseRulesAndDie(flags);
  const board = findBuiltInBoard(name);
  if (board) {
    if (sheet !== undefined || columns.length > 0)
      throw new UserError(`${board.name} is a built-in board, and has no sheets or columns. Give a file.`);
    const faults = checkCourse({ board, ...play });
    if (faults.length > 0) throw new UserError(faults.map(describeFault).join('\n'));
    return { board, tasks: {}, stored: new Map(), ...play };
  }
  if (!existsSync(name))
    throw new UserError(`There is no board or file "${name}". Give a path, or one of ${BOARD_NAMES.join(', ')}.`);
  return { ...(await (await import('./board-file.js')).readBoardFile(name, play, { sheet, columns })), ...play };
}
