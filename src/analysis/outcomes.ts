import { listFaces, sumWeights } from '../engine/die.js';
import { type Course, type Move, type MoveStart, move } from '../engine/move.js';

/** The move that one face makes, and the chance that this face is the one that counts. */
export interface Outcome {
  readonly made: Move;
  readonly chance: number;
}

/** All that a roll can come to. */
export type Outcomes = (from: MoveStart) => readonly Outcome[];

export const START: MoveStart = { position: 0, sixes: 0 };

export const keyOf = ({ position, sixes }: MoveStart): number => position * 3 + sixes;

export const endOf = ({ to, sixes }: Move): MoveStart => ({ position: to, sixes });

export const turnsOf = ({ again, freeze }: Move): number => (again ? 0 : 1 + freeze);

export function ofOneDie(course: Course): Outcomes {
  const { die } = course;
  const faces = listFaces(die).map((face) => ({ face, chance: die[face - 1]! / sumWeights(die) }));
  return (from) => faces.map(({ face, chance }) => ({ made: move(course, from, face), chance }));
}

/** Each place from which a player can come to roll, with its outcomes. Doubles leave no pick, so picks do not change it. */
export function placesOn({ board }: Course, outcomesFrom: Outcomes) {
  const places = [{ from: START, outcomes: outcomesFrom(START) }];
  const seen = new Set([keyOf(START)]);
  for (const { outcomes } of places) {
    for (const { made } of outcomes) {
      const from = endOf(made);
      if (from.position === board.size || seen.has(keyOf(from))) continue;
      seen.add(keyOf(from));
      places.push({ from, outcomes: outcomesFrom(from) });
    }
  }
  return places;
}
