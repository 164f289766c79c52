import { BOARD_NAMES, builtInBoard } from '../boards/builtin.js';
import { DICE, type DieName } from '../engine/die.js';
import { checkCourse } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { chooseRules, type RuleChoice } from '../engine/rules.js';
import { Problem } from './problem.js';

export interface RuleFlags extends RuleChoice {
  readonly dice?: DieName;
}

/** A built-in board, with the rules and die that the flags choose. */
export async function courseOf(name: string, flags: RuleFlags): Promise<Course> {
  const board = builtInBoard(name);
  if (!board) throw new Problem(`There is no board "${name}". Give one of ${BOARD_NAMES.join(', ')}.`);
  const course = { board, rules: chooseRules(flags), die: DICE[flags.dice ?? 'standard'] };
  const faults = checkCourse(course);
  if (faults.length > 0) throw new Problem(faults.map(({ message }) => message).join('\n'));
  return course;
}
