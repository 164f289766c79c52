import type { Story } from '../../analysis/story.js';
import type { ModeKind, Setup } from '../../engine/game.js';
import type { TaskSet } from '../../engine/tasks.js';
import type { PendingAnnouncement } from '../../store/model/announcement.js';
import type { Call, EventKind, LogEntry, OptionsByMode, Player, StoredGame } from '../../store/model/game.js';
import type { Among, RaceContents, SavedBoard } from '../../store/model/race.js';
import type { Queries } from '../../store/store.js';
import type { Actor, Person } from '../actor.js';
import type { Announcement, Delivered, GameAnnouncement } from '../announcements/model.js';
import type { App, RoleSizes } from '../app.js';
import type { EventChoice, ExportDetails, ModePlan, Panel, Plan } from '../events/model.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import type { GameChange } from './change.js';
import type { Credit, Snapshot, SnapshotBase } from './model.js';

// The interfaces that each mode implements in this layer. `Gate` is their counterpart in the engine.

/** What a Roll button's id carries. In turns, it is stale once the game has more than `rolls` rolls. */
export interface RollButton {
  readonly gameId: string;
  readonly rolls?: number;
}

/** When and for whom a snapshot is taken. */
export interface SnapshotContext {
  readonly now: number;
  /** The log entries to show as new, such as those that the current interaction added. */
  readonly fresh?: readonly LogEntry[];
  readonly viewer?: Actor;
}

type Done = Promise<Refusal | undefined>;

/** What differs between games in turns, marathons and races. */
export interface GameMode<Kind extends ModeKind = ModeKind> {
  /** The member's seat, or why they have none. */
  findPlayer(queries: Queries, game: StoredGame<Kind>, actor: Actor): Promise<Player | Refusal>;

  /** The seat that the member may pick a move for, if that takes more than holding one. */
  findMover?(change: GameChange<Kind>, actor: Actor): Promise<Player | Refusal>;
  /** Called before `join`, because a transaction must not wait for Discord. */
  fetchRoleSizes?(app: App, game: StoredGame<Kind>): Promise<RoleSizes | undefined>;
  join(change: GameChange<Kind>, actor: Actor, roleSizes?: RoleSizes): Done;
  /** If leaving cannot be undone, it refuses with a question until `confirmed`. */
  leave(change: GameChange<Kind>, actor: Actor, confirmed: boolean): Done;
  /** By default only the host or a moderator may start a game. */
  refuseStart?(change: GameChange<Kind>, actor: Actor): Done;
  /** The caller has checked that the actor may kick and stop. */
  kick(change: GameChange<Kind>, actor: Actor, userId: string): Done;
  stop(change: GameChange<Kind>, actor: Actor): Done;
  roll(change: GameChange<Kind>, actor: Actor, button?: RollButton): Done;

  /** Runs before any change is committed, to add the events and announcements that follow from it. */
  followUp(change: GameChange<Kind>): Promise<void>;
  countsInStats(game: StoredGame<Kind>): boolean;

  /** When `onDeadline` should next run for an unfinished game. */
  getNextDeadline(change: GameChange<Kind>): Promise<number | null>;
  /**
   * Handles a passed deadline. Where the bot cannot post, it runs during the next interaction, which is `cause.via`.
   */
  onDeadline(app: App, change: GameChange<Kind>): Promise<unknown>;
  /** Called when a channel that the game uses besides its own is deleted. */
  onChannelGone?(change: GameChange<Kind>, channelId: string): Promise<void>;

  /** Whether a reply shows only its own action's events, because many play at once. */
  readonly showsActionAlone: boolean;
  takeSnapshot(
    queries: Queries,
    game: StoredGame<Kind>,
    base: SnapshotBase<Kind>,
    context: SnapshotContext,
  ): Promise<Snapshot<Kind>>;
  /** The analysis that accompanies a finished game's result. */
  tellStory?(app: App, game: StoredGame<Kind>): Promise<Story | undefined>;
  /** Who had proofs approved. Do not call it inside a transaction. */
  readCredits?(app: App, game: StoredGame<Kind>, among: Among): Promise<Credit[]>;

  /** Composes an announcement on one of the mode's own topics. Returns undefined if it has become obsolete. */
  compose?(app: App, game: StoredGame<Kind>, pending: PendingAnnouncement): Promise<Announcement | undefined>;
  /** Called once an announcement was sent as `message`, or was given up. */
  onDelivered?(
    queries: Queries,
    announcement: GameAnnouncement,
    message: Delivered | undefined,
    now: number,
  ): Promise<void>;
}

/** A player or team that a moderator's command names. */
export interface Target {
  readonly member?: Person;
  readonly team?: string;
}

/** What a marathon or race needs besides, so that moderators can plan and run it. */
export interface EventMode<Kind extends EventKind = EventKind> extends GameMode<Kind> {
  /** Derives the mode's settings from a moderator's choices. */
  plan(choice: EventChoice, zone: string): ModePlan<Kind> | Refusal;
  /** Checks the other channels that a plan names. Called at the preview, and again at Create. */
  refusePlan?(queries: Queries, moderator: Moderator, options: OptionsByMode[Kind]['event']): Done;
  /** Turns a board's tasks into the event's. */
  layOutTasks?(design: SavedBoard, options: OptionsByMode[Kind]['event'], mode: Setup['mode']): TaskSet;
  /** Adds teams and tasks to an event that was just created. */
  setUp?(
    change: GameChange<Kind>,
    plan: Pick<Plan, 'teams'> & Pick<SavedBoard, 'tasks' | 'pools' | 'source'>,
  ): Promise<void>;

  findNamedPlayer(queries: Queries, game: StoredGame<Kind>, target: Target): Promise<Player | Refusal>;
  addMember(change: GameChange<Kind>, moderator: Moderator, member: Person, reason: string, team?: string): Done;
  removeMember(change: GameChange<Kind>, moderator: Moderator, member: Person, reason: string, team?: string): Done;

  /** Read before a moderator's change, so that the follow-up can compare. */
  readContents?(queries: Queries, game: StoredGame<Kind>): Promise<RaceContents>;
  /** Takes back the rejection that this log entry records. */
  undoRejection?(change: GameChange<Kind>, moderator: Moderator, rejection: LogEntry, reason: string): Done;
  /** Checks an undo that was just applied to this seat, and refuses one that would have no effect. */
  refuseUndo?(change: GameChange<Kind>, seat: number): Done;

  /** Called when a moderator turns a call on, to queue any that would have been queued before. */
  onCallEnabled?(change: GameChange<Kind>, call: Call): Promise<void>;
  /** The review channel and its backlog, for the control panel. */
  readReviewStatus?(queries: Queries, game: StoredGame<Kind>): Promise<Panel['review']>;

  /** Extra data for the event's export. */
  readExportDetails?(queries: Queries, game: StoredGame<Kind>): Promise<ExportDetails>;
}
