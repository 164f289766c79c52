import { and, count, desc, eq, inArray, isNull, like, lt, max, min, or, sql } from 'drizzle-orm';
import type { Connection } from '../driver.js';
import type { Among, Credit, Submission, SubmissionFile } from '../model/race.js';

/** Proof that teams sent. Its files are kept until it is decided and the review channel has them. */
export class Submissions {
  constructor(private readonly connection: Connection) {}

  async add(submission: Submission, files: readonly SubmissionFile[]): Promise<void> {
    const { db, tables } = this.connection;
    await db.insert(tables.proofs).values(submission);
    for (const { name, data } of files)
      await db.insert(tables.proofFiles).values({
        proofId: submission.id,
        gameId: submission.gameId,
        name,
        data: Buffer.from(data.buffer, data.byteOffset, data.length),
      });
  }

  async get(id: string): Promise<Submission | undefined> {
    const { db, tables } = this.connection;
    const { proofs } = tables;
    return (await db.select().from(proofs).where(eq(proofs.id, id)))[0];
  }

  /** Oldest first. */
  async listForGame(gameId: string): Promise<Submission[]> {
    const { db, tables } = this.connection;
    const { proofs } = tables;
    return db.select().from(proofs).where(eq(proofs.gameId, gameId)).orderBy(proofs.number);
  }

  /** Oldest first. */
  async listForSeats(gameId: string, seats: number[]): Promise<Submission[]> {
    const { proofs } = this.connection.tables;
    if (seats.length === 0) return [];
    const theirs = and(eq(proofs.gameId, gameId), inArray(proofs.seat, seats));
    return this.connection.db.select().from(proofs).where(theirs).orderBy(proofs.number);
  }

  /** How many approved proofs each member has sent for each seat, highest first. A name is that of their latest. */
  async countApproved(gameId: string, among: Among): Promise<Credit[]> {
    const { db, tables } = this.connection;
    const { proofs, events } = tables;
    const { seat, userId, number } = proofs;
    const theirs = 'userId' in among ? eq(userId, among.userId) : inArray(seat, [...among.seats]);
    const counts = db
      .select({
        seat,
        userId,
        proofs: count().as('proofs'),
        first: min(number).as('first'),
        last: max(number).as('last'),
      })
      .from(proofs)
      .where(and(eq(proofs.gameId, gameId), theirs, eq(proofs.approved, 1)))
      .groupBy(seat, userId)
      .as('counts');
    return db
      .select({ seat: counts.seat, userId: counts.userId, name: events.actorName, proofs: counts.proofs })
      .from(counts)
      .leftJoin(events, and(eq(events.gameId, gameId), eq(events.number, counts.last)))
      .orderBy(desc(counts.proofs), sql`${counts.first}`);
  }

  /** The log positions of those whose `approved` is still unknown. */
  async listUnsettled(gameId: string): Promise<number[]> {
    const { db, tables } = this.connection;
    const { proofs } = tables;
    const rows = await db
      .select({ number: proofs.number })
      .from(proofs)
      .where(and(eq(proofs.gameId, gameId), isNull(proofs.approved)));
    return rows.map(({ number }) => number);
  }

  /** Fills in `approved`, unless a change has done so meanwhile. */
  async settle(gameId: string, number: number, isApproved: boolean): Promise<void> {
    const { db, tables } = this.connection;
    const { proofs } = tables;
    await db
      .update(proofs)
      .set({ approved: Number(isApproved) })
      .where(and(eq(proofs.gameId, gameId), eq(proofs.number, number), isNull(proofs.approved)));
  }

  /** The first earlier submission of the same race that had one of this one's pictures. */
  async findSamePicture({ gameId, number, pictureHashes }: Submission): Promise<Submission | undefined> {
    if (!pictureHashes) return undefined;
    const { db, tables } = this.connection;
    const { proofs } = tables;
    const shares = or(...pictureHashes.split(' ').map((hash) => like(proofs.pictureHashes, `%${hash}%`)));
    const earlier = and(eq(proofs.gameId, gameId), lt(proofs.number, number), shares);
    return (await db.select().from(proofs).where(earlier).orderBy(proofs.number).limit(1))[0];
  }

  async amend(id: string, changes: Partial<Submission>): Promise<void> {
    const { db, tables } = this.connection;
    const { proofs } = tables;
    await db.update(proofs).set(changes).where(eq(proofs.id, id));
  }

  async listFiles(id: string): Promise<SubmissionFile[]> {
    const { db, tables } = this.connection;
    const { proofFiles } = tables;
    return db
      .select({ name: proofFiles.name, data: proofFiles.data })
      .from(proofFiles)
      .where(eq(proofFiles.proofId, id))
      .orderBy(proofFiles.name);
  }

  /** The total size of the files that a server's races hold. */
  async sumBytes(guildId: string): Promise<number> {
    const { db, tables } = this.connection;
    const { proofFiles, games } = tables;
    const [row] = await db
      .select({ bytes: sql`sum(length(${proofFiles.data}))`.mapWith(Number) })
      .from(proofFiles)
      .innerJoin(games, eq(games.id, proofFiles.gameId))
      .where(eq(games.guildId, guildId));
    return row?.bytes ?? 0;
  }

  async dropFiles(id: string): Promise<void> {
    const { db, tables } = this.connection;
    const { proofFiles } = tables;
    await db.delete(proofFiles).where(eq(proofFiles.proofId, id));
  }
}
