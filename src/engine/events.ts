import type { Picked } from './choice.js';
import type { Seat } from './game.js';
import type { Item, Reward } from './items.js';
import type { Move } from './move.js';

// The entries of a game's log.

/** Whose turn comes next, and how many turns each frozen seat sat out on the way. */
export interface Handover {
  readonly seat: number;
  readonly skipped?: readonly (readonly [seat: number, turns: number])[];
}

export type TwoDice = readonly [number, number];

/** What was thrown, before a move is made with it: two `dice` under `throw: pick`, and otherwise one `roll`. */
export interface Throw extends Partial<Omit<RollDetails, 'way' | 'auto' | 'standIn'>> {}

/** A throw that allows several moves, of which the player has yet to pick one. */
export interface Thrown extends Throw, Pick<RollDetails, 'auto'> {
  readonly type: 'thrown';
  readonly seat: number;
}

/** A die's result, and who or what rolled it. */
export interface RollDetails extends Picked {
  /**
   * Under `throw: pick`: the two dice that `roll` was picked from. If the pick was immediate, no `thrown` precedes it.
   */
  readonly dice?: TwoDice;
  /** With a sum of dice: the face of each. */
  readonly parts?: readonly number[];
  /** The input besides the secret that the roll was derived from, such as an interaction's id. */
  readonly entropy?: string;
  /** Rolled on the player's behalf. Without `standIn`, that was a timeout in turns, or the roll after an approval in a race. */
  readonly auto?: true;
  /** Why it was rolled for them: they turned autoplay on, or another player pressed "Roll for them". */
  readonly standIn?: 'autoplay' | 'player';
  /** In a marathon or race: the time of the roll, in ticks (see `Mode`). */
  readonly at?: number;
  /** In a race: it replaces the team's last roll. */
  readonly reroll?: true;
  /** No die was rolled. The seat played a boost of `roll` squares. */
  readonly boost?: true;
}

export interface Rolled extends RollDetails, Move {
  readonly type: 'rolled';
  readonly seat: number;
  readonly from: number;
  /** The item that the square where it ended gave. */
  readonly gift?: Item;
  /** The seats that it sent back to the start. */
  readonly bumped?: readonly number[];
  readonly next?: Handover;
  /** In a marathon or race: the tick from which the seat may roll again. */
  readonly readyAt?: number;
  /** In a race: the team must now do its square's task. */
  readonly owes?: true;
  /** In a race where waiting earns a free skip or reroll: the tick at which that wait began. */
  readonly taskAt?: number;
  /** The reroll was earned by waiting, and cost no token. */
  readonly free?: true;
}

/** A step in a task's proof: it was sent, approved or rejected, or the square turned out to have no task. */
export interface ProofEvent {
  readonly type: 'submitted' | 'approved' | 'rejected' | 'waived';
  readonly seat: number;
  /** The task's count, if above 1. From rules version 3, `submitted` always has it. */
  readonly needs?: number;
  /** Which waiting proof is meant: the log position of its `submitted` event. */
  readonly proof?: number;
  /** How many an approval counts for. */
  readonly credit?: number;
  /** The approved total afterwards. */
  readonly done?: number;
  /** The id of the task that the proof is for, unless that is 0. */
  readonly option?: number;
  /** On `submitted`: the square has several tasks. */
  readonly choice?: true;
  /** On `approved`: how many of the square's other tasks are still needed. */
  readonly left?: number;
  /** The points for the tasks that this completes. */
  readonly points?: number;
  /** Where proof earns the moves: how many squares this one is for. */
  readonly squares?: number;
  /** What the task that this completes gives. */
  readonly reward?: Reward;
  /** Names that task, so that it rewards no team twice. It is left out if the team's hand was full. */
  readonly claim?: string;
  readonly handFull?: true;
  /** On `rejected`: nobody judged it. A corrected sheet removed its task. */
  readonly withdrawn?: true;
}

/** Whether an approval leaves nothing to do on its square. */
export const completesTask = ({ needs = 1, done = 1, left }: ProofEvent): boolean => done >= needs && !left;

/** A team skips its task and keeps its square. */
export interface Skipped {
  readonly type: 'skipped';
  readonly seat: number;
  readonly at: number;
  /** It had waited long enough to need no token. */
  readonly free?: true;
  /** The points that it cost. */
  readonly cost?: number;
}

/** A team draws its square's tasks from a pool. Pools and tasks are given by their ids. */
export interface Drew {
  readonly type: 'drew';
  readonly seat: number;
  readonly pool: number;
  /** The pool's tasks have the ids below this, except those that a corrected sheet has `retired`. */
  readonly size: number;
  readonly retired?: readonly number[];
  readonly tasks: readonly number[];
  /** The tasks of its last draw that the team keeps, with what it has done for them, if this one only replaces others. */
  readonly kept?: readonly number[];
  /** As a roll's. */
  readonly entropy: string;
}

/** A moderator gives a team more skips or rerolls, or with negative numbers takes those back. */
export interface Granted {
  readonly type: 'granted';
  readonly seat: number;
  readonly skips: number;
  readonly rerolls: number;
  readonly reason: string;
}

/** What can happen to a seat's task in a race. Each is both the action and the event that records it. */
export type TaskEvent = ProofEvent | Skipped | Granted | Drew;

/** A push or a swap that was played. `number` is the log position of its `played` event. */
export interface Play {
  readonly number: number;
  readonly seat: number;
  readonly item: Item;
  readonly target: number;
}

export interface Played extends Omit<Play, 'number'> {
  readonly type: 'played';
  /** It lands only once its target is free. */
  readonly waits?: true;
}

/** A push or a swap moved a seat. A swap makes two of these, its target's first. */
export interface Displaced {
  readonly type: 'displaced';
  readonly seat: number;
  readonly play: Play;
  readonly from: number;
  readonly to: number;
  /** A shield was used up instead. */
  readonly blocked?: true;
}

/** A push or a swap is back in its player's hand: it was called off, could move nobody, or with a `reason` was undone. */
export interface Recalled {
  readonly type: 'recalled';
  readonly seat: number;
  readonly play: Play;
  readonly reason?: string;
}

/** A moderator gives a seat an item, or takes that back. */
export interface Given {
  readonly type: 'given';
  readonly seat: number;
  readonly item: Item;
  readonly reason: string;
  readonly takenBack?: true;
}

export interface Autoplay {
  readonly type: 'autoplay';
  readonly seat: number;
  readonly on: boolean;
  /** The bot turned it off, because the game had gone on too long by itself. */
  readonly forced?: true;
}

export type Undoable = 'roll' | 'approval' | 'move' | 'skip' | 'rejection' | 'item';

export interface Correction {
  readonly seat: number;
  /**
   * `reopen` takes back a rejection, so that the proof waits for review again. `revoke` rejects a proof that had counted
   * on trust, and puts the seat back on its task.
   */
  readonly what: 'move' | 'undo' | 'readmit' | 'reopen' | 'revoke';
  readonly reason: string;
  /** For those two: the log position of the proof's `submitted` event. */
  readonly proof?: number;
  /** For `revoke`: the later proofs that no longer count. */
  readonly voids?: readonly number[];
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
  'captains-set',
  'board-set',
  'style-set',
  'call-wanted',
  'call-unwanted',
] as const;

/** An entry for the audit trail, with no effect on play. */
export interface Note {
  readonly type: 'noted';
  readonly what: (typeof NOTE_KINDS)[number];
  readonly seat?: number;
  readonly square?: number;
  readonly reason?: string;
  /** A team's new and old name. */
  readonly name?: string;
  readonly formerName?: string;
  /** The new schedule, in milliseconds. */
  readonly startsAt?: number;
  readonly endsAt?: number;
  readonly runsFor?: number;
}

export type Departure = 'left' | 'kicked' | 'missed';

/** Endings that come from outside the game's rules. */
export type Halt = 'stopped' | 'idle' | 'gone' | 'time';
export type Ending = 'won' | 'default' | 'deserted' | Halt;

/**
 * One entry of the log. It holds its own outcome, so replaying needs no rules and a later rule fix cannot rewrite an
 * old game. Events refer to seats, never to users.
 */
export type GameEvent =
  | { readonly type: 'opened' }
  | { readonly type: 'joined'; readonly seat: number; readonly computer?: true; readonly late?: true }
  /** Left the lobby: the seat is removed, and later seats move up by one. */
  | { readonly type: 'withdrew'; readonly seat: number }
  | { readonly type: 'started'; readonly next?: Handover }
  | Thrown
  | Rolled
  | TaskEvent
  | Played
  | Displaced
  | Recalled
  | Given
  | Note
  | ({
      readonly type: 'corrected';
      readonly from: number;
      readonly outcome: Seat;
      readonly undid?: Undoable;
      /** If the seat is a finisher again: its index among them. */
      readonly place?: number;
    } & Correction)
  | { readonly type: 'missed'; readonly seat: number }
  | Autoplay
  | {
      readonly type: 'left';
      readonly seat: number;
      readonly why: Departure;
      readonly next?: Handover;
      /** In an event: the seat's `since`, which it keeps so that it can come back to the same place. */
      readonly since?: number;
    }
  | { readonly type: 'paused'; readonly reason?: string }
  | { readonly type: 'resumed' }
  | { readonly type: 'finished'; readonly seat: number; readonly points?: number }
  | { readonly type: 'ended'; readonly how: Ending; readonly winner: number | null; readonly reason?: string };

export const isRoll = (event: GameEvent): event is Rolled => event.type === 'rolled';

/** A verdict against a proof, whether that was waiting or had counted on trust. */
export const isRejection = (event: GameEvent): boolean =>
  event.type === 'rejected' || (event.type === 'corrected' && event.what === 'revoke');

/** The seat that an event is about. */
export const getEventSeat = (event: GameEvent): number | undefined =>
  'seat' in event ? event.seat : (('winner' in event ? event.winner : null) ?? undefined);

/** The push or swap that an event or an action is about, if any. */
export const findPlay = (
  about: Played | { readonly type: string; readonly play?: Play },
): Omit<Play, 'number'> | undefined => ('target' in about ? about : about.play);

/** Every seat that an event is about. A push or a swap is about two. */
export function listEventSeats(event: GameEvent): number[] {
  const play = findPlay(event);
  return play ? [play.seat, play.target] : [getEventSeat(event) ?? []].flat();
}
