import type { Receipt, ReviewQueue, Snapshot, SubmissionView, Task } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import { safeLink } from '../../markup.js';
import type { Button, Form, Message } from '../../message.js';
import { MAX_MESSAGE_LENGTH } from '../../message.js';
import { actorIn } from '../../play/moderation.js';
import { mentionByName } from '../../play/players.js';
import { clip, lines, literal, someLines } from '../../text.js';
import { eventTitle, taskTitle } from '../../titles.js';
import { isUnreviewed, NO_SENDER, racerName, tallyOf, whyWithdrawn } from './proof-facts.js';
import { progressOf, taskLines } from './task.js';

/** As many as a select holds. */
const CHOICES = 25;
/** For the line that counts what a list leaves out. */
const ROOM_FOR_REST = 60;

const senderOf = ({ submission: { userId }, senderName }: Pick<SubmissionView, 'submission' | 'senderName'>) =>
  userId ? ({ by: 'sender', sender: mentionByName(userId, senderName) } as const) : NO_SENDER;

export const receiptMessage = ({ blockedChannelId, deadLink }: Receipt): Message => ({
  text: lines(
    blockedChannelId ? say('proof-saved-but-blocked', { channel: `<#${blockedChannelId}>` }) : say('proof-received'),
    say('proof-will-ping'),
    deadLink && say('proof-dead-link'),
  ),
  private: true,
});

/** A submission as reviewers see it. Once its message has the pictures, it keeps them. */
export function submissionMessage(view: SubmissionView): Message {
  const { submission, outcome, team, files } = view;
  const { id, square, note, link, taskTitle: sentFor } = submission;
  const task = view.task ?? (sentFor === null ? undefined : { title: sentFor });
  const progress = outcome.status === 'waiting' && progressOf(team, task);
  const decisions: Button[] = [
    {
      id: makeControlId('approve', id),
      label: progress ? say('button-proof-approve-one') : say('button-proof-approve'),
      tone: 'success',
    },
    ...(progress
      ? [
          { id: makeControlId('credit', id), label: say('button-proof-count-as') },
          { id: makeControlId('complete', id), label: say('button-proof-complete') },
        ]
      : []),
    { id: makeControlId('reject', id), label: say('button-proof-reject'), tone: 'danger' },
  ];
  const textWith = (shown: Task | undefined) =>
    lines(
      say('proof-heading', { who: racerName(team), ...senderOf(view) }),
      shown && taskLines(square, shown, 400),
      shown &&
        sentFor &&
        sentFor !== shown.title &&
        `⚠️ ${say('proof-sent-for', { task: literal(taskTitle({ title: sentFor }), 40) })}`,
      note && say('proof-note', { note: literal(note, 500) }),
      link && safeLink(link),
      progress && `-# ${say('proof-progress', progress)}`,
      outcomeLine(view),
    );
  const text = textWith(task);
  return {
    // The task can be read elsewhere, unlike what the team sent.
    text: text.length <= MAX_MESSAGE_LENGTH ? text : textWith(task && { title: task.title }),
    files: files?.map((file) => ({ ...file, alt: say('proof-picture-alt', { square: String(square) }) })) ?? 'kept',
    rows: outcome.status === 'waiting' ? [decisions] : [],
  };
}

function outcomeLine(view: SubmissionView): string | undefined {
  const { submission } = view;
  const { status, entry } = view.outcome;
  const moderator = actorIn(entry) ?? '';
  const decider = { by: moderator ? 'moderator' : 'unknown', moderator } as const;
  switch (status) {
    case 'waiting':
      return undefined;
    case 'approved': {
      const approver = { moderator, by: isUnreviewed(view) ? 'nobody' : decider.by } as const;
      const tally = tallyOf(entry);
      return `✅ ${tally ? say('proof-approved-for', { ...approver, ...tally }) : say('proof-approved', approver)}`;
    }
    case 'rejected':
      return `❌ ${say('proof-rejected', { ...decider, reason: literal(submission.reason ?? '', 300) })}`;
    case 'undone':
      return `↩️ ${say('proof-undone', decider)}`;
    case 'withdrawn':
      return say(`proof-withdrawn-${whyWithdrawn(view)}`);
    case 'unreviewed':
      return say('proof-unreviewed');
  }
}

export const proofMovedMessage = (): Message => ({ text: say('proof-moved') });

export const reviewMovedMessage = ({ game }: Snapshot, channelId: string): Message => ({
  text: say('proof-review-moved', { channel: `<#${game.channelId}>`, review: `<#${channelId}>` }),
  private: true,
});

export const rejectForm = ({ submission }: SubmissionView): Form => ({
  id: makeControlId('reject-reason', submission.id),
  title: say('proof-form-reject'),
  fields: [{ id: 'reason', label: say('proof-field-reason'), max: 300, long: true }],
});

export function creditForm({ submission, team, task }: SubmissionView): Form {
  const progress = progressOf(team, task);
  const hint = progress ? say('proof-field-credit-hint', progress) : say('proof-field-credit-hint-none');
  return {
    id: makeControlId('credit-number', submission.id),
    title: say('proof-form-credit'),
    fields: [{ id: 'credit', label: say('proof-field-credit'), hint, max: 7 }],
  };
}

export function queueMessage({ game, waiting }: ReviewQueue): Message {
  const event = eventTitle(game);
  if (waiting.length === 0) return { text: say('proof-queue-empty', { event }), private: true };
  const listed = waiting.map((one) =>
    say('proof-queue-item', { who: racerName(one.team), square: String(one.submission.square), ...senderOf(one) }),
  );
  const choices = waiting.slice(0, CHOICES).map(({ submission, team }) => ({
    value: submission.id,
    label: clip(say('proof-queue-choice', { square: String(submission.square), who: team.holder.name }), 100),
  }));
  const heading = say('proof-queue-heading', { waiting: waiting.length, event });
  const note = waiting.length > CHOICES ? `-# ${say('proof-queue-oldest', { shown: CHOICES })}` : undefined;
  return {
    text: lines(heading, someLines(listed, MAX_MESSAGE_LENGTH - lines(heading, note).length - ROOM_FOR_REST), note),
    rows: [{ id: makeControlId('queue-pick'), placeholder: say('proof-queue-list'), choices }],
    private: true,
  };
}
