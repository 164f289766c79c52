import { and, desc, eq, inArray, isNull, lte, ne, sql } from 'drizzle-orm';
import * as z from 'zod';
import type { Pool, Task, TaskSet } from '../../engine/tasks.js';
import { type Connection, makePlaceholder, makePlaceholders } from '../driver.js';
import { readGameJson, tryReadJson } from '../json.js';
import type { EventKind, EventSummary } from '../model/game.js';
import type { Revision, Team, TeamMember } from '../model/race.js';
import { poolsShape, taskShape } from '../shapes/rows.js';

const optionsShape = z.object({ event: z.object({ title: z.string(), reviewChannelId: z.string().optional() }) });

export class CommunityEvents {
  constructor(private readonly connection: Connection) {}

  /** A server's events, newest first. Damaged ones are left out. */
  async list(guildId: string, { openOnly = false } = {}): Promise<EventSummary[]> {
    const { db, tables } = this.connection;
    const { games, teams } = tables;
    const { id, kind, channelId, createdAt, endedAt, options } = games;
    const rows = await db
      .select({ id, kind, channelId, createdAt, endedAt, options, teamChannelId: teams.channelId })
      .from(games)
      .leftJoin(teams, eq(teams.gameId, id))
      // This condition must be written as in the partial index, or SQLite does not use it.
      .where(and(eq(games.guildId, guildId), sql`kind <> 'turns'`, openOnly ? isNull(endedAt) : undefined))
      .orderBy(desc(createdAt), desc(id));
    const events = new Map<string, EventSummary>();
    for (const { options, teamChannelId, ...row } of rows) {
      const event = tryReadJson(optionsShape, options)?.event;
      if (!event) continue;
      const teamChannelIds = [...(events.get(row.id)?.teamChannelIds ?? []), ...(teamChannelId ? [teamChannelId] : [])];
      const { title, reviewChannelId } = event;
      events.set(row.id, { ...row, kind: row.kind as EventKind, title, reviewChannelId, teamChannelIds });
    }
    return [...events.values()];
  }
}

const POOLS_ROW = 0;

/** A race's teams, their members, and its tasks. */
export class Races {
  constructor(private readonly connection: Connection) {}

  async listTeams(gameId: string): Promise<Team[]> {
    const { db, tables } = this.connection;
    const { teams } = tables;
    return db
      .select({ seat: teams.seat, roleId: teams.roleId, channelId: teams.channelId })
      .from(teams)
      .where(eq(teams.gameId, gameId))
      .orderBy(teams.seat);
  }

  async putTeam(gameId: string, { seat, ...set }: Team): Promise<void> {
    const { db, tables } = this.connection;
    const { teams } = tables;
    await db
      .insert(teams)
      .values({ gameId, seat, ...set })
      .onConflictDoUpdate({ target: [teams.gameId, teams.seat], set });
  }

  async listMembers(gameId: string, userId?: string): Promise<TeamMember[]> {
    const { db, tables } = this.connection;
    const { members } = tables;
    const rows = await db
      .select()
      .from(members)
      .where(and(eq(members.gameId, gameId), userId === undefined ? undefined : eq(members.userId, userId)))
      .orderBy(members.userId);
    return rows.map(({ userId, name, seat, byRole, captain }) => ({
      userId,
      name,
      seat,
      byRole: byRole === 1,
      isCaptain: captain === 1,
    }));
  }

  async putMember(
    gameId: string,
    { userId, name }: Pick<TeamMember, 'userId' | 'name'>,
    seat: number | null,
    byRole = false,
  ): Promise<void> {
    const { db, tables } = this.connection;
    const { members } = tables;
    const set = { name, seat, byRole: Number(byRole) };
    // A captain who leaves their team is one no longer.
    const captain = sql`case when ${members.seat} = ${seat ?? -1} then ${members.captain} else 0 end`;
    await db
      .insert(members)
      .values({ gameId, userId, ...set })
      .onConflictDoUpdate({ target: [members.gameId, members.userId], set: { ...set, captain } });
  }

  /** Replaces a team's captains by these of its members. */
  async setCaptains(gameId: string, seat: number, userIds: readonly string[]): Promise<void> {
    const { db, tables } = this.connection;
    const { members } = tables;
    const onTeam = and(eq(members.gameId, gameId), eq(members.seat, seat));
    await db.update(members).set({ captain: 0 }).where(onTeam);
    await db
      .update(members)
      .set({ captain: 1 })
      .where(and(onTeam, inArray(members.userId, [...userIds])));
  }

  async listCaptains(gameId: string, seat: number): Promise<string[]> {
    const { db, tables } = this.connection;
    const { members } = tables;
    const isCaptain = and(eq(members.gameId, gameId), eq(members.seat, seat), eq(members.captain, 1));
    return (await db.select().from(members).where(isCaptain).orderBy(members.userId)).map(({ userId }) => userId);
  }

  async dropMembers(gameId: string, seat: number, { byRoleOnly = false } = {}): Promise<void> {
    const { db, tables } = this.connection;
    const { members } = tables;
    await db
      .delete(members)
      .where(and(eq(members.gameId, gameId), eq(members.seat, seat), byRoleOnly ? eq(members.byRole, 1) : undefined));
  }

  /** By square. */
  async listTasks(gameId: string): Promise<Map<number, Task>> {
    const { db, tables } = this.connection;
    const { tasks } = tables;
    const rows = await db
      .select()
      .from(tasks)
      .where(and(eq(tasks.gameId, gameId), ne(tasks.square, POOLS_ROW)));
    return new Map(rows.map(({ square, json }) => [square, readGameJson(gameId, taskShape, json)]));
  }

  async getTask(gameId: string, square: number): Promise<Task | undefined> {
    const json = square === POOLS_ROW ? undefined : await this.#getRow(gameId, square);
    return json === undefined ? undefined : readGameJson(gameId, taskShape, json);
  }

  async listPools(gameId: string): Promise<readonly Pool[]> {
    return readGameJson(gameId, poolsShape, (await this.#getRow(gameId, POOLS_ROW)) ?? '[]');
  }

  async getTaskSet(gameId: string): Promise<TaskSet> {
    return { tasks: Object.fromEntries(await this.listTasks(gameId)), pools: await this.listPools(gameId) };
  }

  putTask(gameId: string, square: number, task: Task | undefined): Promise<void> {
    return this.#putRow(gameId, square, task);
  }

  putPools(gameId: string, pools: readonly Pool[] = []): Promise<void> {
    return this.#putRow(gameId, POOLS_ROW, pools.length > 0 ? pools : undefined);
  }

  async addRevision(gameId: string, revision: Revision): Promise<void> {
    const { db, tables } = this.connection;
    await db.insert(tables.revisions).values({ gameId, ...revision });
  }

  /** Oldest first. */
  async listRevisions(gameId: string, subject?: Revision['subject']): Promise<Revision[]> {
    const { db, tables } = this.connection;
    const { revisions } = tables;
    const wanted = and(eq(revisions.gameId, gameId), subject && eq(revisions.subject, subject));
    return (await db.select().from(revisions).where(wanted).orderBy(revisions.until)) as Revision[];
  }

  async #getRow(gameId: string, square: number): Promise<string | undefined> {
    const { db, tables } = this.connection;
    const { tasks } = tables;
    return (
      await db
        .select()
        .from(tasks)
        .where(and(eq(tasks.gameId, gameId), eq(tasks.square, square)))
    )[0]?.json;
  }

  async #putRow(gameId: string, square: number, value: object | undefined): Promise<void> {
    const { db, tables } = this.connection;
    const { tasks } = tables;
    await db.delete(tasks).where(and(eq(tasks.gameId, gameId), eq(tasks.square, square)));
    if (value) await db.insert(tasks).values({ gameId, square, json: JSON.stringify(value) });
  }
}

interface Press {
  readonly messageId: string;
  readonly at: number;
}

export class Presses {
  constructor(private readonly connection: Connection) {}

  /** Stores a seat's press of a Roll button, and returns the previous one. */
  async replace(gameId: string, seat: number, press: Press): Promise<Press | undefined> {
    const { db, tables } = this.connection;
    const { presses } = tables;
    const [before] = await db
      .select()
      .from(presses)
      .where(and(eq(presses.gameId, gameId), eq(presses.seat, seat)));
    await db
      .insert(presses)
      .values({ gameId, seat, ...press })
      .onConflictDoUpdate({ target: [presses.gameId, presses.seat], set: press });
    return before;
  }
}

/** A marathon's seat has a row here while it wants reminders. */
export class Reminders {
  readonly #move;

  constructor(private readonly connection: Connection) {
    const {
      db,
      tables: { reminders },
    } = connection;
    this.#move = db
      .update(reminders)
      .set(makePlaceholders('dueAt'))
      .where(and(eq(reminders.gameId, makePlaceholder('gameId')), eq(reminders.seat, makePlaceholder('seat'))))
      .prepare();
  }

  async setWanted(gameId: string, seat: number, wanted: boolean): Promise<void> {
    const { db, tables } = this.connection;
    const { reminders } = tables;
    await db.delete(reminders).where(and(eq(reminders.gameId, gameId), eq(reminders.seat, seat)));
    if (wanted) await db.insert(reminders).values({ gameId, seat });
  }

  /** Does nothing for a seat that wants none. */
  async move(gameId: string, seat: number, dueAt: number | null): Promise<void> {
    await this.#move.execute({ gameId, seat, dueAt });
  }

  async listDue(now: number, limit: number): Promise<{ gameId: string; seat: number }[]> {
    const { db, tables } = this.connection;
    const { reminders } = tables;
    return db
      .select()
      .from(reminders)
      .where(lte(reminders.dueAt, now))
      .orderBy(reminders.dueAt, reminders.gameId)
      .limit(limit);
  }
}
