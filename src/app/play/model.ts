import type { Story } from '../../analysis/story.js';
import type { ModeKind } from '../../engine/game.js';
import type { Refusal as EngineRefusal } from '../../engine/refusal.js';
import type { Holder, LogEntry, Player, StoredGame } from '../../store/model/game.js';
import type { Page } from '../paging.js';

/** A game as any member may see it. */
export type GameView<Kind extends ModeKind = ModeKind> = Pick<
  StoredGame<Kind>,
  'id' | 'kind' | 'guildId' | 'channelId' | 'hostId' | 'setup' | 'state' | 'options' | 'canPost' | 'dueAt' | 'endedAt'
>;

/** Part of the log, oldest first, with the holder of every seat that it names. */
export interface Excerpt {
  readonly entries: readonly LogEntry[];
  readonly holders: ReadonlyMap<number, Holder>;
}

/** What every mode's snapshot begins with. */
export interface Outline<Kind extends ModeKind = ModeKind> {
  readonly game: GameView<Kind>;
  /** The secret is null until the game is over. */
  readonly seal: { readonly hash: string; readonly secret: string | null };
  readonly recent: Excerpt;
  /** Whether the action at hand added to the log. */
  readonly acted: boolean;
}

/** A game as one member sees it. Each mode adds what its own board shows. */
export interface Snapshot<Kind extends ModeKind = ModeKind> extends Outline<Kind> {
  /** Those whom the board lists: everyone, or the leaders of a large field. */
  readonly players: readonly Player[];
  /** Where the mode keeps one live board. */
  readonly live?: Live;
}

/** What a message needs in order to become a game's one live board. */
export interface Live {
  readonly gameId: string;
  readonly channelId: string;
  /** The live board so far. */
  readonly messageId: string | null;
  readonly version: number;
  /** The length of the log before the action at hand, now, and when play began. */
  readonly since: number;
  readonly events: number;
  readonly began: number | null;
}

/** What stays of a board that is no longer the live one. */
export interface FormerBoard extends Pick<Outline, 'game' | 'seal'> {
  /** It was the lobby, and the game has begun. */
  readonly wasLobby: boolean;
  /** The last events that it showed. */
  readonly excerpt: Excerpt;
}

/** The approved proofs of one member for one seat. Those of all who were forgotten have no id and no name. */
export interface Credit {
  readonly seat: number;
  readonly userId: string | null;
  readonly name: string | null;
  readonly proofs: number;
}

export interface Result extends Snapshot {
  readonly credits?: readonly Credit[];
  readonly story?: Story;
}

export interface LogPage extends Page<LogEntry>, Pick<Excerpt, 'holders'> {
  readonly game: GameView;
}

export interface Standings<Kind extends ModeKind = ModeKind> extends Page<Player> {
  readonly game: GameView<Kind>;
  /** The place of the page's first player. */
  readonly first: number;
  readonly total: number;
  readonly credits?: readonly Credit[];
}

/** With `inDaily`, the member is in the middle of their daily. */
export type NoGameHere = { readonly inDaily?: true } & (
  | { readonly refused: 'no-game'; readonly hadOne?: true }
  | { readonly refused: 'event-is-over'; readonly title: string }
  /** This channel has no game, but those have an event. */
  | { readonly refused: 'event-elsewhere'; readonly channelIds: readonly string[] }
);

export type PlayRefusal =
  | Exclude<EngineRefusal, { refused: 'not-your-turn' | 'too-early' }>
  | NoGameHere
  | {
      readonly refused: 'game-open' | 'not-seated' | 'not-playing' | 'already-seated' | 'target-not-seated';
    }
  | { readonly refused: 'not-your-turn'; readonly holder: Holder }
  | { readonly refused: 'games-in-threads'; readonly channelIds: readonly string[] }
  /** The button is of a game that goes on there. */
  | { readonly refused: 'played-elsewhere'; readonly channelId: string }
  | { readonly refused: 'not-yet'; readonly until: number }
  | { readonly refused: 'not-host'; readonly host: Holder | undefined };
