import type { Board } from '../engine/board.js';
import { addStepStarts, type Move } from '../engine/move.js';
import { isFork, listPaths, listWalked } from '../engine/paths.js';
import { computeTurnsAfter, type SolvedCourse, tabulateTurnsLeft } from './best-play.js';

// How often each branch of a fork is the better one to take.

export interface ForkUse {
  readonly at: number;
  /**
   * Each branch by its first square, with the share of the choices at this fork in which it alone leaves the fewest
   * turns. The shares leave out ties, so they need not add up to 1.
   */
  readonly branches: readonly { readonly via: number; readonly better: number }[];
  /** Set if the first branch has no end of its own, and so runs on into the second: the squares that this skips. */
  readonly shortcut?: { readonly first: number; readonly last: number };
}

/** A relative difference below this is rounding error. */
const TIE = 1e-9;
/** Stands in for the visits to a square that best play avoids, so that a fork beyond it is still judged. */
const RARELY = 1e-12;

/** Weighs each choice by how often best play meets it. */
export function rateForks(solved: SolvedCourse): ForkUse[] {
  const { chain, solution } = solved;
  const { board } = chain.course;
  const forks = listPaths(board).filter(isFork);
  if (forks.length === 0) return [];
  const turnsLeft = tabulateTurnsLeft(solved);
  const tallies = new Map(forks.map(({ at }) => [at, { total: 0, wins: new Map<number, number>() }]));
  for (const [node, position] of chain.squares.entries()) {
    const outcomes = chain.listOutcomes({ position, sixes: 0 }).filter(({ made }) => made.way !== undefined);
    for (const roll of new Set(outcomes.map(({ made }) => made.roll))) {
      const ofRoll = outcomes.filter(({ made }) => made.roll === roll);
      const weight = (solution.visits[node]! + RARELY) * ofRoll.reduce((sum, { chance }) => sum + chance, 0);
      const ways = ofRoll
        .map(({ made }) => ({ turns: computeTurnsAfter(turnsLeft, made), taken: mapBranches(board, position, made) }))
        .sort((a, b) => a.turns - b.turns);
      for (const at of new Set(ways.flatMap(({ taken }) => [...taken.keys()]))) {
        const best = ways.find(({ taken }) => taken.has(at))!;
        const via = best.taken.get(at)!;
        const rival = ways.find(({ taken }) => (taken.get(at) ?? via) !== via);
        if (!rival) continue;
        const tally = tallies.get(at)!;
        tally.total += weight;
        if (rival.turns - best.turns > TIE * rival.turns) tally.wins.set(via, (tally.wins.get(via) ?? 0) + weight);
      }
    }
  }
  return forks.map(({ at, targets }) => {
    const { total, wins } = tallies.get(at)!;
    const branches = targets.map((via) => ({ via, better: total && (wins.get(via) ?? 0) / total }));
    const [first = 0, second = 0] = targets;
    const runsOn = listPaths(board).every((path) => path.at < first || path.at >= second);
    return { at, branches, ...(runsOn && { shortcut: { first, last: second - 1 } }) };
  });
}

/** The branch that a move takes at each fork that it passes. */
function mapBranches(board: Board, from: number, { steps }: Move): Map<number, number> {
  const taken = new Map<number, number>();
  for (const leg of addStepStarts(from, steps).filter(({ via }) => via)) {
    const walked = listWalked(board, leg.from, leg.kind === 'bounce' ? board.size : leg.to, leg.via);
    for (const [index, square] of walked.slice(0, -1).entries())
      if ((board.paths?.[square]?.length ?? 0) > 1) taken.set(square, walked[index + 1]!);
  }
  return taken;
}
