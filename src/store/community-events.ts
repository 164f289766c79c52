import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import * as z from 'zod';
import type { Connection } from './driver.js';
import { readJsonIfSound } from './json.js';
import type { EventKind, EventSummary } from './model/game.js';

const optionsShape = z.object({ event: z.object({ title: z.string(), reviewChannelId: z.string().optional() }) });

export class CommunityEvents {
  constructor(private readonly connection: Connection) {}

  /** A server's events, newest first. One that cannot be read is left out. */
  async list(guildId: string, { openOnly = false } = {}): Promise<EventSummary[]> {
    const { db, tables } = this.connection;
    const { games, teams } = tables;
    const { id, kind, channelId, createdAt, endedAt, options } = games;
    const rows = await db
      .select({ id, kind, channelId, createdAt, endedAt, options, teamChannelId: teams.channelId })
      .from(games)
      .leftJoin(teams, eq(teams.gameId, id))
      // Written as in the index, which is otherwise not used.
      .where(and(eq(games.guildId, guildId), sql`kind <> 'turns'`, openOnly ? isNull(endedAt) : undefined))
      .orderBy(desc(createdAt), desc(id));
    const events = new Map<string, EventSummary>();
    for (const { options, teamChannelId, ...row } of rows) {
      const event = readJsonIfSound(optionsShape, options)?.event;
      if (!event) continue;
      const teamChannelIds = [...(events.get(row.id)?.teamChannelIds ?? []), ...(teamChannelId ? [teamChannelId] : [])];
      const { title, reviewChannelId } = event;
      events.set(row.id, { ...row, kind: row.kind as EventKind, title, reviewChannelId, teamChannelIds });
    }
    return [...events.values()];
  }
}
