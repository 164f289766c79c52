import type { BoardProblem, Remark } from '../../boards/reading.js';
import type { BoardFault } from '../../engine/faults.js';
import type { Square } from '../../engine/square.js';
import type { CallTopic } from '../../store/model/announcement.js';
import type { EventKind, Player } from '../../store/model/game.js';
import type { Task, Team } from '../../store/model/race.js';
import type { TableChoices } from '../boards/model.js';
import type { GameView } from '../play/model.js';

export interface Panel {
  readonly game: GameView<EventKind>;
  /** Those furthest ahead, as many as a list has room for. */
  readonly leaders: readonly Player[];
  /** How many seats there are besides. */
  readonly others: number;
  /** Each team's role and channel, by seat. */
  readonly teams: readonly Team[];
  /** Set where there are tasks. */
  readonly review?: {
    readonly channelId: string;
    readonly roleId?: string;
    readonly waiting: number;
    readonly oldest?: number;
  };
  /** The event's channels that refuse the bot's messages. */
  readonly blockedChannelIds: readonly string[];
}

export interface EventCall {
  readonly kind: 'call';
  readonly call: CallTopic['call'];
  readonly game: GameView<EventKind>;
  /** Of the start, of the end, or at which the oldest proof was sent. */
  readonly time: number;
  readonly roleIds: readonly string[];
  readonly userIds: readonly string[];
  /** Another message follows, for those whom this has no room for. */
  readonly hasMore?: boolean;
  /** How many proofs wait. */
  readonly waiting?: number;
}

export interface TaskChange {
  readonly square: number;
  readonly before?: Task;
  readonly after?: Task;
}

export interface BoardChange {
  readonly size: number;
  readonly added: readonly Square[];
  readonly removed: readonly Square[];
  readonly notesDiffer: boolean;
}

interface SheetReading extends TableChoices {
  readonly game: GameView<'race'>;
  readonly draftId: string;
  readonly remarks: readonly Remark[];
}

export interface SheetRejection extends SheetReading {
  readonly problems: readonly BoardProblem[];
}

export interface SheetPreview extends SheetReading {
  /** Each with those who are working on its square. */
  readonly tasks: readonly (TaskChange & { readonly players: readonly Player[] })[];
  /** Set if the sheet's board is not the race's. */
  readonly board?: BoardChange;
  /** The squares of tasks that lie beyond the race's board as it is. */
  readonly beyond: readonly number[];
}

export interface ImportedSheet {
  readonly game: GameView;
  readonly tasks: readonly TaskChange[];
  readonly withBoard: boolean;
}

export type PanelRefusal =
  | { readonly refused: 'everyone-not-called' | 'review-unchanged' | 'board-fixed' | 'sheet-outdated' }
  | { readonly refused: 'not-a-person' }
  | { readonly refused: 'unknown-player' | 'players-alike' | 'not-a-square'; readonly text: string }
  | { readonly refused: 'stop-unplayable'; readonly faults: readonly BoardFault[] };
