import { isRejection } from '../../../engine/events.js';
import type { LogEntry, StoredGame } from '../../../store/model/game.js';
import type { Submission } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { ExportDetails } from '../model.js';
import { countCredits, listStatusChanges } from './outcomes.js';
import { getReviewChannel } from './proof-announcements.js';

export async function readExportDetails(queries: Queries, game: StoredGame<'race'>): Promise<ExportDetails> {
  const log = await queries.log.listAll(game);
  const submissions = new Map<number, Submission & { messageLink: string | null }>();
  const stored = new Map(
    (await queries.submissions.listForGame(game.id)).map((submission) => [submission.number, submission]),
  );
  for (const { number, entry } of listStatusChanges(log)) {
    const submission = stored.get(number);
    const { event } = entry;
    const isVerdict = event.type === 'approved' || isRejection(event);
    // A verdict can also withdraw other proofs, and its row is not about those.
    const isAboutIt = number === entry.number || (isVerdict && ('proof' in event ? event.proof : number) === number);
    if (!submission || !isAboutIt) continue;
    const { messageId } = submission;
    const messageLink =
      messageId && `https://discord.com/channels/${game.guildId}/${getReviewChannel(game, submission)}/${messageId}`;
    submissions.set(entry.number, { ...submission, messageLink });
  }
  return {
    credits: countCredits(log),
    members: await listAllMembers(queries, game, log),
    tasks: await queries.races.listTasks(game.id),
    pools: await queries.races.listPools(game.id),
    revisions: await queries.races.listRevisions(game.id),
    submissions,
  };
}

/** The listed members, plus anyone whom the log shows playing for a team. */
async function listAllMembers(
  { races }: Queries,
  game: StoredGame,
  log: readonly LogEntry[],
): Promise<ExportDetails['members']> {
  const members = new Map<string, ExportDetails['members'][number]>();
  for (const { actorId: userId, actorName, event } of log)
    if (userId && (event.type === 'rolled' || event.type === 'submitted'))
      members.set(userId, { userId, name: actorName ?? `<@${userId}>`, seat: event.seat });
  for (const member of await races.listMembers(game.id)) members.set(member.userId, member);
  return [...members.values()];
}
