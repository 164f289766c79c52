/** How many turns one player needs: listed chances up to a horizon, and a geometric tail beyond it. */
export class Length {
  readonly horizon: number;
  readonly #beyond: number[];

  constructor(
    private readonly chances: readonly number[],
    /** The chance of finishing in any one turn beyond the horizon. It is chosen so that the mean comes out exactly. */
    readonly hazard: number,
    readonly mean: number,
    /** False if the work ran out before the tail had settled, which makes the tail an estimate. */
    readonly exact: boolean,
  ) {
    let rest = 1;
    this.horizon = chances.length - 1;
    this.#beyond = chances.map((chance) => {
      rest = Math.max(0, rest - chance);
      return rest;
    });
  }

  /** The chance of needing exactly this many turns. */
  at(turns: number): number {
    return turns <= this.horizon ? (this.chances[turns] ?? 0) : this.beyond(turns - 1) * this.hazard;
  }

  /** The chance of needing more. */
  beyond(turns: number): number {
    if (turns <= this.horizon) return this.#beyond[turns] ?? 1;
    return this.#beyond[this.horizon]! * Math.exp((turns - this.horizon) * Math.log1p(-this.hazard));
  }

  /** The fewest turns within which this share of games end. */
  quantile(share: number): number {
    const listed = this.#beyond.findIndex((rest) => rest <= 1 - share + 1e-12);
    if (listed >= 0) return listed;
    return (
      this.horizon +
      Math.max(1, Math.ceil(Math.log((1 - share) / this.beyond(this.horizon)) / Math.log1p(-this.hazard)))
    );
  }

  /** The expected turns of the fastest of several players. */
  fastestOf(players: number): number {
    const listed = this.#beyond.slice(0, -1).reduce((sum, rest) => sum + rest ** players, 0);
    return listed + this.beyond(this.horizon) ** players / -Math.expm1(players * Math.log1p(-this.hazard));
  }
}

export interface Runner {
  readonly length: Length;
  /** Turns to sit out first. */
  readonly delay: number;
}

/** Each one's chance of finishing first, given in the order in which they move. Players never affect each other. */
export function winChances(runners: readonly Runner[]): number[] {
  const horizon = Math.max(...runners.map(({ length, delay }) => length.horizon + delay));
  // From the round after the horizon, each round's chances are those of the round before times one factor.
  const series = 1 / -Math.expm1(runners.reduce((sum, { length }) => sum + Math.log1p(-length.hazard), 0));
  const wins = runners.map(() => 0);
  let undecided = 1;
  for (let round = 1; round <= horizon + 1 && undecided > 1e-13; round++) {
    for (let index = 0; index < runners.length; index++) {
      const { length, delay } = runners[index]!;
      const rest = length.beyond(round - delay - 1);
      const hazard = rest > 0 ? Math.min(1, length.at(round - delay) / rest) : 1;
      wins[index]! += undecided * hazard * (round > horizon ? series : 1);
      undecided *= 1 - hazard;
    }
  }
  const total = wins.reduce((sum, chance) => sum + chance);
  return wins.map((chance) => chance / total);
}
