import type { Choice } from '../../engine/choice.js';
import type { TwoDice } from '../../engine/events.js';
import type { Course } from '../../engine/move.js';
import type { GameRecord } from '../../records/record.js';
import type { Page } from '../paging.js';

export interface DayView {
  /** Days since 1970, in UTC. */
  readonly day: number;
  readonly startsAt: number;
  readonly endsAt: number;
  /** The secret is null until the day is over. */
  readonly seal: { readonly hash: string; readonly secret: string | null };
}

/** A throw that has been played. */
export interface DailyTurn {
  readonly dice: TwoDice;
  readonly from: number;
  readonly made: Choice;
  /** All its different moves. With only one, the member was not asked. */
  readonly choices: readonly Choice[];
}

export interface JudgedPick extends DailyTurn {
  readonly best: Choice;
  /** How many turns that would have saved, on average. */
  readonly cost: number;
}

interface Attempt extends DayView {
  readonly course: Course;
  /** The server's style is `text`. */
  readonly spoken: boolean;
  readonly turns: readonly DailyTurn[];
}

/** It reveals neither future dice nor best play. */
export interface OpenAttempt extends Attempt {
  readonly kind: 'open';
  readonly position: number;
  readonly choices: readonly Choice[];
  readonly token: number;
  readonly mostTurns: number;
  /** The pressed button was for an earlier throw. */
  readonly outdated: boolean;
}

export interface EndedAttempt extends Attempt {
  readonly kind: 'ended';
  /** False if the throws ran out first. */
  readonly finished: boolean;
  readonly par: number;
  readonly picks: readonly JudgedPick[];
  /** Absent for a member who asked to be forgotten. */
  readonly standing?: { readonly rank: number; readonly sharedWith: number; readonly of: number };
  readonly streak?: { readonly days: number; readonly best: number };
}

export type AttemptView = OpenAttempt | EndedAttempt;

/** What the channel sees of a shared attempt. It reveals no die and no square. */
export interface SharedResult extends Pick<DayView, 'startsAt'> {
  readonly name: string;
  /** Null if the throws ran out. */
  readonly turns: number | null;
  readonly par: number;
  readonly costs: readonly number[];
  readonly streak: number;
}

export interface DailyPlace {
  readonly rank: number;
  readonly name: string;
  /** Null if the throws ran out. */
  readonly turns: number | null;
  readonly own: boolean;
}

export interface DailyTable extends DayView {
  readonly members: number;
  /** Absent while the member can still play this day, and if nobody started it. */
  readonly results?: Page<DailyPlace> & { readonly par: number };
  readonly dayBefore?: number;
}

export interface DailyRecord extends DayView {
  readonly record: GameRecord;
  /** False if the member did not play, in which case it is the record of best play. */
  readonly own: boolean;
}

export interface DailyPost extends DayView {
  readonly kind: 'daily';
  readonly guildId: string;
  readonly yesterday?: DayView & {
    readonly members: number;
    /** `names` has only the first few. */
    readonly winners?: {
      readonly names: readonly string[];
      readonly count: number;
      readonly turns: number;
      readonly par: number;
    };
  };
}

export type DailyRefusal =
  | { readonly refused: 'no-daily' | 'daily-unfinished' | 'daily-shared' }
  | { readonly refused: 'daily-over'; readonly day: number }
  | { readonly refused: 'daily-sealed'; readonly until: number }
  | { readonly refused: 'daily-share-elsewhere'; readonly channels: readonly string[] };
