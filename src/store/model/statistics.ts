/** One member's totals over some games. */
export interface Tally {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** The sum of their seats' chances. */
  readonly expectedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly snakes: number;
  readonly ladders: number;
  /** In rolls. This and `faces` count only fair dice. */
  readonly fastest: number | null;
  readonly faces: readonly number[];
  /** Totals may be older than the counting of climbs, falls and rivals, so this says how many games those cover. */
  readonly detailedGames?: number;
  readonly bestClimb?: Leap;
  readonly worstFall?: Leap;
}

/** A ladder or a snake that a player took. */
export interface Leap {
  readonly from: number;
  readonly to: number;
}
