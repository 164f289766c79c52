import { and, eq, inArray, like, lt, or, sql } from 'drizzle-orm';
import type { Connection } from '../driver.js';
import type { Submission, SubmissionFile } from '../model/race.js';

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
