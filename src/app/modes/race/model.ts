import type { Swap } from '../../../engine/refusal.js';
import type { LogEntry, Player } from '../../../store/model/game.js';
import type { Submission, SubmissionFile, Task, Team } from '../../../store/model/race.js';
import type { TaskSigns } from '../../boards/model.js';
import type { EventSnapshot } from '../../community/model.js';
import type { Page } from '../../paging.js';
import type { Excerpt, GameView } from '../../play/model.js';

export interface TeamView extends Player, Team {
  readonly members: number;
  /** Its open task, if everyone in the channel may see that. */
  readonly shownTask?: Task;
}

export interface RaceSnapshot extends EventSnapshot<'race'> {
  /** In the order of their seats. */
  readonly players: readonly TeamView[];
  /** For its picture, unless they are hidden. */
  readonly tasks?: TaskSigns;
}

export interface ListedTask {
  readonly square: number;
  readonly task: Task;
}

export interface TaskList extends Page<ListedTask> {
  readonly game: GameView<'race'>;
  /** Where the reader's team stands. */
  readonly ownSquare?: number;
}

/** Its `players` are the leaders. */
export interface SoloSnapshot extends EventSnapshot<'race'> {
  /** For its picture, unless they are hidden. */
  readonly tasks?: TaskSigns;
  /** The viewer's open task, if everyone in the channel may see that. */
  readonly shownTask?: Task;
}

export interface Roster extends Player, Pick<Team, 'roleId'> {
  /** In the order of the alphabet. */
  readonly names: readonly string[];
}

/** Who is on which team. */
export interface Rosters {
  readonly game: GameView<'race'>;
  readonly teams: readonly Roster[];
  /** The seat of the team that was picked from the list. */
  readonly picked?: number;
}

export interface TaskView {
  readonly game: GameView<'race'>;
  readonly square: number;
  readonly task: Task | undefined;
  /** For a form that edits it: by these, what the form showed is known again. */
  readonly marks?: string;
  /** The task's stored picture. */
  readonly picture?: { readonly name: string; readonly data: Uint8Array };
  /** Set if it is this team's open task. */
  readonly team?: Player;
  /** Why the team's last submission was rejected. */
  readonly rejection?: string | null;
  /** To tell whether a skip or a reroll is free yet. */
  readonly now?: number;
}

export interface SavedTask extends Pick<TaskView, 'square' | 'task'> {
  /** What the square had before, if that was different. It may be another moderator's newer work. */
  readonly replaced?: Task;
  /** Whether a picture's link was left out. */
  readonly badLink: boolean;
  readonly badCount?: boolean;
}

/** What became of a submission, with the entry of the log that made it so. */
export interface Outcome {
  /** An approval can be `undone`. What still waits when the race ends stays `unreviewed`. */
  readonly status: 'waiting' | 'approved' | 'rejected' | 'withdrawn' | 'undone' | 'unreviewed';
  readonly entry: LogEntry;
}

/** What whoever sent proof should know. */
export interface Receipt {
  /** The review channel, if the bot is known to be unable to post there. */
  readonly blockedChannelId?: string;
  /** The link led to a picture on Discord that could not be copied. */
  readonly deadLink: boolean;
}

export interface SubmissionView {
  readonly senderName: string | null;
  readonly game: GameView<'race'>;
  readonly submission: Submission;
  readonly outcome: Outcome;
  readonly team: Player;
  readonly task: Task | undefined;
  /** Absent where the message already has them. */
  readonly files?: readonly SubmissionFile[];
}

export interface ReviewQueue {
  readonly game: GameView<'race'>;
  /** Oldest first. */
  readonly waiting: readonly Pick<SubmissionView, 'submission' | 'team' | 'senderName'>[];
}

/** What became of a submission, for its team. */
export interface TeamNotice extends SubmissionView {
  /** Whether it goes to the team's own channel. */
  readonly secluded: boolean;
  /** Those that the bot made for the team at the approval. */
  readonly rolls?: Excerpt;
  /** The task that they led to, if this channel may see it. */
  readonly nextTask?: Task;
  /** When the team may next roll, if it has to wait for a time. */
  readonly readyAt?: number;
}

export type RaceAnnouncement =
  | ({ readonly kind: 'submission' } & SubmissionView)
  | ({ readonly kind: 'decision' } & TeamNotice)
  | { readonly kind: 'review-moved'; readonly game: GameView<'race'> };

export type RaceRefusal =
  | { readonly refused: 'no-race' | 'no-team' | 'two-teams' | 'no-sign-up' | 'no-teams' | 'too-many-teams' }
  | { readonly refused: 'role-taken' | 'channel-taken' | 'own-team' | 'decided' | 'task-hidden' }
  | { readonly refused: 'empty-submission' | 'bad-link' | 'not-a-picture' | 'no-room-for-pictures' }
  | { readonly refused: 'bad-credit' | 'nothing-to-grant' | 'not-your-button' }
  | { readonly refused: 'review-is-public' | 'team-name-taken' | 'team-needs-name' | 'last-team' | 'team-gone' }
  | {
      readonly refused: 'confirm-swap';
      readonly swap: Swap;
      readonly gameId: string;
      readonly team: Player;
      readonly done: number;
    }
  | { readonly refused: 'cannot-post-there' | 'cannot-attach-there'; readonly channelId: string }
  | { readonly refused: 'not-racing' | 'solo-race' }
  | {
      readonly refused: 'pick-team';
      readonly gameId: string;
      readonly teams: readonly (Player & { readonly members: number })[];
    }
  | { readonly refused: 'task-gone'; readonly square: number }
  | { readonly refused: 'not-a-race'; readonly title: string }
  | { readonly refused: 'race-elsewhere'; readonly channelIds: readonly string[] }
  | { readonly refused: 'unknown-team'; readonly teams: readonly string[] }
  | (TeamQuestion & {
      readonly refused: 'confirm-new-team';
      /** Its square, if that is a removed team's name. */
      readonly returnsTo?: number;
      readonly name: string;
      readonly teams: readonly string[];
    })
  | (TeamQuestion & { readonly refused: 'confirm-team-removal'; readonly team: Player; readonly members: number });

interface TeamQuestion {
  readonly game: GameView<'race'>;
  readonly draftId: string;
}
