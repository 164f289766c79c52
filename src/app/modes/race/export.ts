import type { LogEntry, StoredGame } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { ExportDetails } from '../../community/model.js';
import { outcomesIn } from './outcomes.js';

export async function raceExportDetails(
  queries: Queries,
  game: StoredGame<'race'>,
  log: readonly LogEntry[],
): Promise<ExportDetails> {
  const members = new Map<number, string[]>();
  for (const { seat, name } of await queries.races.members(game.id))
    if (seat !== null) members.set(seat, [...(members.get(seat) ?? []), name]);

  const outcomes = outcomesIn(log);
  const channelLink = `https://discord.com/channels/${game.guildId}/${game.options.event.reviewChannelId}`;
  const submissions = (await queries.submissions.ofGame(game.id)).flatMap((submission) => {
    const outcome = outcomes.get(submission.number);
    const decided = outcome?.status === 'approved' || outcome?.status === 'rejected' ? [outcome.entry.number] : [];
    const messageLink = submission.messageId && `${channelLink}/${submission.messageId}`;
    return [submission.number, ...decided].map((number) => [number, { ...submission, messageLink }] as const);
  });
  return { members, submissions: new Map(submissions) };
}
