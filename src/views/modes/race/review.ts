import type { Dossier, Queue } from '../../../app/model.js';
import { rollButton } from '../../community/board.js';
import { controlId } from '../../controls.js';
import type { Form, Message } from '../../message.js';
import { holderOf, player } from '../../play/players.js';
import { clip, count, lines, literal } from '../../text.js';
import { safeLink, taskLines } from './task.js';

const by = (userId: string | null) => (userId ? ` by <@${userId}>` : '');

export const SUBMITTED: Message = {
  text: 'Your proof is with the moderators. You will be pinged when they have decided.',
  private: true,
};

/** Proof as reviewers see it. Once its message has the pictures, it keeps them. */
export function dossierMessage({ game, proof, task, files }: Dossier): Message {
  const { id, seat, square, userId, note, link, status, reviewerId, reason } = proof;
  const verdicts = {
    waiting: undefined,
    approved: `✅ **Approved**${by(reviewerId)}`,
    rejected: `❌ **Rejected**${by(reviewerId)}: ${literal(reason ?? '', 300)}`,
    void: "**Withdrawn:** a moderator corrected the team's position.",
  };
  return {
    text: lines(
      `**Proof from** ${player(game, seat)}, sent${by(userId)}`,
      task && taskLines(square, task, 400),
      note && `Note: ${literal(note, 500)}`,
      link && safeLink(link),
      verdicts[status],
    ),
    files: files?.map((file) => ({ ...file, alt: `Proof for square ${square}` })) ?? 'kept',
    rows:
      status === 'waiting'
        ? [
            [
              { id: controlId('approve', id), label: 'Approve', tone: 'success' },
              { id: controlId('reject', id), label: 'Reject', tone: 'danger' },
            ],
          ]
        : [],
  };
}

export const rejectForm = ({ proof }: Dossier): Form => ({
  id: controlId('reject-reason', proof.id),
  title: 'Reject this proof',
  fields: [{ id: 'reason', label: 'Why? The team will read this.', max: 300, long: true }],
});

/** Where other teams can read along, a reason could give a hidden task away. */
export function decisionMessage({ game, proof, secluded }: Dossier & { secluded: boolean }): Message {
  const { seat, square, userId, status, reason } = proof;
  const what = `${player(game, seat)}: the proof for square ${square}${by(userId)} was`;
  const pings = userId ? [userId] : [];
  if (status === 'approved') {
    const rolls = game.state.phase !== 'over' && game.seats.get(seat)?.status === 'playing';
    return {
      text: `✅ ${what} approved.${rolls ? ' You can roll.' : ''}`,
      pings,
      rows: rolls ? [[rollButton(game)]] : [],
    };
  }
  const why =
    secluded || !game.options.event?.hidden ? `> ${literal(reason ?? '', 300)}` : 'Press **Task** to read why.';
  return {
    text: lines(`❌ ${what} rejected.`, why, 'Send new proof with `/snl submit`.'),
    pings,
    rows: [[{ id: controlId('task', game.id), label: 'Task' }]],
  };
}

export function queueMessage({ game, waiting }: Queue): Message {
  if (waiting.length === 0) return { text: 'No proof is waiting.', private: true };
  const choices = waiting.map(({ id, seat, square }) => ({
    value: id,
    label: clip(`Square ${square}: ${holderOf(game, seat).name}`, 100),
  }));
  return {
    text: lines(
      `**${count(waiting.length, 'proof')} waiting,** oldest first`,
      ...waiting.map(({ seat, square, userId }) => `${player(game, seat)} on ${square}, sent${by(userId)}`),
    ),
    rows: [{ id: controlId('queue-pick'), placeholder: 'Open one', choices }],
    private: true,
  };
}
