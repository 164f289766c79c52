import type { Board } from '../engine/board.js';
import { DICE, type Weights } from '../engine/die.js';
import { checkCourse } from '../engine/faults.js';
import type { Course } from '../engine/move.js';
import { chooseRules, PRESET_NAMES, type Preset, RULE_OPTIONS, type Rules } from '../engine/rules.js';
import { SQUARE_KINDS } from '../engine/square.js';
import { requireWeights } from './dice.js';
import { IllegalArgumentError, requireSound } from './errors.js';

/** A preset's name, or options that differ from `classic`. */
export type RulesArgument = Preset | Partial<Rules>;

/** Checks what a caller gave for a board, rules and a die, alone and together. */
export function soundCourse(board: Board, rules: RulesArgument = 'classic', die: Weights = DICE.standard): Course {
  if (!Array.isArray(board?.squares)) throw new IllegalArgumentError('Give a board from BoardBuilder or BOARDS.');
  for (const square of board.squares) requireOneOf("A square's kind", square?.kind, SQUARE_KINDS);
  requireWeights(die);
  const course = { board, rules: soundRules(rules), die };
  requireSound(checkCourse(course));
  return course;
}

function soundRules(rules: RulesArgument): Rules {
  if (typeof rules !== 'object' || rules === null) {
    requireOneOf('The preset', rules, PRESET_NAMES);
    return chooseRules({ rules });
  }
  for (const [option, value] of Object.entries(rules)) {
    requireOneOf('A rule option', option, Object.keys(RULE_OPTIONS));
    if (value !== undefined) requireOneOf(option, value, RULE_OPTIONS[option as keyof Rules]);
  }
  return chooseRules(rules);
}

function requireOneOf(name: string, value: string, allowed: readonly string[]): void {
  if (!allowed.includes(value))
    throw new IllegalArgumentError(`${name} must be one of ${allowed.join(', ')}, not ${value}.`);
}
