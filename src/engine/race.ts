import { listFaces } from './die.js';
import { listDrawable } from './draws.js';
import { completesTask, type Drew, type GameEvent, type Granted, type ProofEvent, type Skipped } from './events.js';
import {
  type Game,
  getRulesVersion,
  getSeat,
  hasNoDie,
  listPlayingSeats,
  type Mode,
  type Seat,
  type Setup,
} from './game.js';
import { finishSeat, type Gate, leaveEvent, refuseIfEarly, refuseUnlessPlaying, refuseUnlessRunning } from './gate.js';
import { hasRoom, isItem, type Reward } from './items.js';
import { hasMoved, listWays } from './move.js';
import type { Refusal, SkipOrReroll } from './refusal.js';
import { hasTask } from './task-state.js';
import { getTally, MAX_OPTIONS } from './tasks.js';

// The rules of a race: rolls that wait for tasks, proofs and their review, skips, rerolls and grants.

type Race = Mode & { kind: 'race' };

/** The most members in a solo race. With this many `finishers`, a race goes on until everyone has finished. */
export const MAX_RACERS = 1000;

/** For one task at a time. */
const MAX_WAITING_PROOFS = 25;

/**
 * A team rolls again once its square's task is approved. A 6 that rolls again skips any task but a stop's, and a freeze
 * costs that many waits.
 */
export const createRaceGate = (mode: Race): Gate => ({
  isOpenToAll: true,
  hasTasks: true,
  hasTeams: !mode.solo,
  countWantedFinishers: (game) => countWantedFinishers(game, mode),

  refuseRoll(game, { seat, at = 0, reroll }) {
    const team = getSeat(game, seat);
    const { task = 'none' } = team;
    if (task === 'submitted') return { refused: 'proof-waiting' };
    if (!reroll) return task === 'open' ? { refused: 'task-open' } : refuseIfEarly(game, seat, at);
    const refusal =
      refuseUnlessAffordable(mode, team, 'reroll', at) ?? (task === 'none' ? { refused: 'no-task' } : undefined);
    if (!refusal && listRerollFaces(game.setup, team).length === 0) return { refused: 'not-rerollable' };
    // A freeze delays a reroll, but the cooldown does not.
    const readyAt = (team.readyAt ?? 0) - (mode.cooldown ?? 0);
    return refusal ?? (at < readyAt ? { refused: 'too-early', readyAt } : undefined);
  },

  completeRoll(game, attempt) {
    const isHeld = getRulesVersion(game.setup) >= 3 && isStop(game.setup, attempt.to);
    const rolled = isHeld ? { ...attempt, again: false, sixes: 0 } : attempt;
    const { seat, to, again, freeze, reroll, at = 0 } = rolled;
    const team = getSeat(game, seat);
    const staysPut = rolled.way !== undefined && to === team.position;
    if (reroll && (staysPut || !listRerollFaces(game.setup, team).includes(rolled.roll)))
      throw new RangeError(`A reroll cannot be ${rolled.roll}`);
    if (mode.earned && !rolled.boost && rolled.roll !== getEarnedRoll(game.setup, team))
      throw new RangeError(`No proof earned ${rolled.roll} squares`);
    return [
      {
        ...rolled,
        readyAt: at + mode.wait * freeze + (again ? 0 : (mode.cooldown ?? 0)),
        // A roll that does not move the team brings no new task.
        ...(hasMoved(rolled) && !again && to > 0 && { owes: true }),
        ...((mode.skipAfter || mode.rerollAfter) && { taskAt: at }),
        ...(reroll && isFree(mode, team, 'reroll', at) && { free: true }),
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
      case 'drew':
        return refuseUnlessPlaying(game, action.seat) ?? decideDraw(getSeat(game, action.seat), action);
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
  const { type, seat, needs = 1, proof, credit = 1, option, choice, left, points, squares, reward, claim } = action;
  const { task = 'none', position, waiting } = getSeat(game, seat);
  const done = getTally(getSeat(game, seat), option);
  if (task === 'none') return { refused: 'no-task' };
  if (![needs, credit].every((count) => Number.isInteger(count) && count > 0))
    throw new RangeError(`A proof cannot count ${credit} of ${needs}`);

  if (
    ![option, left, points, squares].every((number = 0) => Number.isInteger(number) && number >= 0) ||
    (squares ?? 0) > (mode.earned ? game.setup.die.length : 0)
  )
    throw new RangeError(`A proof cannot be ${JSON.stringify(action)}`);
  const proofFor = { ...(option ? { option } : {}), ...(squares ? { squares } : {}) };
  if (type === 'submitted') {
    if (task === 'submitted' && (!waiting || (needs === 1 && !choice))) return { refused: 'proof-waiting' };
    if (waiting && waiting.length >= Math.min(choice ? MAX_WAITING_PROOFS : needs - done, MAX_WAITING_PROOFS))
      return { refused: 'enough-waiting' };
    // With `needs` the seat lists the proof, so that others can join it if the count is raised.
    return [
      {
        type,
        seat,
        ...((needs > 1 || choice || getRulesVersion(game.setup) >= 3) && { needs }),
        ...(choice && { choice }),
        ...proofFor,
      },
    ];
  }
  if (type !== 'waived' && (task === 'open' || (waiting && !waiting.includes(proof ?? 0))))
    return { refused: 'no-proof' };
  const counted = Math.max(1, Math.min(credit, needs - done));
  const event: ProofEvent = {
    type,
    seat,
    ...(type !== 'waived' && waiting && { proof }),
    ...(type === 'rejected' && action.withdrawn && { withdrawn: true }),
    ...(type === 'approved' && (needs > 1 || left) ? { needs, credit: counted, done: done + counted } : {}),
    ...(type === 'approved' && { ...proofFor, ...(left ? { left } : {}) }),
    ...(points && (type === 'waived' || (type === 'approved' && done + counted >= needs)) ? { points } : {}),
    ...(reward && type === 'approved' && done + counted >= needs && decideReward(getSeat(game, seat), reward, claim)),
  };
  if (type === 'rejected' || !completesTask(event) || position !== board.size) return [event];

  return [event, ...finishSeat(game, seat, countWantedFinishers(game, mode))];
}

function decideReward(team: Seat, { kind, squares }: Reward, claim?: string): Partial<ProofEvent> {
  const reward = { kind, ...(squares !== undefined && { squares }) };
  if (kind === 'skip' || kind === 'reroll') return { reward: { kind }, claim };
  if (!isItem(reward)) throw new RangeError(`A reward cannot be ${JSON.stringify(reward)}`);
  return hasRoom(team) ? { reward, claim } : { reward, handFull: true };
}

const countWantedFinishers = ({ seats }: Game, { solo, finishers }: Race) =>
  solo ? finishers : Math.min(finishers, [...seats.values()].filter(({ status }) => status !== 'left').length);

/** More than a pool can hold, so that a false record cannot make the check of a draw slow. */
const MAX_TASK_ID = 100_000;

/** Whether the tasks came by chance is for `snl verify` to check. */
function decideDraw(team: Seat, { seat, pool, size, retired, kept, tasks, entropy }: Drew): GameEvent[] | Refusal {
  if (!hasTask(team)) return { refused: 'no-task' };
  const draw = { pool, size, ...(retired?.length ? { retired } : {}), ...(kept?.length ? { kept } : {}) };
  const isPossible =
    [pool, size].every((id) => Number.isInteger(id) && id >= 0 && id <= MAX_TASK_ID) &&
    Array.isArray(retired ?? []) &&
    Array.isArray(kept ?? []) &&
    (kept ?? []).every((id) => team.drawn?.pool === pool && team.drawn.tasks.includes(id)) &&
    Array.isArray(tasks) &&
    tasks.length > 0 &&
    tasks.length <= MAX_OPTIONS &&
    tasks.every((id, index) => listDrawable(team, draw, tasks.slice(0, index)).includes(id));
  if (!isPossible) throw new RangeError(`The tasks ${tasks} cannot be drawn`);
  return [{ type: 'drew', seat, ...draw, tasks, entropy }];
}

/** Where proof earns the moves: the next one. From the start, and from a square without a task, it is one square. */
export const getEarnedRoll = ({ die }: Setup, { earned = 1 }: Seat): number => Math.min(earned, die.length);

/** Whether a skip takes points alone, and no token. */
export const sellsSkips = ({ skipCost, skips }: Race): boolean => skipCost !== undefined && skips === undefined;

/** A skip or reroll costs one of these tokens, unless the team has waited long enough. */
export const countTokensLeft = (mode: Race, seat: Seat, what: SkipOrReroll): number =>
  what === 'skip' ? (mode.skips ?? 0) - (seat.skips ?? 0) : mode.rerolls - (seat.rerolls ?? 0);

/** The tick from which a skip or reroll costs no token, if ever. */
export function getFreeTick(mode: Race, { taskAt = 0 }: Seat, what: SkipOrReroll): number | undefined {
  const wait = what === 'skip' ? mode.skipAfter : mode.rerollAfter;
  return wait === undefined ? undefined : taskAt + wait;
}

export const isFree = (mode: Race, seat: Seat, what: SkipOrReroll, at: number): boolean =>
  at >= (getFreeTick(mode, seat, what) ?? Number.POSITIVE_INFINITY);

function refuseUnlessAffordable(mode: Race, seat: Seat, what: SkipOrReroll, at: number): Refusal | undefined {
  if (countTokensLeft(mode, seat, what) > 0 || isFree(mode, seat, what, at) || (what === 'skip' && sellsSkips(mode)))
    return undefined;
  const freeAt = getFreeTick(mode, seat, what);
  return freeAt === undefined ? { refused: `no-${what}s` } : { refused: 'not-free-yet', what, freeAt };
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
export function listRerollFaces(setup: Setup, { position, origin = position, items }: Seat): number[] {
  const faces = listFaces(setup.die);
  if (getRulesVersion(setup) < 3) return faces;
  if (hasNoDie(setup) || (origin === position && isStop(setup, position))) return [];
  return faces.filter((face) =>
    listWays(setup, { position: origin, sixes: 0, items }, face).some(({ to }) => to !== position),
  );
}

function decideSkip(game: Game, mode: Race, { seat, at }: Skipped): GameEvent[] | Refusal {
  const team = getSeat(game, seat);
  if (!Number.isFinite(at)) throw new RangeError(`A skip cannot be at ${at}`);
  if (!hasTask(team)) return { refused: 'no-task' };
  if (team.task === 'submitted') return { refused: 'proof-waiting' };
  if (!isSkippable(game.setup, team.position)) return { refused: 'not-skippable' };
  const free = isFree(mode, team, 'skip', at);
  return (
    refuseUnlessAffordable(mode, team, 'skip', at) ?? [
      { type: 'skipped', seat, at, ...(free ? { free } : mode.skipCost !== undefined && { cost: mode.skipCost }) },
    ]
  );
}

function decideGrant({ seat, skips, rerolls, reason }: Granted): GameEvent[] {
  if (![skips, rerolls].every(Number.isInteger))
    throw new RangeError(`${skips} skips and ${rerolls} rerolls cannot be granted`);
  return [{ type: 'granted', seat, skips, rerolls, reason }];
}
