import type { GameEvent } from '../../engine/events.js';
import type { Seat, Setup, State } from '../../engine/game.js';
import type { Progress, Task, TaskSet } from '../../engine/tasks.js';
import type { Holder, Theme } from '../../store/model/game.js';

// What a game's web page is sent. Anyone with its address can read all of this.

export interface PageLink {
  readonly gameId: string;
  readonly url: string;
  /** Set for someone who may replace the address. It names the present one. */
  readonly tag?: string;
  readonly isReplaced?: boolean;
}

export type WatchRefusal = { readonly refused: 'pages-off' | 'pages-unserved' };

/** Its `avatar` is only ever a team's logo, since the path of a member's holds their id. */
export type PublicHolder = Omit<Holder, 'userId'>;

export interface PublicPlayer extends Pick<Seat, 'status' | 'departure' | 'position' | 'points' | 'items' | 'task'> {
  readonly seat: number;
  readonly holder: PublicHolder;
  /** From 1. */
  readonly place?: number;
  readonly isPicking?: boolean;
  /** In an event: it has neither a task nor a wait before its next roll. */
  readonly mayRoll?: boolean;
  /** Unless tasks are hidden: the one that it is on, without its text, and how far it is. */
  readonly doing?: { readonly task: Task; readonly progress: Progress };
}

/** What changes seldom. */
export interface PublicBoard {
  /** Without the board's notes. */
  readonly setup: Setup;
  readonly theme: Theme;
  /** Without their texts. Empty if tasks are hidden. */
  readonly tasks: TaskSet['tasks'];
  readonly hidesTasks: boolean;
}

/** A game as it stands. Each one is complete, so a viewer who missed some needs only the latest. */
export interface LiveView extends Pick<State, 'phase' | 'turn' | 'rolls' | 'events' | 'seats' | 'winner'> {
  /** Changes whenever the `PublicBoard` does. */
  readonly boardVersion: string;
  /** An event's. */
  readonly title?: string;
  /** Everyone, or the leaders of a large event. */
  readonly players: readonly PublicPlayer[];
  /** In a marathon or a solo race: how many stand on each square. */
  readonly crowds?: readonly (readonly [square: number, players: number])[];
  /** Changes when a member is forgotten, so that a page drops the names that it has fetched. */
  readonly namesVersion: number;
  /** The end of the log, and the holders of the seats that it names. */
  readonly recent: readonly GameEvent[];
  readonly holders: Readonly<Record<number, PublicHolder>>;
  /** When the event starts or ends, or the turn runs out. */
  readonly deadline?: { readonly of: 'start' | 'end' | 'turn'; readonly at: number };
  readonly seal: { readonly hash: string; readonly secret: string | null };
}

/** The first few names of a list, and how many it has. */
export interface NameList {
  readonly holders: readonly PublicHolder[];
  readonly total: number;
}

export interface SquareDetails {
  /** Absent if tasks are hidden. */
  readonly task?: Task;
  readonly here: NameList;
  /** In a race: who has done its task. */
  readonly done?: NameList;
}
