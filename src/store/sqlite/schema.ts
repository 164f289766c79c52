import { isNotNull, isNull, sql } from 'drizzle-orm';
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

// The schema, for both engines. Times are milliseconds since 1970, flags are 0 or 1, and JSON is text.

/** A board with its rules, die and mode, stored once per server under its hash and never changed. */
export const setups = sqliteTable('setups', {
  hash: text('hash').primaryKey(),
  guildId: text('guild_id'),
  json: text('json').notNull(),
  /** Under `throw: pick`: the expected turns left from each position, by which a strong computer player picks. */
  bestPlay: text('best_play'),
});

export const games = sqliteTable(
  'games',
  {
    /** The id of the interaction that opened it. */
    id: text('id').primaryKey(),
    guildId: text('guild_id'),
    channelId: text('channel_id').notNull(),
    hostId: text('host_id'),
    setupHash: text('setup_hash').notNull(),
    kind: text('kind', { enum: ['turns', 'marathon', 'race'] }).notNull(),
    secret: text('secret').notNull(),
    options: text('options').notNull(),
    canPost: integer('can_post').notNull(),
    createdAt: integer('created_at').notNull(),
    /** Raised by every write. A write that read an older version fails. */
    version: integer('version').notNull(),
    state: text('state').notNull(),
    lastInteraction: text('last_interaction').notNull(),
    endedAt: integer('ended_at'),
    /** Equals `endedAt` if anyone rolled or won. */
    playedAt: integer('played_at'),
    /** Equals `endedAt` until the game has been added to the statistics. */
    tallyFrom: integer('tally_from'),
    dueAt: integer('due_at'),
    /** The one message that is kept up to date: the board of a game in turns, or an event's standings. */
    liveMessageId: text('live_message_id'),
    /** The rest of that board's `PostedBoard`, as JSON. */
    liveBoard: text('live_board'),
    /** In turns: how long the turn will have lasted at `dueAt`, or had lasted when the game was paused. */
    waited: integer('waited'),
    locale: text('locale'),
  },
  (t) => [
    index('games_by_channel').on(t.channelId, t.createdAt),
    index('games_by_guild').on(t.guildId, t.playedAt, t.id),
    index('games_that_are_events').on(t.guildId, t.createdAt).where(sql`kind <> 'turns'`),
    index('games_to_tally').on(t.tallyFrom, t.id).where(isNotNull(t.tallyFrom)),
    index('games_by_deadline').on(t.dueAt).where(isNotNull(t.dueAt)),
  ],
);

/** A row for each channel that has an open game. The primary key ensures that there is only one. */
export const channels = sqliteTable(
  'channels',
  {
    id: text('id').primaryKey(),
    gameId: text('game_id').notNull(),
  },
  (t) => [index('channels_by_game').on(t.gameId)],
);

export const seats = sqliteTable(
  'seats',
  {
    gameId: text('game_id').notNull(),
    seat: integer('seat').notNull(),
    kind: text('kind', { enum: ['member', 'computer', 'team'] }).notNull(),
    userId: text('user_id'),
    name: text('name').notNull(),
    avatar: text('avatar'),
    /** 1 for a computer player that picks the best move. */
    strong: integer('strong'),
    token: integer('token'),
    state: text('state').notNull(),
    /** With `since`, the sort key of an event's standings. Null in other games. */
    score: integer('score'),
    since: integer('since').notNull(),
    /** In an event: the seat's square, or one past the last once it has finished. Null if it has left. */
    square: integer('square'),
  },
  (t) => [
    primaryKey({ columns: [t.gameId, t.seat] }),
    index('seats_by_user').on(t.userId, t.gameId),
    index('seats_by_rank').on(t.gameId, sql`score desc`, t.since, t.square).where(isNotNull(t.score)),
  ],
);

export const events = sqliteTable(
  'events',
  {
    gameId: text('game_id').notNull(),
    number: integer('number').notNull(),
    at: integer('at').notNull(),
    /** Set on the first event that an interaction caused. Its unique index ensures that no interaction acts twice. */
    interactionId: text('interaction_id'),
    /**
     * Who acted, if not the seat's holder. It is kept out of the JSON so that forgetting a member rewrites no event.
     */
    actorId: text('actor_id'),
    /** The member whom it concerns, if the seat does not say. */
    subjectId: text('subject_id'),
    actorName: text('actor_name'),
    subjectName: text('subject_name'),
    /** In a marathon or race: the seat that its JSON names, or -1. So one seat's log is found without reading the rest. */
    seat: integer('seat'),
    json: text('json').notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.gameId, t.number] }),
    uniqueIndex('events_by_interaction').on(t.interactionId).where(isNotNull(t.interactionId)),
    index('events_by_seat').on(t.gameId, t.seat, t.number).where(isNotNull(t.seat)),
    index('events_by_subject').on(t.subjectId).where(isNotNull(t.subjectId)),
    index('events_by_actor').on(t.actorId).where(isNotNull(t.actorId)),
  ],
);

/** The outbox. Each row is written with the change that caused it, and deleted once Discord has the message. */
export const announcements = sqliteTable(
  'announcements',
  {
    id: text('id').primaryKey(),
    /** An announcement belongs to a game, or else to a server. */
    gameId: text('game_id'),
    guildId: text('guild_id'),
    channelId: text('channel_id').notNull(),
    json: text('json').notNull(),
    createdAt: integer('created_at').notNull(),
    dueAt: integer('due_at').notNull(),
    attempts: integer('attempts').notNull(),
    /** When its channel last refused it. */
    refusedAt: integer('refused_at'),
  },
  (t) => [
    index('announcements_by_time').on(t.dueAt),
    index('announcements_refused').on(t.channelId).where(isNotNull(t.refusedAt)),
    index('announcements_by_channel').on(t.channelId),
  ],
);

export const servers = sqliteTable(
  'servers',
  {
    id: text('id').primaryKey(),
    settings: text('settings').notNull().default('{}'),
    /** When the bot was removed from it. */
    removedAt: integer('removed_at'),
    /** Whether the bot user is a member. The commands also work without that. */
    hasBot: integer('has_bot').notNull().default(0),
    /** Without the bot user: when a member last used a command. */
    usedAt: integer('used_at'),
    /** When a Discord outage made it unavailable. */
    downSince: integer('down_since'),
    /** The day on which its next daily post is due. */
    dailyDue: integer('daily_due'),
  },
  (t) => [index('servers_by_daily').on(t.dailyDue).where(isNotNull(t.dailyDue))],
);

/** Members who turned pings off. */
export const quiet = sqliteTable('quiet', { userId: text('user_id').primaryKey() });

/** Each member's favourite token, in all servers. */
export const favourites = sqliteTable('favourites', {
  userId: text('user_id').primaryKey(),
  token: integer('token').notNull(),
});

/** The heartbeat, as one row: when any process was last connected to Discord. */
export const pulse = sqliteTable('pulse', { id: integer('id').primaryKey(), at: integer('at').notNull() });

/** If shards are split across processes: each shard's latest uninterrupted period of being connected. */
export const shards = sqliteTable('shards', {
  id: integer('id').primaryKey(),
  since: integer('since').notNull(),
  until: integer('until').notNull(),
});

export const boards = sqliteTable(
  'boards',
  {
    guildId: text('guild_id').notNull(),
    /** The name in lower case. */
    key: text('key').notNull(),
    name: text('name').notNull(),
    size: integer('size').notNull(),
    json: text('json').notNull(),
  },
  (t) => [primaryKey({ columns: [t.guildId, t.key] })],
);

/** Art, and the thumbnails of tasks' pictures and teams' logos. The data is the last column, so that the others can be read without it. */
export const boardPictures = sqliteTable(
  'board_pictures',
  {
    guildId: text('guild_id').notNull(),
    /** A hash of its content. */
    name: text('name').notNull(),
    bytes: integer('bytes').notNull(),
    /** When a board, a draft or an open race was last known to use it. */
    usedAt: integer('used_at').notNull(),
    data: blob('data', { mode: 'buffer' }).notNull(),
  },
  (t) => [primaryKey({ columns: [t.guildId, t.name] }), index('board_pictures_by_use').on(t.usedAt)],
);

/** What a moderator has previewed but not yet confirmed. */
export const drafts = sqliteTable('drafts', {
  id: text('id').primaryKey(),
  guildId: text('guild_id').notNull(),
  createdAt: integer('created_at').notNull(),
  json: text('json').notNull(),
});

/** A moderator's link to the editor, which becomes their session once it is used. */
export const editorSessions = sqliteTable('editor_sessions', {
  id: text('id').primaryKey(),
  guildId: text('guild_id').notNull(),
  userId: text('user_id').notNull(),
  /** The hash of the link's token, and after its use that of the session's cookie. */
  secretHash: text('secret_hash').notNull(),
  used: integer('used').notNull(),
  expiresAt: integer('expires_at').notNull(),
  locale: text('locale'),
  /** The draft that it edits. */
  json: text('json').notNull(),
});

/** The secret address of a game's web page. It is stored as it is, since every member who asks gets the same one. */
export const pages = sqliteTable(
  'pages',
  { gameId: text('game_id').primaryKey(), guildId: text('guild_id'), token: text('token').notNull() },
  (t) => [uniqueIndex('pages_by_token').on(t.token)],
);

export const tallies = sqliteTable(
  'tallies',
  {
    guildId: text('guild_id').notNull(),
    userId: text('user_id').notNull(),
    /** `all` or a month for ranked games, and `casual` for the others. */
    period: text('period').notNull(),
    wins: integer('wins').notNull(),
    games: integer('games').notNull(),
    json: text('json').notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.guildId, t.userId, t.period] }),
    index('tallies_by_rank').on(t.guildId, t.period, sql`wins desc`, t.games, t.userId),
  ],
);

/** The games that two members played together, once from each side. */
export const rivals = sqliteTable(
  'rivals',
  {
    guildId: text('guild_id').notNull(),
    userId: text('user_id').notNull(),
    rivalId: text('rival_id').notNull(),
    /** The rival's name. */
    name: text('name').notNull(),
    games: integer('games').notNull(),
    wins: integer('wins').notNull(),
    losses: integer('losses').notNull(),
  },
  (t) => [primaryKey({ columns: [t.guildId, t.userId, t.rivalId] })],
);

export const teams = sqliteTable(
  'teams',
  {
    gameId: text('game_id').notNull(),
    seat: integer('seat').notNull(),
    roleId: text('role_id'),
    channelId: text('channel_id'),
  },
  (t) => [primaryKey({ columns: [t.gameId, t.seat] })],
);

export const members = sqliteTable(
  'members',
  {
    gameId: text('game_id').notNull(),
    userId: text('user_id').notNull(),
    name: text('name').notNull(),
    seat: integer('seat'),
    byRole: integer('by_role').notNull().default(0),
    captain: integer('captain').notNull().default(0),
  },
  (t) => [primaryKey({ columns: [t.gameId, t.userId] })],
);

/**
 * Stored apart from the board, which every record shows, so that tasks can be hidden and edited. The row of square 0,
 * which has no task, holds the race's pools.
 */
export const tasks = sqliteTable(
  'tasks',
  { gameId: text('game_id').notNull(), square: integer('square').notNull(), json: text('json').notNull() },
  (t) => [primaryKey({ columns: [t.gameId, t.square] })],
);

/** Submissions. Their status and reviewer are in the log. */
export const proofs = sqliteTable(
  'proofs',
  {
    id: text('id').primaryKey(),
    gameId: text('game_id').notNull(),
    /** The log position of its `submitted` event. */
    number: integer('number').notNull(),
    seat: integer('seat').notNull(),
    square: integer('square').notNull(),
    userId: text('user_id'),
    note: text('note'),
    link: text('link'),
    /** Why it was rejected. That could reveal a hidden task, so it stays out of the log. */
    reason: text('reason'),
    /** Its message in the review channel. */
    messageId: text('message_id'),
    /** The channel of that message, if the review has since moved. */
    formerChannelId: text('former_channel_id'),
    /** The task's title when the proof was sent. */
    taskTitle: text('task_title'),
    /** Its pictures' hashes, with spaces between them. They outlast the pictures, to reveal one that is sent again. */
    pictureHashes: text('picture_hashes'),
    /** The id of the task that it is for, among those of its square or pool. */
    taskId: integer('task_id').notNull().default(0),
    /** How many squares it claims, where proof earns the moves. */
    squares: integer('squares'),
    /** 1 or 0 for whether the log has it as approved, so that it can be counted. Null until that has been worked out. */
    approved: integer('approved'),
  },
  (t) => [
    index('proofs_by_game').on(t.gameId, t.number),
    index('proofs_by_seat').on(t.gameId, t.seat, t.number),
    index('proofs_by_user').on(t.userId, t.gameId, t.seat),
    index('proofs_to_settle').on(t.gameId, t.approved).where(isNull(t.approved)),
  ],
);

/** Texts of a race that were overwritten, so that its audit trail can show each row as it was at the time. */
export const revisions = sqliteTable(
  'revisions',
  {
    gameId: text('game_id').notNull(),
    /** Such as `task:12` for a square's title. */
    subject: text('subject').notNull(),
    /** The last log position at which it held. */
    until: integer('until').notNull(),
    text: text('text'),
  },
  (t) => [primaryKey({ columns: [t.gameId, t.subject, t.until] })],
);

export const proofFiles = sqliteTable(
  'proof_files',
  {
    proofId: text('proof_id').notNull(),
    name: text('name').notNull(),
    gameId: text('game_id').notNull(),
    data: blob('data', { mode: 'buffer' }).notNull(),
  },
  (t) => [primaryKey({ columns: [t.proofId, t.name] })],
);

export const reminders = sqliteTable(
  'reminders',
  { gameId: text('game_id').notNull(), seat: integer('seat').notNull(), dueAt: integer('due_at') },
  (t) => [
    primaryKey({ columns: [t.gameId, t.seat] }),
    index('reminders_by_time').on(t.dueAt).where(isNotNull(t.dueAt)),
  ],
);

/** Each seat's last successful press of an event's Roll button, to detect double clicks. */
export const presses = sqliteTable(
  'presses',
  {
    gameId: text('game_id').notNull(),
    seat: integer('seat').notNull(),
    messageId: text('message_id').notNull(),
    at: integer('at').notNull(),
  },
  (t) => [primaryKey({ columns: [t.gameId, t.seat] })],
);

/** A place is a server's id, or a DM's channel id. Days count from 1970, in UTC. */
export const dailies = sqliteTable(
  'dailies',
  {
    place: text('place').notNull(),
    day: integer('day').notNull(),
    guildId: text('guild_id'),
    secret: text('secret').notNull(),
    /** The board and par. Null until the first member plays. */
    puzzle: text('puzzle'),
  },
  (t) => [primaryKey({ columns: [t.place, t.day] }), index('dailies_by_day').on(t.day)],
);

export const dailyAttempts = sqliteTable(
  'daily_attempts',
  {
    place: text('place').notNull(),
    day: integer('day').notNull(),
    userId: text('user_id').notNull(),
    guildId: text('guild_id'),
    /** Null once they asked to be forgotten. The row is then deleted when its day is over. */
    name: text('name'),
    /** The face used in each throw so far. */
    picks: text('picks').notNull(),
    /** Null until it has ended. Lower is better. */
    score: integer('score'),
    endedAt: integer('ended_at'),
    shared: integer('shared').notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.place, t.day, t.userId] }),
    index('daily_attempts_by_rank').on(t.place, t.day, t.score, t.endedAt, t.userId),
    index('daily_attempts_by_user').on(t.userId),
    index('daily_attempts_forgotten').on(t.day).where(isNull(t.name)),
  ],
);

export const dailyStreaks = sqliteTable(
  'daily_streaks',
  {
    userId: text('user_id').notNull(),
    place: text('place').notNull(),
    guildId: text('guild_id'),
    lastDay: integer('last_day').notNull(),
    /** The length of the streak that ended on `lastDay`. */
    days: integer('days').notNull(),
    best: integer('best').notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.userId, t.place] }),
    index('daily_streaks_direct').on(t.lastDay).where(isNull(t.guildId)),
  ],
);
