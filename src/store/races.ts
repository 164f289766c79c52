import { and, eq } from 'drizzle-orm';
import type { Connection } from './driver.js';
import { readGameJson } from './json.js';
import type { Task, Team, TeamMember } from './model/race.js';
import { taskShape } from './shapes/rows.js';

/** A team race's teams, their members and its tasks. */
export class Races {
  constructor(private readonly connection: Connection) {}

  async teams(gameId: string): Promise<Team[]> {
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

  async members(gameId: string, userId?: string): Promise<TeamMember[]> {
    const { db, tables } = this.connection;
    const { members } = tables;
    const rows = await db
      .select()
      .from(members)
      .where(and(eq(members.gameId, gameId), userId === undefined ? undefined : eq(members.userId, userId)))
      .orderBy(members.userId);
    return rows.map(({ userId, name, seat, byRole }) => ({ userId, name, seat, byRole: byRole === 1 }));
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
    await db
      .insert(members)
      .values({ gameId, userId, ...set })
      .onConflictDoUpdate({ target: [members.gameId, members.userId], set });
  }

  async dropMembers(gameId: string, seat: number, { byRoleOnly = false } = {}): Promise<void> {
    const { db, tables } = this.connection;
    const { members } = tables;
    await db
      .delete(members)
      .where(and(eq(members.gameId, gameId), eq(members.seat, seat), byRoleOnly ? eq(members.byRole, 1) : undefined));
  }

  /** By square. */
  async tasks(gameId: string): Promise<Map<number, Task>> {
    const { db, tables } = this.connection;
    const { tasks } = tables;
    const rows = await db.select().from(tasks).where(eq(tasks.gameId, gameId));
    return new Map(rows.map(({ square, json }) => [square, readGameJson(gameId, taskShape, json)]));
  }

  async task(gameId: string, square: number): Promise<Task | undefined> {
    const { db, tables } = this.connection;
    const { tasks } = tables;
    const [row] = await db
      .select()
      .from(tasks)
      .where(and(eq(tasks.gameId, gameId), eq(tasks.square, square)));
    return row && readGameJson(gameId, taskShape, row.json);
  }

  async putTask(gameId: string, square: number, task: Task | undefined): Promise<void> {
    const { db, tables } = this.connection;
    const { tasks } = tables;
    await db.delete(tasks).where(and(eq(tasks.gameId, gameId), eq(tasks.square, square)));
    if (task) await db.insert(tasks).values({ gameId, square, json: JSON.stringify(task) });
  }
}
