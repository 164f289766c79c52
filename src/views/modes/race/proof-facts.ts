import type { LogEntry, Player, SubmissionView } from '../../../app/model.js';
import { noTokens, playerName, tokenOf } from '../../play/players.js';

// What the reviewers' message about a proof and the team's notice both say.

export const NO_SENDER = { by: 'unknown', sender: '' } as const;

export const racerName = (team: Player) => playerName(team, team.holder.kind === 'member' ? noTokens : tokenOf);

/** What an approval counted for, where its task has a count. */
export const tallyOf = ({ event }: LogEntry) =>
  event.type === 'approved' && event.needs
    ? { credit: event.credit ?? 1, done: event.done ?? 0, needs: event.needs }
    : undefined;

export const isUnreviewed = ({ game, outcome }: SubmissionView) =>
  game.options.event.approveAfter !== undefined && outcome.entry.actorId === null;

export function whyWithdrawn({ outcome, team: { holder } }: SubmissionView) {
  const { event } = outcome.entry;
  if (event.type === 'approved') return 'done';
  if (event.type === 'waived') return 'waived';
  if (holder.kind === 'member') return event.type === 'left' ? 'player-out' : 'player-moved';
  return event.type === 'left' ? 'team-out' : 'team-moved';
}
