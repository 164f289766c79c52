import { and, eq } from 'drizzle-orm';
import type { Connection } from './driver.js';
import { readGameJson } from './json.js';
import type { Task, Team } from './model.js';
import { taskShape } from './shapes/rows.js';

/** A team race's teams, their members and its tasks. */
export class Races {
  constructor(private readonly connection: Connection) {}

  async teams(gameId: string): Promise<Team[]> {
    const {
      db,
      tables: { teams },
    } = this.connection;
    return db
      .select({ seat: teams.seat, roleId: teams.roleId, channelId: teams.channelId })
      .from(teams)
      .where(eq(teams.gameId, gameId))
      .orderBy(teams.seat);
  }

  async putTeam(gameId: string, { seat, ...set }: Team): Promise<void> {
    const {
      db,
      tables: { teams },
    } = this.connection;
    await db
      .insert(teams)
      .values({ gameId, seat, ...set })
      .onConflictDoUpdate({ target: [teams.gameId, teams.seat], set });
  }

  /** Those who signed up or whom a moderator placed. A seat of null keeps a member out, whatever their roles. */
  async members(gameId: string, userId?: string): Promise<{ userId: string; seat: number | null; name: string }[]> {
    const {
      db,
      tables: { members },
    } = this.connection;
    return db
      .select()
      .from(members)
      .where(and(eq(members.gameId, gameId), userId === undefined ? undefined : eq(members.userId, userId)))
      .orderBy(members.userId);
  }

  async putMember(gameId: string, userId: string, name: string, seat: number | null): Promise<void> {
    const {
      db,
      tables: { members },
    } = this.connection;
    await db
      .insert(members)
      .values({ gameId, userId, name, seat })
      .onConflictDoUpdate({ target: [members.gameId, members.userId], set: { name, seat } });
  }

  async task(gameId: string, square: number): Promise<Task | undefined> {
    const {
      db,
      tables: { tasks },
    } = this.connection;
    const [row] = await db
      .select()
      .from(tasks)
      .where(and(eq(tasks.gameId, gameId), eq(tasks.square, square)));
    return row && readGameJson(gameId, taskShape, row.json);
  }

  async putTask(gameId: string, square: number, task: Task | undefined): Promise<void> {
    const {
      db,
      tables: { tasks },
    } = this.connection;
    await db.delete(tasks).where(and(eq(tasks.gameId, gameId), eq(tasks.square, square)));
    if (task) await db.insert(tasks).values({ gameId, square, json: JSON.stringify(task) });
  }
}
