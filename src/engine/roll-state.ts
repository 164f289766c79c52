import type { Board } from './board.js';
import type { Rolled, Thrown } from './events.js';
import type { Seat, Setup } from './game.js';
import { makeItem, SHIELD, withItem, withoutItem } from './items.js';
import { addStepStarts, usesShield } from './move.js';
import { listWalked } from './paths.js';
import { spendItem } from './play-state.js';
import { dropPrevious, dropProgress } from './task-state.js';

// How a throw and a move change a seat.

/** In an event, undo takes back a throw and its pick as one step. A reroll gives up its task at once. */
export function applyThrow(
  { mode }: Setup,
  before: Seat,
  { type, seat, auto, ...thrown }: Thrown,
  number: number,
): Seat {
  const paid = thrown.boost ? spendItem(before, makeItem('boost', thrown.roll)) : before;
  if (mode.kind === 'turns') return { ...paid, thrown };
  const waiting: Seat = thrown.reroll ? { ...dropProgress(before), task: 'none' } : paid;
  return { ...waiting, thrown: { ...thrown, number }, previous: dropPrevious(before) };
}

/** What a move does to the items of a seat. */
function updateHand(seat: Seat, rolled: Rolled, wasThrown: boolean): Seat {
  const { boost, roll, gift } = rolled;
  let after = boost && !wasThrown ? spendItem(seat, makeItem('boost', roll)) : seat;
  if (usesShield(rolled)) after = withoutItem(after, SHIELD);
  if (gift) after = withItem(after, gift);
  if (boost || !after.hasPlayed) return after;
  const { hasPlayed: _, ...ready } = after;
  return ready;
}

function traceWayBack(board: Board, { came: before }: Seat, { from, steps }: Rolled): Seat['came'] {
  const came = { ...before };
  for (const leg of addStepStarts(from, steps).filter(({ kind }) => kind === 'walk')) {
    const walked = listWalked(board, leg.from, leg.to, leg.via);
    for (const [index, square] of walked.slice(1).entries())
      if (walked[index] === square - 1) delete came[square];
      else came[square] = walked[index] as number;
  }
  return came;
}

export function applyRoll(board: Board, { thrown, ...before }: Seat, rolled: Rolled, since: number): Seat {
  const { to: position, sixes, freeze: frozen, auto, readyAt, owes, reroll, free, taskAt, from: origin } = rolled;
  const moved = {
    ...updateHand(before, rolled, thrown !== undefined),
    ...(board.paths && { came: traceWayBack(board, before, rolled) }),
    position,
    sixes,
    frozen,
    misses: auto ? before.misses : 0,
    since: position === before.position && !reroll ? before.since : since,
  };
  if (rolled.standIn === 'player') moved.absences = (before.absences ?? 0) + Number(!rolled.again);
  else if (moved.absences) moved.absences = 0;
  if (readyAt === undefined) return moved;
  // In a marathon or race, a freeze is already part of `readyAt`.
  return {
    ...dropProgress(moved),
    // A boost comes before the move that a proof has earned.
    ...(rolled.boost && !owes && before.earned && { earned: before.earned }),
    ...(taskAt !== undefined && { taskAt }),
    frozen: 0,
    readyAt,
    origin,
    task: owes ? 'open' : 'none',
    rerolls: (before.rerolls ?? 0) + Number(reroll === true && !free),
    ...(!thrown && { previous: dropPrevious(before) }),
  };
}
