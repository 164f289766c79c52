import type { Course, MoveStart } from '../engine/move.js';
import { endOf, keyOf, type Outcome, ofOneDie, placesOn, turnsOf } from './outcomes.js';

/** A smaller gain, as a share of the costs compared, is rounding. Chasing it would swap equal picks for ever. */
const ROUNDING = 1e-13;

interface Place {
  readonly key: number;
  /** By outcome, the key of where it leads and the turns that it takes. */
  readonly ends: readonly number[];
  readonly turns: readonly number[];
  outcomes: readonly Outcome[];
}

/** A way of picking one of two dice, held as each face's chance of being picked at each place. It begins blind. */
export class Picks {
  /** Most places come after those that they lead to, so that one pass carries a gain a long way. */
  readonly #places: Place[];
  readonly #byKey: Map<number, Place>;
  readonly #ofDie: readonly number[];

  constructor(course: Course) {
    this.#places = placesOn(course, ofOneDie(course))
      .sort(({ from: a }, { from: b }) => b.sixes - a.sixes || b.position - a.position)
      .map(({ from, outcomes }) => ({
        key: keyOf(from),
        ends: outcomes.map(({ made }) => keyOf(endOf(made))),
        turns: outcomes.map(({ made }) => turnsOf(made)),
        outcomes,
      }));
    this.#byKey = new Map(this.#places.map((place) => [place.key, place]));
    this.#ofDie = this.#places[0]!.outcomes.map(({ chance }) => chance);
  }

  outcomesFrom(from: MoveStart): readonly Outcome[] {
    return this.#byKey.get(keyOf(from))!.outcomes;
  }

  /**
   * Picks the cheaper die everywhere, and says whether that changed anything. `values` has the turns left by key, give
   * or take one constant, and is brought up to date on the way.
   */
  improve(values: Float64Array): boolean {
    const faces = this.#ofDie.length;
    const [costs, chances] = [new Float64Array(faces), new Float64Array(faces)];
    let changed = false;
    for (const place of this.#places) {
      const { key, ends, turns, outcomes } = place;
      for (let face = 0; face < faces; face++) costs[face] = turns[face]! + values[ends[face]!]!;
      let [before, after, scale] = [0, 0, 1];
      for (let face = 0; face < faces; face++) {
        chances[face] = this.#chanceOfPicking(face, costs);
        before += outcomes[face]!.chance * costs[face]!;
        after += chances[face]! * costs[face]!;
        scale += chances[face]! * Math.abs(costs[face]!);
      }
      const gains = before - after > ROUNDING * scale;
      if (gains) place.outcomes = outcomes.map(({ made }, face) => ({ made, chance: chances[face]! }));
      values[key] = gains ? after : before;
      changed ||= gains;
    }
    return changed;
  }

  /** A face is picked as either die over a dearer one, and as the first die over an equal one. */
  #chanceOfPicking(face: number, costs: Float64Array): number {
    const cost = costs[face]!;
    let against = 0;
    for (let other = 0; other < costs.length; other++)
      against += this.#ofDie[other]! * (1 + Number(cost < costs[other]!) - Number(cost > costs[other]!));
    return this.#ofDie[face]! * against;
  }
}
