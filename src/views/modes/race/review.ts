import type { ReviewQueue, SubmissionView } from '../../../app/model.js';
import { rollButton } from '../../community/board.js';
import { controlId } from '../../controls.js';
import type { Button, Form, Message } from '../../message.js';
import { playerName } from '../../play/players.js';
import { clip, count, lines, literal } from '../../text.js';
import { safeLink, taskLines } from './task.js';

const by = (userId: string | null) => (userId ? ` by <@${userId}>` : '');

export const SUBMITTED: Message = {
  text: 'Your proof is with the moderators. You will be pinged when they have decided.',
  private: true,
};

/** A submission as reviewers see it. Once its message has the pictures, it keeps them. */
export function submissionMessage(view: SubmissionView): Message {
  const { submission, outcome, team, task, files } = view;
  const { id, square, userId, note, link } = submission;
  const decisions: Button[] = [
    { id: controlId('approve', id), label: 'Approve', tone: 'success' },
    { id: controlId('reject', id), label: 'Reject', tone: 'danger' },
  ];
  return {
    text: lines(
      `**Proof from** ${playerName(team)}, sent${by(userId)}`,
      task && taskLines(square, task, 400),
      note && `Note: ${literal(note, 500)}`,
      link && safeLink(link),
      outcomeLine(view),
    ),
    files: files?.map((file) => ({ ...file, alt: `Proof for square ${square}` })) ?? 'kept',
    rows: outcome.status === 'waiting' ? [decisions] : [],
  };
}

function outcomeLine({ outcome, submission }: SubmissionView): string | undefined {
  switch (outcome.status) {
    case 'waiting':
      return undefined;
    case 'approved':
      return `✅ **Approved**${by(outcome.entry.actorId)}`;
    case 'rejected':
      return `❌ **Rejected**${by(outcome.entry.actorId)}: ${literal(submission.reason ?? '', 300)}`;
    case 'withdrawn':
      return "**Withdrawn:** a moderator corrected the team's position.";
  }
}

export const rejectForm = ({ submission }: SubmissionView): Form => ({
  id: controlId('reject-reason', submission.id),
  title: 'Reject this proof',
  fields: [{ id: 'reason', label: 'Why? The team will read this.', max: 300, long: true }],
});

/** Where other teams can read along, a reason could give a hidden task away. */
export function decisionMessage({
  game,
  submission,
  outcome,
  team,
  secluded,
}: SubmissionView & { secluded: boolean }): Message {
  const { square, userId, reason } = submission;
  const what = `${playerName(team)}: the proof for square ${square}${by(userId)} was`;
  const pings = userId ? [userId] : [];
  if (outcome.status === 'approved') {
    const rolls = game.state.phase !== 'over' && team.status === 'playing';
    return {
      text: `✅ ${what} approved.${rolls ? ' You can roll.' : ''}`,
      pings,
      rows: rolls ? [[rollButton(game)]] : [],
    };
  }
  const why =
    secluded || !game.options.event.hidden ? `> ${literal(reason ?? '', 300)}` : 'Press **Task** to read why.';
  return {
    text: lines(`❌ ${what} rejected.`, why, 'Send new proof with `/snl submit`.'),
    pings,
    rows: [[{ id: controlId('task', game.id), label: 'Task' }]],
  };
}

export function queueMessage({ waiting }: ReviewQueue): Message {
  if (waiting.length === 0) return { text: 'No proof is waiting.', private: true };
  const choices = waiting.map(({ submission, team }) => ({
    value: submission.id,
    label: clip(`Square ${submission.square}: ${team.holder.name}`, 100),
  }));
  return {
    text: lines(
      `**${count(waiting.length, 'proof')} waiting,** oldest first`,
      ...waiting.map(
        ({ submission, team }) => `${playerName(team)} on ${submission.square}, sent${by(submission.userId)}`,
      ),
    ),
    rows: [{ id: controlId('queue-pick'), placeholder: 'Open one', choices }],
    private: true,
  };
}
