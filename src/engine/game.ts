import type { Board } from './board.js';
import { isNoDie } from './die.js';
import type { Departure, Ending, GameEvent, Handover, Play, Throw, Undoable } from './events.js';
import { withReward } from './items.js';
import type { Course, MoveStart } from './move.js';
import { getProgress } from './paths.js';
import { applyPlayEvent } from './play-state.js';
import { applyRoll, applyThrow } from './roll-state.js';
import { addPoints, applyTaskEvent } from './task-state.js';
import type { Progress } from './tasks.js';

// A game's state, and how each event of its log changes that.

/**
 * How a game is played. A marathon or race ends when `finishers` seats have finished. Its times are in ticks:
 * milliseconds, or calendar days if it has a time `zone`.
 */
export type Mode =
  | { readonly kind: 'turns' }
  | {
      readonly kind: 'marathon';
      readonly finishers: number;
      readonly wait: number;
      readonly zone?: string;
      /** How many missed rolls a player keeps for later. */
      readonly bank?: number;
      /** Items against rivals are forbidden. */
      readonly peaceful?: true;
    }
  | {
      readonly kind: 'race';
      readonly finishers: number;
      readonly wait: number;
      readonly rerolls: number;
      readonly skips?: number;
      /** This long after its roll, a team may skip or reroll without spending a token. */
      readonly skipAfter?: number;
      readonly rerollAfter?: number;
      /** The minimum time between a team's rolls. */
      readonly cooldown?: number;
      /** Each seat is one member instead of a team, and more may join at any time. */
      readonly solo?: true;
      /** The die is never rolled. Each move is as long as the team's proof has earned, up to the die's highest face. */
      readonly earned?: true;
      /** The most points at the end win, instead of the first finish. */
      readonly byPoints?: true;
      /** The points for finishing, by place. The last are also for every later place. */
      readonly finishPoints?: readonly number[];
      /** The points that a skip costs. Unless `skips` is set too, it then needs no token. */
      readonly skipCost?: number;
      readonly peaceful?: true;
    };

export type ModeKind = Mode['kind'];

/**
 * Raised by every fix that decides some action differently. A game keeps the version it began with, and the engine
 * keeps each version's behaviour, so that old records still verify. docs/dice.md lists the versions.
 */
export const RULES_VERSION = 3;

/** What stays fixed throughout a game. */
export interface Setup<Kind extends ModeKind = ModeKind> extends Course {
  readonly mode: Mode & { readonly kind: Kind };
  /** Absent means 1. */
  readonly rulesVersion?: number;
}

export const isSolo = ({ mode }: Setup): boolean => mode.kind === 'race' && mode.solo === true;

export const isWonOnPoints = ({ mode }: Setup): boolean => mode.kind === 'race' && mode.byPoints === true;

/** `place` counts from 0. */
export const getFinishPoints = ({ mode }: Setup, place: number): number =>
  mode.kind === 'race' ? (mode.finishPoints?.[place] ?? mode.finishPoints?.at(-1) ?? 0) : 0;

export const earnsMoves = ({ mode }: Setup): boolean => mode.kind === 'race' && mode.earned === true;

/** Whether chance has no say in how far a move goes. */
export const hasNoDie = (setup: Setup): boolean => isNoDie(setup.die) || earnsMoves(setup);

export const getRulesVersion = ({ rulesVersion = 1 }: Setup): number => rulesVersion;

/** One numbered place in a game, held by a member, a computer player or a team. */
export interface Seat extends MoveStart, Progress {
  readonly status: 'playing' | 'finished' | 'left';
  /** Why it left. Absent on seats stored by 1.0.0. */
  readonly departure?: Departure;
  readonly computer?: true;
  /** Turns still to miss. */
  readonly frozen: number;
  /** Consecutive turns that timed out. */
  readonly misses: number;
  /** Consecutive turns that another player rolled for it. */
  readonly absences?: number;
  readonly autoplay?: true;
  /** A throw whose move it has yet to pick. In an event it has its `number`, since others roll meanwhile. */
  readonly thrown?: Throw & { readonly number?: number };
  /** It has played an item since its last roll. */
  readonly hasPlayed?: true;
  /** By square: the one that it last came from, where a path led it there. A push goes back that way. */
  readonly came?: Readonly<Record<number, number>>;
  /** The log's length when it reached its square. Of two seats on one square, the earlier is ahead. */
  readonly since: number;
  // This and the fields below are for marathons and races.
  readonly readyAt?: number;
  readonly task?: 'none' | 'open' | 'submitted';
  readonly points?: number;
  /** How many of those it gained on this square. */
  readonly scored?: number;
  /** It is ranked by its points. */
  readonly byPoints?: true;
  /** How many squares its proof has earned for the next move. */
  readonly earned?: number;
  /** By pool: the tasks that it has drawn since that was last full. */
  readonly used?: Readonly<Record<number, readonly number[]>>;
  /** The log positions of the proofs that await review. Before rules version 3, only for a task with a count. */
  readonly waiting?: readonly number[];
  /** The tick at which it rolled onto its task, if waiting earns a free skip or reroll. */
  readonly taskAt?: number;
  /** The tasks whose rewards it has had. */
  readonly claims?: readonly string[];
  /** Tokens spent, minus tokens granted. */
  readonly rerolls?: number;
  readonly skips?: number;
  /** The square that its last roll started from. A reroll starts there too. */
  readonly origin?: number;
  /** The seat before its last roll, approval, skip or moderator's move, for undo. */
  readonly previous?: Seat & {
    readonly thenMoved?: true;
    readonly thenSkipped?: true;
    readonly thenRejected?: true;
    readonly thenDisplaced?: Play;
    readonly place?: number;
  };
}

/** The step that undo would take back. */
export function getLastStep({ previous }: Seat): Undoable | undefined {
  if (!previous) return undefined;
  if (previous.thenMoved) return 'move';
  if (previous.thenSkipped) return 'skip';
  if (previous.thenDisplaced) return 'item';
  if (previous.thenRejected) return 'rejection';
  return previous.task === 'submitted' ? 'approval' : 'roll';
}

export interface State {
  phase: 'lobby' | 'playing' | 'paused' | 'over';
  /** The length of the log. */
  events: number;
  /** The length of the log when play began, or null in the lobby. */
  began: number | null;
  /** How many rolls were made. */
  rolls: number;
  /** How many seats were ever taken. */
  seats: number;
  turn: number | null;
  /** How many throws of one die have led to no move: they await a pick, or were taken back before it. */
  unplayed?: number;
  /** The pushes and swaps that wait for their targets, oldest first. */
  plays?: readonly Play[];
  finishers: readonly number[];
  ending: Ending | null;
  winner: number | null;
}

export interface Game {
  readonly setup: Setup;
  readonly state: State;
  /** May be partial in a large event: deciding needs only the seat that acts, and the leader for an ending. */
  readonly seats: Map<number, Seat>;
}

export const createGame = (setup: Setup): Game => ({
  setup,
  state: {
    phase: 'lobby',
    events: 0,
    began: null,
    rolls: 0,
    seats: 0,
    turn: null,
    finishers: [],
    ending: null,
    winner: null,
  },
  seats: new Map(),
});

export function getSeat(game: Game, number: number): Seat {
  const seat = game.seats.get(number);
  if (!seat) throw new RangeError(`Seat ${number} is not in the game`);
  return seat;
}

export const listPlayingSeats = (game: Game): number[] =>
  [...game.seats].filter(([, { status }]) => status === 'playing').map(([number]) => number);

/** In a race's scores, one point outweighs any progress on the board. */
const POINT_WEIGHT = 2048;
/** Skips can take points below zero, and a score must not follow. */
const POINTS_OFFSET = 2 ** 32;

/** Ranks seats: higher is further ahead, and `since` breaks ties. */
export function getScore(board: Board, { status, position, byPoints, points = 0 }: Seat): number {
  if (status === 'left') return -1;
  // A long branch can leave more steps than the start does, but whoever is on the board is ahead of whoever is not.
  const progress = (position && getProgress(board, position)) + Number(status === 'finished');
  return progress + (byPoints ? (points + POINTS_OFFSET) * POINT_WEIGHT : 0);
}

const compareStandings = (board: Board, a: Seat, b: Seat) =>
  getScore(board, b) - getScore(board, a) || a.since - b.since;

/** The leader first. */
export const sortByStanding = <Ranked extends Seat>({ board }: Course, seats: readonly Ranked[]): Ranked[] =>
  seats.toSorted((a, b) => compareStandings(board, a, b));

/** Seat numbers, the leader first. */
export const rankSeats = (game: Game): number[] =>
  [...game.seats].sort(([, a], [, b]) => compareStandings(game.setup.board, a, b)).map(([number]) => number);

export function replayEvents(setup: Setup, events: Iterable<GameEvent>): Game {
  const game = createGame(setup);
  for (const event of events) applyEvent(game, event);
  return game;
}

/** Applies one event in place. A changed seat is replaced by a new object, so callers can tell which seats to store. */
export function applyEvent(game: Game, event: GameEvent): void {
  const { state, seats } = game;
  const since = ++state.events;
  switch (event.type) {
    case 'opened':
    case 'noted':
      break;
    case 'joined': {
      const seat: Seat = { status: 'playing', position: 0, sixes: 0, frozen: 0, misses: 0, since };
      if (isWonOnPoints(game.setup)) seats.set(state.seats++, { ...seat, byPoints: true, points: 0 });
      else seats.set(state.seats++, event.computer ? { ...seat, computer: true } : seat);
      break;
    }
    case 'withdrew':
      removeSeat(seats, event.seat);
      state.seats--;
      break;
    case 'started':
      state.began = since - 1;
      state.phase = 'playing';
      break;
    case 'resumed':
      state.phase = 'playing';
      break;
    case 'paused':
      state.phase = 'paused';
      break;
    case 'thrown':
      seats.set(event.seat, applyThrow(game.setup, getSeat(game, event.seat), event, getThrowNumber(state)));
      if (!event.dice) state.unplayed = (state.unplayed ?? 0) + 1;
      break;
    case 'rolled':
      state.rolls++;
      if (state.unplayed && !event.dice && getSeat(game, event.seat).thrown) state.unplayed--;
      seats.set(event.seat, applyRoll(game.setup.board, getSeat(game, event.seat), event, since));
      for (const seat of event.bumped ?? []) updateSeat(game, seat, { position: 0, since });
      break;
    case 'submitted':
    case 'approved':
    case 'rejected':
    case 'waived':
    case 'skipped':
    case 'granted':
    case 'drew':
      seats.set(event.seat, applyTaskEvent(getSeat(game, event.seat), event, since));
      break;
    case 'played':
    case 'displaced':
    case 'recalled':
      applyPlayEvent(game, getSeat(game, event.seat), event, since);
      break;
    case 'given': {
      const give = (seat: Seat) => withReward(seat, event.item, event.takenBack ? -1 : 1);
      const seat = getSeat(game, event.seat);
      // It also goes to `previous`, so that an undo does not take it back.
      seats.set(event.seat, { ...give(seat), ...(seat.previous && { previous: give(seat.previous) }) });
      break;
    }
    case 'corrected':
      seats.set(event.seat, event.outcome);
      correctFinishers(game, event.seat, event.place);
      break;
    case 'missed':
      updateSeat(game, event.seat, { misses: getSeat(game, event.seat).misses + 1 });
      break;
    case 'autoplay': {
      const { autoplay: _, absences: __, ...seat } = getSeat(game, event.seat);
      seats.set(event.seat, { ...seat, misses: 0, ...(event.on && { autoplay: true }) });
      break;
    }
    case 'left':
      updateSeat(game, event.seat, { status: 'left', departure: event.why, since: event.since ?? since });
      break;
    case 'finished':
      seats.set(event.seat, { ...addPoints(getSeat(game, event.seat), event.points), status: 'finished', since });
      state.finishers = [...state.finishers, event.seat];
      break;
    case 'ended':
      Object.assign(state, { phase: 'over', turn: null, ending: event.how, winner: event.winner });
      break;
    default:
      throw new RangeError(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
  const next = 'next' in event && event.next;
  if (next) handOver(game, next);
}

/** The number of the next throw, from 1, which its dice are derived from. */
export const getThrowNumber = ({ rolls, unplayed = 0 }: State): number => rolls + unplayed + 1;

/** Deletes an entry of a map that is numbered from 0, and renumbers the later ones. */
export function removeSeat<T>(seats: Map<number, T>, number: number): void {
  const last = seats.size - 1;
  for (let seat = number; seat < last; seat++) seats.set(seat, seats.get(seat + 1) as T);
  seats.delete(last);
}

function updateSeat(game: Game, number: number, changes: Partial<Seat>): void {
  game.seats.set(number, { ...getSeat(game, number), ...changes });
}

function handOver(game: Game, { seat, skipped = [] }: Handover): void {
  game.state.turn = seat;
  for (const [number, turns] of skipped) updateSeat(game, number, { frozen: getSeat(game, number).frozen - turns });
}

/**
 * Takes a seat out of the finishers, or with its `formerPlace` puts it back where its finish belongs. Each of them then
 * has the points of their present place.
 */
function correctFinishers(game: Game, corrected: number, formerPlace?: number): void {
  const { setup, state, seats } = game;
  const before = state.finishers;
  state.finishers = before.filter((seat) => seat !== corrected);
  if (formerPlace !== undefined)
    state.finishers = [...state.finishers, corrected].sort((a, b) => getSeat(game, a).since - getSeat(game, b).since);
  for (const [place, seat] of state.finishers.entries()) {
    const was = seat === corrected ? (formerPlace as number) : before.indexOf(seat);
    const gain = getFinishPoints(setup, place) - getFinishPoints(setup, was);
    if (gain !== 0) seats.set(seat, addPoints(getSeat(game, seat), gain));
  }
}
