import type { Throw } from './events.js';
import type { Seat, State } from './game.js';
import { type Course, listWays, type Move, type MoveStart } from './move.js';
import { countStepsLeft, hasForks } from './paths.js';

// The moves that a player may pick from: those of either of two dice, and down any branch of a fork.

/** Identifies one of a throw's moves. */
export interface Picked {
  readonly roll: number;
  /** Set if that roll has several different moves: which of them, from 0. */
  readonly way?: number;
}

export interface Choice extends Picked, Move {}

/** Whether two moves leave the player in the same state. */
export const haveSameOutcome = (one: Move, other: Move): boolean =>
  one.to === other.to && one.freeze === other.freeze && one.again === other.again && one.sixes === other.sixes;

const dropRepeats = <Made extends Move>(moves: Made[]): Made[] =>
  moves.filter((made, index) => moves.findIndex((other) => haveSameOutcome(made, other)) === index);

/** The different moves of one roll. */
export function listMovesOfRoll(course: Course, from: MoveStart, roll: number, isBoost = false): Choice[] {
  const moves = dropRepeats(listWays(course, from, roll, isBoost));
  return moves.map((made, way) => (moves.length > 1 ? { roll, way, ...made } : { roll, ...made }));
}

/** The different moves of these faces. A player is asked only if there is more than one. */
export const listChoices = (course: Course, from: MoveStart, faces: readonly number[], isBoost = false): Choice[] =>
  dropRepeats(faces.flatMap((roll) => listMovesOfRoll(course, from, roll, isBoost)));

export const listThrownFaces = ({ dice, roll }: Throw): readonly number[] => dice ?? [roll as number];

/** A reroll starts where the roll that it replaces did. */
export const getMoveStart = (seat: Seat, { reroll }: Pick<Throw, 'reroll'>): MoveStart =>
  reroll && seat.origin !== undefined ? { ...seat, position: seat.origin, sixes: 0 } : seat;

/** What a seat may do with a throw. A reroll does not offer the square that the seat is leaving. */
export function listSeatChoices(course: Course, seat: Seat, thrown: Throw): Choice[] {
  const choices = listChoices(course, getMoveStart(seat, thrown), listThrownFaces(thrown), thrown.boost);
  return thrown.reroll && choices.length > 1 ? choices.filter(({ to }) => to !== seat.position) : choices;
}

/** The moves that a seat has yet to pick from, if it has thrown. */
export const listOpenChoices = (course: Course, seat: Seat): Choice[] =>
  seat.thrown && seat.status === 'playing' ? listSeatChoices(course, seat, seat.thrown) : [];

/** Tells a seat's open throw from any other of its throws. */
export const getThrowId = ({ rolls }: State, { thrown }: Seat): number => thrown?.number ?? rolls;

/** Whether a game can ever ask a player to pick. */
export const hasChoices = ({ board, rules }: Course): boolean => rules.throw === 'pick' || hasForks(board);

/** The move that leaves the fewest steps, which is not always the best. A tie goes to the first. */
export const pickFurthest = ({ board }: Course, choices: readonly Choice[]): Choice =>
  choices.reduce((best, choice) => (countStepsLeft(board, choice.to) < countStepsLeft(board, best.to) ? choice : best));

/** Higher than any face of a die on Discord. */
const WAY_WEIGHT = 100;

/** A pick as one number, for a button's id or a daily's list of picks. Without a fork it is the face. */
export const toPickCode = ({ roll, way = 0 }: Picked): number => roll + WAY_WEIGHT * way;

export const findPicked = (choices: readonly Choice[], code: number): Choice | undefined =>
  choices.find((choice) => toPickCode(choice) === code);
