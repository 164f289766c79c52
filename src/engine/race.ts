import { listFaces } from './die.js';
import { completesTask, type GameEvent, type Granted, type ProofEvent, type Skipped } from './events.js';
import { type Game, getRulesVersion, getSeat, listPlayingSeats, type Mode, type Seat, type Setup } from './game.js';
import { finishSeat, type Gate, leaveEvent, refuseIfEarly, refuseUnlessPlaying, refuseUnlessRunning } from './gate.js';
import { move } from './move.js';
import type { Refusal, Swap } from './refusal.js';

// The rules of a race: rolls that wait for tasks, proofs and their review, skips, rerolls and grants.

type Race = Mode & { kind: 'race' };

/** For one task at a time. */
const MAX_WAITING_PROOFS = 25;

/**
 * A team rolls again once its square's task is approved. A 6 that rolls again skips any task but a stop's, and a freeze
 * costs that many waits.
 */
export const createRaceGate = (mode: Race): Gate => ({
  admitsLatecomers: true,
  hasTasks: true,
  hasTeams: !mode.solo,

  refuseRoll(game, { seat, at = 0, reroll }) {
    const team = getSeat(game, seat);
    const { task = 'none' } = team;
    if (task === 'submitted') return { refused: 'proof-waiting' };
    if (!reroll) return task === 'open' ? { refused: 'task-open' } : refuseIfEarly(game, seat, at);
    const refusal = refuseSwap(mode, team, 'reroll', at) ?? (task === 'none' ? { refused: 'no-task' } : undefined);
    if (!refusal && listRerollFaces(game.setup, team).length === 0) return { refused: 'not-rerollable' };
    // A freeze delays a reroll, but the cooldown does not.
    const readyAt = (team.readyAt ?? 0) - (mode.cooldown ?? 0);
    return refusal ?? (at < readyAt ? { refused: 'too-early', readyAt } : undefined);
  },

  completeRoll(game, attempt) {
    const isHeld = getRulesVersion(game.setup) >= 3 && isStop(game.setup, attempt.to);
    const rolled = isHeld ? { ...attempt, again: false, sixes: 0 } : attempt;
    const { seat, to, again, freeze, steps, reroll, at = 0 } = rolled;
    if (reroll && !listRerollFaces(game.setup, getSeat(game, seat)).includes(rolled.roll))
      throw new RangeError(`A reroll cannot be ${rolled.roll}`);
    // A roll that does not move the team brings no new task.
    const moved = steps[0]?.kind === 'walk' || steps[0]?.kind === 'bounce';
    return [
      {
        ...rolled,
        readyAt: at + mode.wait * freeze + (again ? 0 : (mode.cooldown ?? 0)),
        ...(moved && !again && to > 0 && { owes: true }),
        ...((mode.skipAfter || mode.rerollAfter) && { taskAt: at }),
        ...(reroll && isFree(mode, getSeat(game, seat), 'reroll', at) && { free: true }),
      },
    ];
  },

  leave(game, seat, why) {
    const left = leaveEvent(game, seat, why);
    const [winner] = game.state.finishers;
    const wasLast = !mode.solo && getRulesVersion(game.setup) >= 3 && listPlayingSeats(game).length === 1;
    return wasLast && winner !== undefined ? [left, { type: 'ended', how: 'won', winner }] : [left];
  },

  decideTask(game, action) {
    switch (action.type) {
      case 'submitted':
        return (
          refuseUnlessPlaying(game, action.seat) ?? refuseUnlessRunning(game) ?? decideProofEvent(game, mode, action)
        );
      case 'skipped':
        return refuseUnlessPlaying(game, action.seat) ?? refuseUnlessRunning(game) ?? decideSkip(game, mode, action);
      case 'granted':
        return refuseUnlessPlaying(game, action.seat) ?? decideGrant(action);
      default:
        // Reviewing goes on during a pause.
        return decideProofEvent(game, mode, action);
    }
  },
});

/**
 * Decides a proof's submission or verdict. `waived` clears a square that has no task. The last task finishes the team.
 */
function decideProofEvent(game: Game, mode: Race, action: ProofEvent): GameEvent[] | Refusal {
  const { board } = game.setup;
  const { type, seat, needs = 1, proof, credit = 1 } = action;
  const { task = 'none', position, done = 0, waiting } = getSeat(game, seat);
  if (task === 'none') return { refused: 'no-task' };
  if (![needs, credit].every((count) => Number.isInteger(count) && count > 0))
    throw new RangeError(`A proof cannot count ${credit} of ${needs}`);

  if (type === 'submitted') {
    if (task === 'submitted' && (!waiting || needs === 1)) return { refused: 'proof-waiting' };
    if (waiting && waiting.length >= Math.min(needs - done, MAX_WAITING_PROOFS)) return { refused: 'enough-waiting' };
    // With `needs` the seat lists the proof, so that others can join it if the count is raised.
    return [{ type, seat, ...((needs > 1 || getRulesVersion(game.setup) >= 3) && { needs }) }];
  }
  if (type !== 'waived' && (task === 'open' || (waiting && !waiting.includes(proof ?? 0))))
    return { refused: 'no-proof' };
  const counted = Math.max(1, Math.min(credit, needs - done));
  const event: ProofEvent = {
    type,
    seat,
    ...(type !== 'waived' && waiting && { proof }),
    ...(type === 'approved' && needs > 1 && { needs, credit: counted, done: done + counted }),
  };
  if (type === 'rejected' || !completesTask(event) || position !== board.size) return [event];
  const teams = [...game.seats.values()].filter(({ status }) => status !== 'left').length;
  return [event, ...finishSeat(game, seat, mode.solo ? mode.finishers : Math.min(mode.finishers, teams))];
}

/** A skip or reroll costs one of these tokens, unless the team has waited long enough. */
export const countTokensLeft = (mode: Race, seat: Seat, swap: Swap): number =>
  swap === 'skip' ? (mode.skips ?? 0) - (seat.skips ?? 0) : mode.rerolls - (seat.rerolls ?? 0);

/** The tick from which a skip or reroll costs no token, if ever. */
export function getFreeTick(mode: Race, { taskAt = 0 }: Seat, swap: Swap): number | undefined {
  const wait = swap === 'skip' ? mode.skipAfter : mode.rerollAfter;
  return wait === undefined ? undefined : taskAt + wait;
}

export const isFree = (mode: Race, seat: Seat, swap: Swap, at: number): boolean =>
  at >= (getFreeTick(mode, seat, swap) ?? Number.POSITIVE_INFINITY);

function refuseSwap(mode: Race, seat: Seat, swap: Swap, at: number): Refusal | undefined {
  if (countTokensLeft(mode, seat, swap) > 0 || isFree(mode, seat, swap, at)) return undefined;
  const freeAt = getFreeTick(mode, seat, swap);
  return freeAt === undefined ? { refused: `no-${swap}s` } : { refused: 'not-free-yet', what: swap, freeAt };
}

const isStop = ({ board }: Setup, square: number) =>
  board.squares.some(({ kind, at }) => kind === 'stop' && at === square);

/** The task of a stop, and that of the last square, must be done. */
export const isSkippable = (setup: Setup, square: number): boolean =>
  square !== setup.board.size && !isStop(setup, square);

/**
 * The faces that a reroll may show: those that lead to another square. There are none for a team that was put on a stop,
 * since its reroll would start there and so pass it. Before rules version 3 any face would do.
 */
export function listRerollFaces(setup: Setup, { position, origin = position }: Seat): number[] {
  const faces = listFaces(setup.die);
  if (getRulesVersion(setup) < 3) return faces;
  if (origin === position && isStop(setup, position)) return [];
  return faces.filter((face) => move(setup, { position: origin, sixes: 0 }, face).to !== position);
}

function decideSkip(game: Game, mode: Race, { seat, at }: Skipped): GameEvent[] | Refusal {
  const team = getSeat(game, seat);
  if (!Number.isFinite(at)) throw new RangeError(`A skip cannot be at ${at}`);
  if ((team.task ?? 'none') === 'none') return { refused: 'no-task' };
  if (team.task === 'submitted') return { refused: 'proof-waiting' };
  if (!isSkippable(game.setup, team.position)) return { refused: 'not-skippable' };
  const free = isFree(mode, team, 'skip', at);
  return refuseSwap(mode, team, 'skip', at) ?? [{ type: 'skipped', seat, at, ...(free && { free }) }];
}

function decideGrant({ seat, skips, rerolls, reason }: Granted): GameEvent[] {
  if (![skips, rerolls].every(Number.isInteger))
    throw new RangeError(`${skips} skips and ${rerolls} rerolls cannot be granted`);
  return [{ type: 'granted', seat, skips, rerolls, reason }];
}
