/** One member's totals over a period. */
export interface Tally {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** The sum of their seats' chances of winning. */
  readonly expectedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly snakes: number;
  readonly ladders: number;
  /** In rolls. This and `faces` count only fair dice. */
  readonly fastest: number | null;
  readonly faces: readonly number[];
  /** How many games the climbs, falls and rivals cover. Totals from 1.0.0 lack those. */
  readonly detailedGames?: number;
  readonly bestClimb?: Jump;
  readonly worstFall?: Jump;
}

/** A ladder or a snake that a player took. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}
