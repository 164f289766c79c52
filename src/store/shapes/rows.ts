import * as z from 'zod';
import type { ModeKind } from '../../engine/game.js';
import { PRESET_NAMES } from '../../engine/rules.js';
import type { Pool, Task } from '../../engine/tasks.js';
import type { Shape } from '../json.js';
import type { PostedBoard, Topic } from '../model/announcement.js';
import { BOARD_REASONS, type Notice, TASK_EDITS } from '../model/announcement.js';
import type { DailyPuzzle } from '../model/daily.js';
import type { OptionsByMode } from '../model/game.js';
import { CALLS } from '../model/game.js';
import type { SavedBoard } from '../model/race.js';
import type { Settings } from '../model/settings.js';
import type { Tally } from '../model/statistics.js';
import { boardShape, rewardShape, setupShape } from './game.js';

// Schemas that validate the other JSON columns when they are read.

const number = z.number();
const text = z.string();
const flag = z.boolean().optional();

export const looksShape = z.object({ style: z.enum(['emoji', 'picture', 'text']), theme: z.enum(['light', 'dark']) });

export const eventOptionsShape = z.object({
  title: text,
  zone: text,
  startsAt: number.optional(),
  endsAt: number.optional(),
  runsFor: number.optional(),
  calls: z.array(z.enum(CALLS)).readonly().optional(),
});

const choicesShape = z.object({
  sheet: text.optional(),
  columns: z.array(z.object({ column: text, use: text })).readonly(),
});

export const sourceShape = choicesShape.extend({ original: choicesShape.optional() });

const options = looksShape.extend({ clock: number });

/** The schema of a game's options, by mode. */
export const OPTIONS_SHAPES: { readonly [Kind in ModeKind]: Shape<OptionsByMode[Kind]> } = {
  turns: options.extend({
    event: z.never().optional(),
    rematchOf: text.optional(),
    follows: text.optional(),
    parentId: text.optional(),
  }),
  marathon: options.extend({ event: eventOptionsShape }),
  race: options.extend({
    event: eventOptionsShape.extend({
      reviewChannelId: text.optional(),
      trust: flag,
      shuffled: flag,
      commonTask: text.optional(),
      draws: z.object({ amount: number, choose: number }).optional(),
      reviewerRoleId: text.optional(),
      signUp: flag,
      choose: flag,
      hidden: flag,
      selfReview: flag,
      autoRoll: flag,
      approveAfter: z.number().optional(),
      source: sourceShape.optional(),
    }),
  }),
};

const singleTask = z.object({
  title: text,
  text: text.optional(),
  picture: text.optional(),
  file: text.optional(),
  count: number.optional(),
  points: number.optional(),
  reward: rewardShape.optional(),
  id: number.optional(),
});

const retired = z.array(singleTask.extend({ id: number })).optional();

export const taskShape: Shape<Task> = singleTask.extend({
  options: z.array(singleTask).optional(),
  choose: number.optional(),
  draw: z.object({ pool: text, amount: number }).optional(),
  retired,
});

export const poolsShape: Shape<readonly Pool[]> = z.array(
  z.object({ name: text, tasks: z.array(singleTask), id: number.optional(), retired }),
);

export const tasksShape: Shape<SavedBoard['tasks']> = z.record(text, taskShape);

export const savedBoardShape: Shape<SavedBoard> = z.object({
  board: boardShape,
  tasks: tasksShape,
  pools: poolsShape.optional(),
  source: sourceShape.optional(),
  origin: text.optional(),
});

export const postedBoardShape: Shape<Omit<PostedBoard, 'messageId'>> = z.object({
  events: number,
  webhook: z.object({ token: text, message: text, until: number }).optional(),
});

const notice: Shape<Notice> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('standing'), seat: number }),
  z.object({ kind: z.literal('freed'), seat: number, square: number }),
  z.object({ kind: z.literal('place'), seat: number, place: number }),
  z.object({ kind: z.literal('task'), seat: number, square: number, how: z.enum(TASK_EDITS) }),
  z.object({ kind: z.literal(['unneeded', 'unreviewed', 'filtered']), seat: number, userIds: z.array(text) }),
  z.object({ kind: z.literal(['placed', 'unplaced', 'captains']), seat: number, userIds: z.array(text) }),
]);

const topic: Shape<Topic> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['result', 'live']) }),
  z.object({ kind: z.literal('board'), since: number, why: z.enum(BOARD_REASONS) }),
  z.object({
    kind: z.literal('former-board'),
    board: postedBoardShape.and(z.object({ messageId: text })),
    upTo: number,
    overtaken: z.boolean(),
  }),
  z.object({ kind: z.literal('turn'), seat: number, rolls: number }),
  z.object({
    kind: z.literal('change'),
    numbers: z.array(number),
    notices: z.array(notice).optional(),
    roleIds: z.array(text).optional(),
    userIds: z.array(text).optional(),
  }),
  z.object({
    kind: z.literal('call'),
    call: z.enum(['start', 'waiting', 'end']),
    time: number,
    after: text.optional(),
  }),
  z.object({ kind: z.literal('finisher'), seat: number }),
  z.object({ kind: z.literal(['proof', 'proof-edit', 'decision']), proofId: text, status: text.optional() }),
  z.object({ kind: z.literal('review-moved'), messageId: text }),
  z.object({ kind: z.literal('reminder'), seats: z.array(number) }),
  z.object({ kind: z.literal('blocked'), channelId: text }),
  z.object({ kind: z.literal('daily'), day: number }),
]);

/** The topic is stored as `news`. */
export const announcementShape = z.object({
  news: topic,
  token: text.nullable(),
  canPost: z.boolean(),
  canAttach: z.boolean(),
});

export const settingsShape: Shape<Settings> = looksShape.partial().extend({
  board: text.optional(),
  rules: z.enum(PRESET_NAMES).optional(),
  clock: number.optional(),
  language: text.optional(),
  discordLocale: text.optional(),
  thread: flag,
  pagesOff: flag,
  moderatorRole: text.optional(),
  channels: z.array(text).optional(),
  channelsDeleted: flag,
  starterRoles: z.array(text).optional(),
  starterRolesDeleted: flag,
  dailyChannel: text.optional(),
});

const leap = z.object({ from: number, to: number });

export const tallyShape: Shape<Tally> = z.object({
  name: text,
  games: number,
  wins: number,
  expectedWins: number,
  streak: number,
  bestStreak: number,
  snakes: number,
  ladders: number,
  fastest: number.nullable(),
  faces: z.array(number),
  detailedGames: number.optional(),
  bestClimb: leap.optional(),
  worstFall: leap.optional(),
});

export const picksShape = z.array(number);

export const puzzleShape: Shape<DailyPuzzle> = z.object({
  setup: setupShape,
  turnsLeft: z.array(number),
  bestPicks: picksShape,
});
