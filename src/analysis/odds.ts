import { hasChoices } from '../engine/choice.js';
import { type Game, getSeat, listPlayingSeats } from '../engine/game.js';
import { hasGifts } from '../engine/items.js';
import type { Course, MoveStart } from '../engine/move.js';
import { type SolvedCourse, solveCourse } from './best-play.js';
import { START, toStateKey } from './chain.js';
import { computeDistributions, computeWinChances, type TurnDistribution } from './distribution.js';
import { needsSampling, sampleTable } from './simulate.js';
import { sampleWithItems } from './simulate-items.js';

export type GetDistribution = (moveStart: MoveStart) => TurnDistribution;

export function indexDistributions(
  { chain, solution }: SolvedCourse,
  moveStarts: Iterable<MoveStart>,
): GetDistribution {
  const wanted = new Map(
    [...moveStarts]
      .filter(({ position }) => position < chain.course.board.size)
      .map((moveStart) => [toStateKey(moveStart), moveStart]),
  );
  const lengths = computeDistributions(chain, solution, [...wanted.values()]);
  const byKey = new Map([...wanted.keys()].map((key, index) => [key, lengths[index]]));
  return (moveStart) => byKey.get(toStateKey(moveStart)) as TurnDistribution;
}

/** The seats still playing, in turn order from the one whose turn it is. */
function listTurnOrder(game: Game): number[] {
  const [left, turn] = [listPlayingSeats(game), game.state.turn ?? 0];
  return [...left.filter((seat) => seat >= turn), ...left.filter((seat) => seat < turn)];
}

const arrangeBySeat = ({ state }: Game, order: readonly number[], chances: readonly number[]): number[] =>
  Array.from({ length: state.seats }, (_, seat) => chances[order.indexOf(seat)] ?? 0);

/** Each seat's chance of winning a game in turns. All are 0 if it ended without a winner. */
export function computeSeatChances(game: Game, getDistribution: GetDistribution): number[] {
  const { phase, winner } = game.state;
  if (phase === 'over') return arrangeBySeat(game, winner === null ? [] : [winner], [1]);
  const order = listTurnOrder(game);
  const runners = order.map((seat) => ({
    distribution: getDistribution(getSeat(game, seat)),
    delay: getSeat(game, seat).frozen,
  }));
  return arrangeBySeat(game, order, computeWinChances(runners));
}

export interface Odds {
  /** By seat. Empty where `sampledGames` is 0. */
  readonly chances: readonly number[];
  /** Expected turns to the finish, by seat. Empty under bumps or items. */
  readonly turnsLeft: readonly number[];
  readonly exact: boolean;
  /** Set under bumps or items: how many simulated games the chances come from. 0 if too few games ended. */
  readonly sampledGames?: number;
  /** Everyone is assumed to use their items as a computer player would. */
  readonly hasItems?: true;
  /** True if players pick a die or a way. They are assumed to pick the one that leaves them the fewest turns. */
  readonly bestPlay: boolean;
  /** True if a throw awaits a pick. The odds ignore it, since they would give the better move away. */
  readonly beforeThrow: boolean;
}

/** The game must not be over. */
export function computeOdds(game: Game): Odds {
  const order = listTurnOrder(game);
  const assumed = { bestPlay: hasChoices(game.setup), beforeThrow: order.some((seat) => getSeat(game, seat).thrown) };
  if (hasGifts(game.setup)) {
    const { chances = [], games: sampledGames = 0 } = sampleWithItems(game) ?? {};
    return { chances, turnsLeft: [], exact: false, sampledGames, hasItems: true, ...assumed };
  }
  const solved = solveCourse(game.setup);
  if (needsSampling(game.setup, order.length)) {
    const sample = sampleTable(
      solved.chain,
      order.map((seat) => getSeat(game, seat)),
    );
    const chances = sample ? arrangeBySeat(game, order, sample.chances) : [];
    return { chances, turnsLeft: [], exact: false, sampledGames: sample?.games ?? 0, ...assumed };
  }
  const getDistribution = indexDistributions(solved, game.seats.values());
  const seats = [...game.seats.values()];
  return {
    chances: computeSeatChances(game, getDistribution),
    turnsLeft: seats.map((seat) => getDistribution(seat).mean + seat.frozen),
    exact: seats.every((seat) => getDistribution(seat).exact),
    ...assumed,
  };
}

/** Each seat's chance of winning a game from its start, where a latecomer begins so many rounds after the others. */
export function computeStartingChances(course: Course, delays: readonly number[]): number[] {
  const distribution = indexDistributions(solveCourse(course), [START])(START);
  return computeWinChances(delays.map((delay) => ({ distribution, delay })));
}
