import type { SkipOrReroll } from '../../../engine/refusal.js';
import type { Option, Task } from '../../../engine/tasks.js';
import type { LogEntry, Player } from '../../../store/model/game.js';
import type { Submission, SubmissionFile, Team } from '../../../store/model/race.js';
import type { TaskSummaries } from '../../boards/model.js';
import type { Page } from '../../paging.js';
import type { GameView, LogExcerpt } from '../../play/model.js';
import type { Refusal } from '../../refusal.js';
import type { Effects, EventSnapshot, OpenChoice, PlanDetails } from '../model.js';

export interface TeamView extends Player, Team {
  readonly members: number;
  /** Their names. */
  readonly captains: readonly string[];
  /** Its open task, if everyone in the channel may see it. */
  readonly shownTask?: Task;
}

export interface RaceSnapshot extends EventSnapshot<'race'>, LobbyFacts {
  /** In the order of their seats. */
  readonly players: readonly TeamView[];
  /** For the board's picture. Empty if tasks are hidden. */
  readonly tasks?: TaskSummaries;
}

/** What a lobby's rules say of the tasks, even if those are hidden. */
export interface LobbyFacts {
  readonly hasRewards?: boolean;
}

export interface ListedTask {
  /** Its square, or the name of its pool. */
  readonly place: number | string;
  readonly task: Task;
}

export interface TaskList extends Page<ListedTask> {
  readonly game: GameView<'race'>;
  /** Where the reader's team stands. */
  readonly ownSquare?: number;
}

/** Its `players` are only the leaders. */
export interface SoloSnapshot extends EventSnapshot<'race'>, LobbyFacts {
  /** For the board's picture. Empty if tasks are hidden. */
  readonly tasks?: TaskSummaries;
  /** The viewer's open task, if everyone in the channel may see it. */
  readonly shownTask?: Task;
}

export interface Roster extends Player, Pick<Team, 'roleId'> {
  /** Sorted alphabetically. */
  readonly names: readonly string[];
  readonly captains: readonly string[];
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
  /** For the edit form: hashes of the values that it shows. See `hashFields`. */
  readonly marks?: string;
  /** For a form: the task's reward as it is typed. */
  readonly reward?: string;
  /** The task's stored picture. */
  readonly picture?: { readonly name: string; readonly data: Uint8Array };
  /** Set if this is the team's open task. */
  readonly team?: Player;
  /** Why the team's latest proofs for this task were rejected, oldest first. */
  readonly rejections?: readonly string[];
  /** To tell whether a skip or a reroll is free yet. */
  readonly now?: number;
}

export interface SavedTask extends Pick<TaskView, 'square' | 'task'> {
  readonly gameId: string;
  /** The task that was overwritten, if it differed. It may be another moderator's newer edit. */
  readonly replaced?: Task;
  /** Whether the picture's link was invalid and left out. */
  readonly badLink: boolean;
  readonly badCount?: boolean;
  readonly badPoints?: boolean;
  readonly badReward?: boolean;
  /** Why an uploaded picture was left out. */
  readonly badPicture?: Refusal;
  readonly effects?: Effects;
}

/** A submission's status, with the log entry that caused it. */
export interface SubmissionOutcome {
  /** `undone` is an approval that was taken back. `unreviewed` was still waiting when the race ended. */
  readonly status: 'waiting' | 'approved' | 'rejected' | 'withdrawn' | 'undone' | 'unreviewed';
  readonly entry: LogEntry;
}

/** What to tell the member who sent proof. */
export interface Receipt {
  /** The review channel, if the bot is known to be unable to post there. */
  readonly blockedChannelId?: string;
  /** The link led to a picture on Discord that could not be copied. */
  readonly deadLink: boolean;
  /** On trust: the race after the proof has counted. */
  readonly counted?: EventSnapshot<'race'>;
}

export interface SubmissionView {
  readonly senderName: string | null;
  readonly game: GameView<'race'>;
  readonly submission: Submission;
  readonly outcome: SubmissionOutcome;
  readonly team: Player;
  /** The one task that the proof is for. */
  readonly task: Task | undefined;
  /** The task's title when the team arrived, if it has been replaced since. */
  readonly titleOnArrival?: string;
  /** Where one of its pictures was sent before. */
  readonly samePicture?: { readonly square: number; readonly team: Player };
  /** Absent if the message already has them. */
  readonly files?: readonly SubmissionFile[];
}

export interface ReviewQueue {
  readonly game: GameView<'race'>;
  /** Oldest first. On trust nothing waits, and these are the latest that count, newest first. */
  readonly waiting: readonly Pick<SubmissionView, 'submission' | 'team' | 'senderName'>[];
}

/** Tells a team what became of its submission. */
export interface TeamNotice extends SubmissionView {
  /** Whether it goes to the team's own channel. */
  readonly inTeamChannel: boolean;
  /** The rolls that the bot made for the team on approval. */
  readonly rolls?: LogExcerpt;
  /** The task that those rolls led to, if this channel may see it. */
  readonly nextTask?: Task;
  readonly choice?: OpenChoice;
  /** When the team may next roll, if it has to wait. */
  readonly readyAt?: number;
}

export type RaceAnnouncement =
  | ({ readonly kind: 'submission' } & SubmissionView)
  | ({ readonly kind: 'decision' } & TeamNotice)
  | { readonly kind: 'review-moved'; readonly game: GameView<'race'> };

export type RaceRefusal =
  | { readonly refused: 'no-race' | 'no-team' | 'two-teams' | 'no-sign-up' | 'no-teams' | 'too-many-teams' }
  | { readonly refused: 'role-taken' | 'channel-taken' | 'own-team' | 'decided' | 'task-hidden' }
  | {
      readonly refused: 'empty-submission' | 'bad-link' | 'not-a-picture' | 'no-room-for-pictures' | 'pictures-too-big';
    }
  | { readonly refused: 'bad-credit' | 'not-your-button' }
  | { readonly refused: 'review-is-public' | 'team-name-taken' | 'team-needs-name' | 'last-team' | 'team-gone' }
  | {
      readonly refused: 'confirm-loss';
      readonly what: SkipOrReroll;
      readonly gameId: string;
      readonly team: Player;
      readonly done: number;
    }
  | { readonly refused: 'cannot-post-there' | 'cannot-attach-there'; readonly channelId: string }
  | { readonly refused: 'not-racing' | 'solo-race' | 'no-last-race' | 'proof-forgotten' | 'squares-not-earned' }
  | { readonly refused: 'not-captain'; readonly userIds: readonly string[] }
  | { readonly refused: 'bad-draws'; readonly text: string; readonly most: number }
  /** These two keep the proof under `proofId` until they are answered. */
  | {
      readonly refused: 'which-task';
      readonly typed?: string;
      readonly proofId: string;
      readonly options: readonly Option[];
    }
  | {
      readonly refused: 'how-many-squares';
      readonly isTooMany?: boolean;
      readonly proofId: string;
      readonly most: number;
    }
  | {
      readonly refused: 'pick-team';
      readonly gameId: string;
      readonly teams: readonly (Player & { readonly members: number })[];
    }
  | { readonly refused: 'not-on-that-team'; readonly team: Player }
  | { readonly refused: 'remove-and-change' | 'moved-on' | 'acted-since' | 'rejection-final' | 'not-rejected' }
  | { readonly refused: 'between-tasks'; readonly game: GameView<'race'>; readonly team: Player }
  | { readonly refused: 'team-name-long' | 'team-name-mention' | 'team-named-twice'; readonly name: string }
  | { readonly refused: 'task-gone' | 'done-without'; readonly square: number }
  | { readonly refused: 'not-a-race'; readonly title: string }
  | { readonly refused: 'race-elsewhere'; readonly channelIds: readonly string[] }
  | { readonly refused: 'unknown-team'; readonly teams: readonly string[] }
  | (TeamQuestion & {
      readonly refused: 'confirm-new-team';
      /** The square it would return to, if the name is a removed team's. */
      readonly returnsTo?: number;
      readonly name: string;
      readonly teams: readonly string[];
    })
  | (TeamQuestion & {
      readonly refused: 'confirm-team-removal';
      readonly team: Player;
      readonly members: number;
      /** Set if the race would end. */
      readonly winner?: Player;
    });

interface TeamQuestion {
  readonly game: GameView<'race'>;
  readonly draftId: string;
}

/** The kinds of race that a set-up can begin from. Each sets the rules that are usual for it. */
export type RaceKind = 'tiles' | 'ladder' | 'shuffle' | 'reading';

export interface RaceKinds {
  /** The title of the server's latest race, whose set-up can be used again. */
  readonly last?: string;
}

/** What a kind of race was picked under: a preview, a board that was just saved, or with both empty neither. */
export interface RaceOrigin {
  readonly draftId: string;
  readonly board: string;
}

export interface KindQuestions extends RaceOrigin, Pick<PlanDetails, 'details'> {
  readonly kind: RaceKind;
}
