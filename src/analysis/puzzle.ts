import type { Board } from '../engine/board.js';
import { listChoices, toPickCode } from '../engine/choice.js';
import { DICE } from '../engine/die.js';
import type { TwoDice } from '../engine/events.js';
import type { Course, MoveStart } from '../engine/move.js';
import { countStepsLeft } from '../engine/paths.js';
import { PRESETS } from '../engine/rules.js';
import { pickBest, solveBestPlay, type TurnsLeft } from './best-play.js';
import { generate } from './generate.js';

/** The daily's course, chosen to suit one fixed sequence of dice. */
export interface Puzzle {
  readonly course: Course;
  readonly turnsLeft: TurnsLeft;
  /** The codes of the moves that best play picks, without knowing the later dice. Their count is par. */
  readonly bestPicks: readonly number[];
}

export const PUZZLE_DIE = DICE.standard;
export const PAR = { least: 8, most: 14 } as const;

const SIZE = 60;
/** The generated board's length with one die. Best play with two dice then lands near par. */
const PLAIN_TURNS = 26;
const MIN_CHOICES = 6;
/** A trap is a choice in which the higher die, or the shorter way, is the wrong one. */
const MIN_TRAPS = 2;
const BOARDS_TRIED = 40;

/**
 * Returns the first generated board on which best play with these dice is short and has real choices, or else the
 * nearest miss.
 */
export function makePuzzle(name: string, seed: string, dice: readonly TwoDice[], fork = false): Puzzle {
  let best = rateBoard({ name, size: SIZE, squares: [] }, dice);
  best.miss = Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < BOARDS_TRIED && best.miss > 0; tried++) {
    const wish = { size: SIZE, turns: PLAIN_TURNS, seed: `${seed}:${tried}`, rules: PRESETS.plain, die: PUZZLE_DIE };
    const board = generate({ ...wish, fork });
    const next = 'squares' in board && rateBoard({ ...board, name }, dice);
    if (next && next.miss < best.miss) best = next;
  }
  return best.puzzle;
}

function rateBoard(board: Board, dice: readonly TwoDice[]): { puzzle: Puzzle; miss: number } {
  const course = { board, rules: PRESETS.tactics, die: PUZZLE_DIE };
  // Rounded, since it is stored for each server and day.
  const turnsLeft = solveBestPlay(course).map((turns) => Math.round(turns * 1000) / 1000);
  const bestPicks: number[] = [];
  let from: MoveStart = { position: 0, sixes: 0 };
  let [choices, traps, forks] = [0, 0, 0];
  for (const pair of dice) {
    if (from.position === board.size) break;
    const offered = listChoices(course, from, pair);
    const best = pickBest(turnsLeft, offered);
    const getWalkLeft = ({ steps }: typeof best) => countStepsLeft(board, steps[0]!.to);
    const isLonger = offered.some((other) => other.roll === best.roll && getWalkLeft(other) < getWalkLeft(best));
    if (offered.length > 1) {
      choices++;
      if (best.roll < Math.max(...pair) || isLonger) traps++;
    }
    if (offered.some(({ way }) => way !== undefined)) forks++;
    from = { position: best.to, sixes: best.sixes };
    bestPicks.push(toPickCode(best));
  }
  const par = bestPicks.length;
  const lacks = [
    PAR.least - par,
    par - PAR.most,
    MIN_CHOICES - choices,
    MIN_TRAPS - traps,
    board.paths ? 1 - forks : 0,
  ];
  return { puzzle: { course, turnsLeft, bestPicks }, miss: lacks.reduce((sum, lack) => sum + Math.max(0, lack), 0) };
}
