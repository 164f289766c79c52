import type { Story } from '../../analysis/story.js';
import type { ModeKind } from '../../engine/game.js';
import type { OwedAnnouncement } from '../../store/model/announcement.js';
import type { EventKind, LogEntry, OptionsByMode, Player, StoredGame } from '../../store/model/game.js';
import type { SavedBoard } from '../../store/model/race.js';
import type { Queries } from '../../store/store.js';
import type { Actor, Person } from '../actor.js';
import type { Announcement, Delivered, GameAnnouncement } from '../announcements/model.js';
import type { App, RoleSizes } from '../app.js';
import type { GameChange } from '../change/game-change.js';
import type { EventChoice, ExportDetails, ModePlan, Plan } from '../community/model.js';
import type { Panel } from '../community/panel-model.js';
import type { Credit, Outline, Snapshot } from '../play/model.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';

/** A Roll button names its game. In turns it also names how many rolls that had seen, and is stale once it has seen more. */
export interface RollButton {
  readonly gameId: string;
  readonly rolls?: number;
}

/** When a snapshot is made, and for whom. */
export interface Occasion {
  readonly now: number;
  /** What the action at hand added to the log. */
  readonly fresh?: readonly LogEntry[];
  /** Whom "you" means. */
  readonly viewer?: Actor;
}

type Done = Promise<Refusal | undefined>;

/**
 * All that differs between modes outside the engine, where `Gate` is its twin. Shared code asks `modeOf` a game, and
 * never which mode that is. Nothing that a mode imports may import `modeOf`.
 */
export interface GameMode<Kind extends ModeKind = ModeKind> {
  /** Whose seat is this member's, or why they have none. */
  playerOf(queries: Queries, game: StoredGame<Kind>, actor: Actor): Promise<Player | Refusal>;

  /** Asked before `join`, since nothing may wait for Discord within a transaction. */
  roleSizesFor?(app: App, game: StoredGame<Kind>): Promise<RoleSizes | undefined>;
  join(change: GameChange<Kind>, actor: Actor, roleSizes?: RoleSizes): Done;
  /** Where there is no way back, it refuses with a question until that is `confirmed`. */
  leave(change: GameChange<Kind>, actor: Actor, confirmed: boolean): Done;
  /** Without it, only those in charge may start a game. */
  refuseStart?(change: GameChange<Kind>, actor: Actor): Done;
  /** For these two, the actor is known to be in charge. */
  kick(change: GameChange<Kind>, actor: Actor, userId: string): Done;
  stop(change: GameChange<Kind>, actor: Actor): Done;
  roll(change: GameChange<Kind>, actor: Actor, button?: RollButton): Done;

  /** What follows from any change, before it is written: further events, and who must be told. */
  followUp(change: GameChange<Kind>): Promise<void>;
  countsInStats(game: StoredGame<Kind>): boolean;

  /** When a game that goes on next needs attention. */
  nextDeadline(change: GameChange<Kind>): number | null | Promise<number>;
  /** That time has come. Where the bot cannot post, the change's `via` is the interaction that came next. */
  onDeadline(app: App, change: GameChange<Kind>): Promise<unknown>;
  /** A channel that the game holds besides its own was deleted. */
  onChannelGone?(change: GameChange<Kind>, channelId: string): Promise<void>;

  /** Whether a reply shows only what its own action did, because others act all the while. */
  readonly showsActionAlone: boolean;
  snapshot(
    queries: Queries,
    game: StoredGame<Kind>,
    outline: Outline<Kind>,
    occasion: Occasion,
  ): Promise<Snapshot<Kind>>;
  /** What goes with the result of a finished game. */
  story?(app: App, game: StoredGame<Kind>): Promise<Story | undefined>;
  /** Whose proofs were approved. It reads the whole log, so it is never for use within a change. */
  credits?(app: App, game: StoredGame<Kind>): Promise<Credit[]>;

  /** What there is to say on a topic of the mode's own, if still anything. */
  compose?(app: App, game: StoredGame<Kind>, owed: OwedAnnouncement): Promise<Announcement | undefined>;
  /** It became `message`, or never can be delivered. */
  onDelivered?(
    queries: Queries,
    announcement: GameAnnouncement,
    message: Delivered | undefined,
    now: number,
  ): Promise<void>;
}

/** A player or a team, as a moderator names one. */
export interface Target {
  readonly member?: Person;
  readonly team?: string;
}

/** What a mode needs besides, to be run by moderators as a community event. */
export interface EventMode<Kind extends EventKind = EventKind> extends GameMode<Kind> {
  /** The mode's own part of a plan. */
  plan(choice: EventChoice, zone: string): ModePlan<Kind> | Refusal;
  /** Whether the other channels that a plan names can serve. It is asked at the preview, and again at Create. */
  refusePlan?(queries: Queries, moderator: Moderator, options: OptionsByMode[Kind]['event']): Done;
  /** Fills an event that was just opened. */
  setUp?(change: GameChange<Kind>, plan: Pick<Plan, 'teams'> & Pick<SavedBoard, 'tasks' | 'source'>): Promise<void>;

  playerNamed(queries: Queries, game: StoredGame<Kind>, target: Target): Promise<Player | Refusal>;
  addMember(change: GameChange<Kind>, moderator: Moderator, member: Person, reason: string, team?: string): Done;
  removeMember(change: GameChange<Kind>, moderator: Moderator, member: Person, reason: string): Done;

  /** Whether an undo that was just made for this seat would come to nothing. */
  refuseUndo?(change: GameChange<Kind>, seat: number): Done;

  /** Where its proof is reviewed and how much waits, for the panel. */
  review?(queries: Queries, game: StoredGame<Kind>): Promise<Panel['review']>;

  /** What its export holds besides the log and the players. */
  exportDetails?(queries: Queries, game: StoredGame<Kind>): Promise<ExportDetails>;
}
