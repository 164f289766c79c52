import type { Seat } from './game.js';
import type { Move } from './move.js';

/** Whose turn comes next, and how many turns each frozen seat sat out on the way. */
export interface Handover {
  readonly seat: number;
  readonly skipped?: readonly (readonly [seat: number, turns: number])[];
}

export type TwoDice = readonly [number, number];

/** Under `throw: pick`: two dice lie on the table, and their player has yet to pick one. */
export interface Thrown {
  readonly type: 'thrown';
  readonly seat: number;
  readonly dice: TwoDice;
  readonly entropy?: string;
}

/** How a roll came about. */
export interface Throw {
  readonly roll: number;
  /** Under `throw: pick`: the two of which `roll` was picked. A `thrown` comes first only if the pick took a while. */
  readonly dice?: TwoDice;
  /** The outside value that went into a checkable roll. */
  readonly entropy?: string;
  /** Rolled for the player. Without a `standIn`, their time ran out. */
  readonly auto?: true;
  /** They had asked for that, or another player would wait no longer. */
  readonly standIn?: 'autoplay' | 'player';
  /** In a community event: when, in the mode's ticks. */
  readonly at?: number;
  /** In a race: it takes the place of the team's last roll. */
  readonly reroll?: true;
}

export interface Rolled extends Throw, Move {
  readonly type: 'rolled';
  readonly seat: number;
  readonly from: number;
  /** The seats that it sent back to the start. */
  readonly bumped?: readonly number[];
  readonly next?: Handover;
  /** In a community event: the tick from which the seat may roll again. */
  readonly readyAt?: number;
  /** In a race: the team now has its square's task. */
  readonly owes?: true;
  /** In a race where waiting makes a skip or a reroll free: the tick from which that wait counts. */
  readonly taskAt?: number;
  /** A reroll that such a wait had made free. */
  readonly free?: true;
}

export interface Review {
  readonly type: 'submitted' | 'approved' | 'rejected' | 'waived';
  readonly seat: number;
  // The rest is for a task with a count.
  readonly needs?: number;
  /** Of several that may be waiting: the number of the event that handed it in. */
  readonly proof?: number;
  /** How many an approval counts for. */
  readonly credit?: number;
  /** How many that makes. */
  readonly done?: number;
}

/** Whether an approval leaves nothing of its task to do. */
export const completes = ({ needs = 1, done = 1 }: Review): boolean => done >= needs;

/** A team passes over its task and keeps its square. */
export interface Skipped {
  readonly type: 'skipped';
  readonly seat: number;
  readonly at: number;
  /** It had waited long enough to need no token. */
  readonly free?: true;
}

/** A moderator gives a team more skips or rerolls, or with negative numbers takes those back. */
export interface Granted {
  readonly type: 'granted';
  readonly seat: number;
  readonly skips: number;
  readonly rerolls: number;
  readonly reason: string;
}

export interface Autoplay {
  readonly type: 'autoplay';
  readonly seat: number;
  readonly on: boolean;
}

export type Undoable = 'roll' | 'approval' | 'move' | 'skip';

export interface Correction {
  readonly seat: number;
  readonly what: 'move' | 'undo' | 'readmit';
  readonly reason: string;
}

export const NOTE_KINDS = [
  'member-added',
  'member-removed',
  'team-set',
  'team-added',
  'team-renamed',
  'task-set',
  'rescheduled',
  'end-fixed',
  'review-moved',
  'sheet-imported',
  'stop-set',
  'stop-cleared',
  'host-passed',
  'rules-set',
] as const;

/** Something for the audit trail that does not bear on play. */
export interface Note {
  readonly type: 'noted';
  readonly what: (typeof NOTE_KINDS)[number];
  readonly seat?: number;
  readonly square?: number;
  readonly reason?: string;
  /** A team's, as it became and as it was. */
  readonly name?: string;
  readonly formerName?: string;
  /** The schedule as it became, in milliseconds. */
  readonly startsAt?: number;
  readonly endsAt?: number;
  readonly runsFor?: number;
}

export type Departure = 'left' | 'kicked' | 'missed';

/** Endings that someone or something outside the game brings about. */
export type Halt = 'stopped' | 'idle' | 'gone' | 'time';
export type Ending = 'won' | 'default' | 'deserted' | Halt;

/**
 * What happened. An event holds its own outcome, so folding needs no rules and a later rule fix cannot rewrite an old
 * game. Events name seats, never people.
 */
export type GameEvent =
  | { readonly type: 'opened' }
  | { readonly type: 'joined'; readonly seat: number; readonly computer?: true }
  /** Left the lobby: the seat is removed, and later seats move up by one. */
  | { readonly type: 'withdrew'; readonly seat: number }
  | { readonly type: 'started'; readonly next?: Handover }
  | Thrown
  | Rolled
  | Review
  | Skipped
  | Granted
  | Note
  | ({
      readonly type: 'corrected';
      readonly from: number;
      readonly outcome: Seat;
      readonly undid?: Undoable;
    } & Correction)
  | { readonly type: 'missed'; readonly seat: number }
  | Autoplay
  | { readonly type: 'left'; readonly seat: number; readonly why: Departure; readonly next?: Handover }
  | { readonly type: 'paused'; readonly reason?: string }
  | { readonly type: 'resumed' }
  | { readonly type: 'finished'; readonly seat: number }
  | { readonly type: 'ended'; readonly how: Ending; readonly winner: number | null; readonly reason?: string };

export const isRoll = (event: GameEvent): event is Rolled => event.type === 'rolled';

/** The seat that an event is about. */
export const seatIn = (event: GameEvent): number | undefined =>
  'seat' in event ? event.seat : (('winner' in event ? event.winner : null) ?? undefined);
