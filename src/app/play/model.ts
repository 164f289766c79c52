import type { Story } from '../../analysis/story.js';
import type { ModeKind } from '../../engine/game.js';
import type { Item } from '../../engine/items.js';
import type { Refusal as EngineRefusal } from '../../engine/refusal.js';
import type { Task } from '../../engine/tasks.js';
import type { Notice } from '../../store/model/announcement.js';
import type { Holder, LogEntry, Player, StoredGame } from '../../store/model/game.js';
import type { Credit } from '../../store/model/race.js';
import type { Page } from '../paging.js';

/** A game without its secret, as any member may see it. */
export type GameView<Kind extends ModeKind = ModeKind> = Pick<
  StoredGame<Kind>,
  'id' | 'kind' | 'guildId' | 'channelId' | 'hostId' | 'setup' | 'state' | 'options' | 'canPost' | 'dueAt' | 'endedAt'
>;

/** Part of the log, oldest first, with the holder of every seat that it names. */
export interface LogExcerpt {
  readonly entries: readonly LogEntry[];
  readonly holders: ReadonlyMap<number, Holder>;
}

/** The part of a snapshot that is the same in every mode. */
export interface SnapshotBase<Kind extends ModeKind = ModeKind> {
  readonly game: GameView<Kind>;
  /** The secret is null until the game is over. */
  readonly seal: { readonly hash: string; readonly secret: string | null };
  readonly recent: LogExcerpt;
  /** Whether any log entries are shown as new. */
  readonly acted: boolean;
}

/** A game as one member sees it. Each mode adds what its own board shows. */
export interface Snapshot<Kind extends ModeKind = ModeKind> extends SnapshotBase<Kind> {
  /** The players to list: everyone, or the leaders of a large event. */
  readonly players: readonly Player[];
  /** Set if the mode keeps one live board. */
  readonly live?: LiveBoard;
  /** After a moderator's change to an event: what it meant for others. */
  readonly notices?: readonly ShownNotice[];
}

/** A notice with the player that it is about, and its task if the reader may see that. */
export type ShownNotice = Notice & { readonly player: Player; readonly task?: Task };

/** What delivery needs to make a message the game's live board, which is the one with its controls. */
export interface LiveBoard {
  readonly gameId: string;
  readonly channelId: string;
  /** The current live board's message. */
  readonly messageId: string | null;
  readonly version: number;
  /** The log's length before the entries that are shown as new. */
  readonly since: number;
  /** The log's length now. */
  readonly events: number;
  /** The log's length when play began, or null in the lobby. */
  readonly began: number | null;
}

/** What remains of a board message once a newer one is live. */
export interface FormerBoard extends Pick<SnapshotBase, 'game' | 'seal'> {
  /** It was the lobby message, and the game has begun. */
  readonly wasLobby: boolean;
  /** The last events that it showed. */
  readonly excerpt: LogExcerpt;
}

export type { Credit };

export interface Result extends Snapshot {
  readonly credits?: readonly Credit[];
  readonly story?: Story;
}

export interface LogPage extends Page<LogEntry>, Pick<LogExcerpt, 'holders'> {
  readonly game: GameView;
}

export interface Standings<Kind extends ModeKind = ModeKind> extends Page<Player> {
  readonly game: GameView<Kind>;
  /** The rank of the page's first player. */
  readonly first: number;
  readonly total: number;
  readonly credits?: readonly Credit[];
}

/** `inDaily` is set if the member is in the middle of their daily. */
export type NoGameHere = { readonly inDaily?: true } & (
  | { readonly refused: 'no-game'; readonly hadOne?: true }
  | { readonly refused: 'event-is-over'; readonly title: string }
  /** This channel has no game, but these channels have an event. */
  | { readonly refused: 'event-elsewhere'; readonly channelIds: readonly string[] }
);

/** An item that its player has yet to aim. Nothing is stored until they do. */
export interface Aim {
  readonly game: GameView;
  readonly player: Player;
  readonly item: Item;
  /** The leader first. */
  readonly rivals: readonly Player[];
}

export type PlayRefusal =
  | ({ readonly refused: 'pick-target' } & Aim)
  | { readonly refused: 'not-your-item' | 'no-target' }
  | { readonly refused: 'swap-waiting'; readonly gameId: string }
  | Exclude<EngineRefusal, { refused: 'not-your-turn' | 'too-early' | 'too-late' | 'swap-waiting' }>
  | NoGameHere
  | {
      readonly refused: 'game-open' | 'not-seated' | 'not-playing' | 'already-seated' | 'target-not-seated';
    }
  | { readonly refused: 'not-your-turn' | 'not-your-pick'; readonly holder: Holder }
  | { readonly refused: 'games-in-threads'; readonly channelIds: readonly string[] }
  /** The button belongs to a game in that other channel. */
  | { readonly refused: 'played-elsewhere'; readonly channelId: string }
  | { readonly refused: 'not-yet'; readonly until: number }
  | { readonly refused: 'not-host'; readonly host: Holder | undefined };
