import type { Departure, Ending, GameEvent, Handover, Rolled, Thrown, Undoable } from './events.js';
import type { Course, MoveStart } from './move.js';

/**
 * Who may roll when. A community event ends after `finishers`. Its `wait` is in ticks, which are milliseconds, or
 * calendar days where there is a `zone`.
 */
export type Mode =
  | { readonly kind: 'turns' }
  | { readonly kind: 'marathon'; readonly finishers: number; readonly wait: number; readonly zone?: string }
  | { readonly kind: 'race'; readonly finishers: number; readonly wait: number; readonly rerolls: number };

export type ModeKind = Mode['kind'];

/**
 * Goes up with every fix that decides some action differently. A game keeps the version that it began with, and the
 * engine keeps every version's way of deciding, so that an honest record verifies for good. docs/dice.md lists them.
 */
export const RULES_VERSION = 2;

/** What a game keeps from its first moment to its last. */
export interface Setup<Kind extends ModeKind = ModeKind> extends Course {
  readonly mode: Mode & { readonly kind: Kind };
  /** Absent means 1. */
  readonly rulesVersion?: number;
}

export const rulesVersionOf = ({ rulesVersion = 1 }: Setup): number => rulesVersion;

export interface Seat extends MoveStart {
  readonly status: 'playing' | 'finished' | 'left';
  /** Why it left. A seat that was stored without this does not say. */
  readonly departure?: Departure;
  readonly computer?: true;
  /** Turns still to miss. */
  readonly frozen: number;
  /** Turns in a row for which time ran out. */
  readonly misses: number;
  /** Turns in a row that another player took for it. */
  readonly absences?: number;
  readonly autoplay?: true;
  /** The length of the log when it got to where it is. Of two on one square, the earlier is ahead. */
  readonly since: number;
  // The rest is for community events.
  readonly readyAt?: number;
  readonly task?: 'none' | 'open' | 'submitted';
  /** How many of its task's count are approved. */
  readonly done?: number;
  /** How many it has spent. */
  readonly rerolls?: number;
  /** Where its last roll began, and so where a reroll does. */
  readonly origin?: number;
  /** As it was before its last roll or approval, or before a moderator `thenMoved` it. */
  readonly previous?: Seat & { readonly thenMoved?: true };
}

/** The step that undo would take back. */
export function lastStepOf({ previous }: Seat): Undoable | undefined {
  if (!previous) return undefined;
  if (previous.thenMoved) return 'move';
  return previous.task === 'submitted' ? 'approval' : 'roll';
}

export interface State {
  phase: 'lobby' | 'playing' | 'paused' | 'over';
  /** The length of the log. */
  events: number;
  /** The length of the log when play began, or null in the lobby. */
  began: number | null;
  rolls: number;
  seats: number;
  turn: number | null;
  /** The dice of which the player on turn has yet to pick one. */
  thrown?: Pick<Thrown, 'dice' | 'entropy'>;
  finishers: number[];
  ending: Ending | null;
  winner: number | null;
}

export interface Game {
  readonly setup: Setup;
  readonly state: State;
  /** Of a large field, deciding needs only the seat that an action names, and the leader for an ending. */
  readonly seats: Map<number, Seat>;
}

export const newGame = (setup: Setup): Game => ({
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

export function seatOf(game: Game, number: number): Seat {
  const seat = game.seats.get(number);
  if (!seat) throw new RangeError(`Seat ${number} is not in the game`);
  return seat;
}

export const playing = (game: Game): number[] =>
  [...game.seats].filter(([, { status }]) => status === 'playing').map(([number]) => number);

/** Higher is further ahead; `since` breaks ties. */
export const scoreOf = ({ status, position }: Seat): number =>
  status === 'left' ? -1 : position + Number(status === 'finished');

/** Sorts the leader first. */
export const byStanding = (a: Seat, b: Seat): number => scoreOf(b) - scoreOf(a) || a.since - b.since;

/** Seat numbers, the leader first. */
export const standings = (game: Game): number[] =>
  [...game.seats].sort(([, a], [, b]) => byStanding(a, b)).map(([number]) => number);

export function fold(setup: Setup, events: Iterable<GameEvent>): Game {
  const game = newGame(setup);
  for (const event of events) apply(game, event);
  return game;
}

/** Folds one event in, in place. A changed seat is replaced, never altered, so identity tells what to store. */
export function apply(game: Game, event: GameEvent): void {
  const { state, seats } = game;
  const since = ++state.events;
  switch (event.type) {
    case 'opened':
    case 'noted':
      break;
    case 'joined': {
      const seat: Seat = { status: 'playing', position: 0, sixes: 0, frozen: 0, misses: 0, since };
      seats.set(state.seats++, event.computer ? { ...seat, computer: true } : seat);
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
      state.thrown = { dice: event.dice, ...(event.entropy !== undefined && { entropy: event.entropy }) };
      break;
    case 'rolled':
      state.rolls++;
      seats.set(event.seat, afterRoll(seatOf(game, event.seat), event, since));
      for (const seat of event.bumped ?? []) change(game, seat, { position: 0, since });
      break;
    case 'submitted':
    case 'rejected':
    case 'waived':
      change(game, event.seat, {
        task: ({ submitted: 'submitted', rejected: 'open', waived: 'none' } as const)[event.type],
      });
      break;
    case 'approved':
      change(game, event.seat, { task: 'none', previous: undoable(seatOf(game, event.seat)) });
      break;
    case 'corrected':
      seats.set(event.seat, event.outcome);
      state.finishers = state.finishers.filter((seat) => seat !== event.seat);
      break;
    case 'missed':
      change(game, event.seat, { misses: seatOf(game, event.seat).misses + 1 });
      break;
    case 'autoplay': {
      const { autoplay: _, absences: __, ...seat } = seatOf(game, event.seat);
      seats.set(event.seat, { ...seat, misses: 0, ...(event.on && { autoplay: true }) });
      break;
    }
    case 'left':
      change(game, event.seat, { status: 'left', departure: event.why, since });
      break;
    case 'finished':
      change(game, event.seat, { status: 'finished', since });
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
  if (state.thrown && (next || event.type === 'rolled' || event.type === 'ended')) delete state.thrown;
}

function afterRoll(before: Seat, rolled: Rolled, since: number): Seat {
  const { to: position, sixes, freeze: frozen, auto, readyAt, owes, reroll, from: origin } = rolled;
  const moved = {
    ...before,
    position,
    sixes,
    frozen,
    misses: auto ? before.misses : 0,
    since: position === before.position && !reroll ? before.since : since,
  };
  if (rolled.standIn === 'player') moved.absences = (before.absences ?? 0) + Number(!rolled.again);
  else if (moved.absences) moved.absences = 0;
  if (readyAt === undefined) return moved;
  // In a community event, a freeze is part of the wait.
  return {
    ...moved,
    frozen: 0,
    readyAt,
    origin,
    task: owes ? 'open' : 'none',
    rerolls: (before.rerolls ?? 0) + Number(reroll === true),
    previous: undoable(before),
  };
}

/** Undo goes one step back. */
const undoable = ({ previous: _, ...seat }: Seat): Seat => seat;

/** Takes one entry out of a map numbered from 0, and moves the later ones up. */
export function removeSeat<T>(seats: Map<number, T>, number: number): void {
  const last = seats.size - 1;
  for (let seat = number; seat < last; seat++) seats.set(seat, seats.get(seat + 1) as T);
  seats.delete(last);
}

function change(game: Game, number: number, changes: Partial<Seat>): void {
  game.seats.set(number, { ...seatOf(game, number), ...changes });
}

function handOver(game: Game, { seat, skipped = [] }: Handover): void {
  game.state.turn = seat;
  for (const [number, turns] of skipped) change(game, number, { frozen: seatOf(game, number).frozen - turns });
}
