import type { Board } from '../engine/board.js';
import { analyze } from './analyze.js';
import { SECONDS_PER_ROLL, secondsAtTable } from './duration.js';
import { generate, type OutOfReach, type Wish } from './generate.js';

// Generating a board from less than the generator needs: a time in place of turns, and perhaps no size.

/** Without `turns` or `minutes`, it is to take as long as it would without jumps. */
export interface LooseWish extends Omit<Wish, 'size' | 'turns'> {
  readonly size?: number;
  readonly turns?: number;
  /** For a table of `PLAYERS`. */
  readonly minutes?: number;
}

/** As the preview counts them. */
const PLAYERS = 4;
const TOLERANCE = 0.04;
const TRIES = 5;

export function generateLoosely({ minutes, ...wish }: LooseWish): Board | (OutOfReach & { size: number }) {
  const { rules, die, kept = [] } = wish;
  const bare = (size: number) => analyze({ board: { name: '', size, squares: kept }, rules, die }, 1).expectedTurns;
  // The first of four finishes well before the average player would.
  let turns = wish.turns ?? (minutes ? (1.4 * 60 * minutes) / SECONDS_PER_ROLL / PLAYERS : bare(wish.size ?? 100));
  const size = wish.size ?? sizeFor(turns, 100 / bare(100));
  let best: { board: Board; miss: number } | undefined;
  for (let tries = 0; tries < (size > 300 ? 2 : TRIES); tries++) {
    const made = generate({ ...wish, size, turns });
    if ('nearest' in made && wish.turns === undefined && tries === 0 && Number.isFinite(made.nearest))
      turns = made.nearest;
    else if ('nearest' in made) return best && best.miss < 3 * TOLERANCE ? best.board : { ...made, size };
    else if (!minutes) return made;
    else {
      const ratio = (60 * minutes) / secondsAtTable(analyze({ board: made, rules, die }, PLAYERS));
      const miss = Math.abs(Math.log(ratio));
      if (!best || miss < best.miss) best = { board: made, miss };
      if (miss < TOLERANCE) break;
      turns *= ratio;
    }
  }
  return best?.board ?? { nearest: turns, shortest: turns, longest: turns, size };
}

/** In whole rows of ten, and a little under what a walk without jumps would cover, since snakes add turns more easily. */
const sizeFor = (turns: number, squaresPerTurn: number) =>
  Math.min(1000, Math.max(20, 10 * Math.round((0.9 * turns * squaresPerTurn) / 10)));
