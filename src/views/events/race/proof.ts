import type { LogEntry, Receipt, ReviewQueue, Snapshot, SubmissionView, Task, TeamNotice } from '../../../app/model.js';
import { completesTask } from '../../../engine/events.js';
import { getRulesVersion } from '../../../engine/game.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import { type Button, type Form, MAX_MESSAGE_LENGTH, type Message } from '../../message.js';
import { formatTimestamp } from '../../numbers.js';
import { formatActor } from '../../play/moderation.js';
import { mentionByName } from '../../play/players.js';
import { clip, escapeLink, escapeText, fitLines, joinLines } from '../../text.js';
import { formatEventTitle, getTaskTitle } from '../../titles.js';
import { describeChange } from '../announcements.js';
import { makeRollButton } from '../board.js';
import { formatRacerName } from '../notices.js';
import { formatTaskLines, getProgress } from './tasks.js';

// A submission as its sender, its reviewers and its team see it.

/** The most entries that a select menu holds. */
const MAX_CHOICES = 25;
/** Kept free for the line that counts what a list leaves out. */
const ROOM_FOR_REST = 60;

const getSender = ({ submission: { userId }, senderName }: Pick<SubmissionView, 'submission' | 'senderName'>) =>
  userId ? ({ by: 'sender', sender: mentionByName(userId, senderName) } as const) : NO_SENDER;

export const renderProofReceipt = ({ blockedChannelId, deadLink }: Receipt): Message => ({
  text: joinLines(
    blockedChannelId ? say('proof-saved-but-blocked', { channel: `<#${blockedChannelId}>` }) : say('proof-received'),
    say('proof-will-ping'),
    deadLink && say('proof-dead-link'),
  ),
  private: true,
});

/** A submission as reviewers see it. An edit keeps the pictures that the message already has. */
export function renderSubmission(view: SubmissionView): Message {
  const { game, submission, outcome, team, files, titleOnArrival, samePicture } = view;
  const { id, square, note, link, taskTitle: sentFor } = submission;
  const task = view.task ?? (sentFor === null ? undefined : { title: sentFor });
  const progress = outcome.status === 'waiting' && getProgress(team, task);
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
  const reopen = { id: makeControlId('reopen', id), label: say('button-proof-reopen') };
  const canReopen = outcome.status === 'rejected' && game.endedAt === null && getRulesVersion(game.setup) >= 3;
  const buildText = (shown: Task | undefined) =>
    joinLines(
      say('proof-heading', { who: formatRacerName(team), ...getSender(view) }),
      `-# ${formatEventTitle(game)} · <#${game.channelId}>`,
      shown && formatTaskLines(square, shown, 400),
      shown &&
        sentFor &&
        sentFor !== shown.title &&
        `⚠️ ${say('proof-sent-for', { task: escapeText(getTaskTitle({ title: sentFor }), 40) })}`,
      titleOnArrival &&
        sentFor === shown?.title &&
        titleOnArrival !== sentFor &&
        `⚠️ ${say('proof-task-was', { task: escapeText(getTaskTitle({ title: titleOnArrival }), 40) })}`,
      samePicture &&
        `⚠️ ${say('proof-same-picture', { who: formatRacerName(samePicture.team), square: String(samePicture.square) })}`,
      note && say('proof-note', { note: escapeText(note, 500) }),
      link && escapeLink(link),
      progress && `-# ${say('proof-progress', progress)}`,
      formatOutcomeLine(view),
    );
  const text = buildText(task);
  return {
    // If it is too long, the task's text is dropped, since that can be read elsewhere.
    text: text.length <= MAX_MESSAGE_LENGTH ? text : buildText(task && { title: task.title }),
    files: files?.map((file) => ({ ...file, alt: say('proof-picture-alt', { square: String(square) }) })) ?? 'kept',
    rows: outcome.status === 'waiting' ? [decisions] : canReopen ? [[reopen]] : [],
  };
}

function formatOutcomeLine(view: SubmissionView): string | undefined {
  const { submission } = view;
  const { status, entry } = view.outcome;
  const moderator = formatActor(entry) ?? '';
  const decider = { by: moderator ? 'moderator' : 'unknown', moderator } as const;
  switch (status) {
    case 'waiting':
      return undefined;
    case 'approved': {
      const approver = { moderator, by: wasAutoApproved(view) ? 'nobody' : decider.by } as const;
      const tally = getApprovalCount(entry);
      return `✅ ${tally ? say('proof-approved-for', { ...approver, ...tally }) : say('proof-approved', approver)}`;
    }
    case 'rejected':
      return `❌ ${say('proof-rejected', { ...decider, reason: escapeText(submission.reason ?? '', 300) })}`;
    case 'undone':
      return `↩️ ${say('proof-undone', decider)}`;
    case 'withdrawn':
      return say(`proof-withdrawn-${getWithdrawalReason(view)}`);
    case 'unreviewed':
      return say('proof-unreviewed');
  }
}

export const renderProofMoved = (): Message => ({ text: say('proof-moved') });

export const renderReviewMoved = ({ game }: Snapshot, channelId: string): Message => ({
  text: say('proof-review-moved', { channel: `<#${game.channelId}>`, review: `<#${channelId}>` }),
  private: true,
});

export const renderRejectForm = ({ submission }: SubmissionView): Form => ({
  id: makeControlId('reject-reason', submission.id),
  title: say('proof-form-reject'),
  fields: [{ id: 'reason', label: say('proof-field-reason'), max: 300, long: true }],
});

export function renderCreditForm({ submission, team, task }: SubmissionView): Form {
  const progress = getProgress(team, task);
  const hint = progress ? say('proof-field-credit-hint', progress) : say('proof-field-credit-hint-none');
  return {
    id: makeControlId('credit-number', submission.id),
    title: say('proof-form-credit'),
    fields: [{ id: 'credit', label: say('proof-field-credit'), hint, max: 7 }],
  };
}

export function renderQueue({ game, waiting }: ReviewQueue): Message {
  const event = formatEventTitle(game);
  if (waiting.length === 0) return { text: say('proof-queue-empty', { event }), private: true };
  const listed = waiting.map((one) =>
    say('proof-queue-item', {
      who: formatRacerName(one.team),
      square: String(one.submission.square),
      ...getSender(one),
    }),
  );
  const choices = waiting.slice(0, MAX_CHOICES).map(({ submission, team }) => ({
    value: submission.id,
    label: clip(say('proof-queue-choice', { square: String(submission.square), who: team.holder.name }), 100),
  }));
  const heading = say('proof-queue-heading', { waiting: waiting.length, event });
  const note = waiting.length > MAX_CHOICES ? `-# ${say('proof-queue-oldest', { shown: MAX_CHOICES })}` : undefined;
  return {
    text: joinLines(
      heading,
      fitLines(listed, MAX_MESSAGE_LENGTH - joinLines(heading, note).length - ROOM_FOR_REST),
      note,
    ),
    rows: [{ id: makeControlId('queue-pick'), placeholder: say('proof-queue-list'), choices }],
    private: true,
  };
}

/** Tells a team what became of their proof, and what they can do now. */
export function renderDecision(decision: TeamNotice): Message {
  const { game, submission, outcome, team, rolls } = decision;
  const { square, userId } = submission;
  const { status, entry } = outcome;
  const { task = 'none' } = team;
  const isDone = status === 'approved' && (entry.event.type !== 'approved' || completesTask(entry.event));
  // A delayed notice gives no advice if the team has moved on.
  const stillApplies = status === 'withdrawn' || !!rolls || (team.position === square && (task === 'none') === isDone);
  const racing = stillApplies && game.state.phase === 'playing' && team.status === 'playing';
  const buttons = {
    none: [makeRollButton(game)],
    open: [{ id: makeControlId('task', game.id), label: say('button-race-task') }],
    submitted: [],
  }[task];
  const goesOn = racing || (stillApplies && task === 'open' && game.state.phase === 'paused');
  return {
    text:
      joinLines(describeOutcomeForTeam(decision), rolls && describeChange({ game, excerpt: rolls })) +
      (racing ? describeWhatNext(decision) : ''),
    pings: userId ? [userId] : [],
    rows: goesOn && buttons.length > 0 ? [buttons] : [],
  };
}

/** Starts with the space or line break that separates it. */
function describeWhatNext({ game, outcome, team, readyAt, rolls, nextTask }: TeamNotice): string {
  const { task = 'none' } = team;
  if (task === 'submitted') return '';
  if (task === 'none') {
    const held = game.setup.mode.cooldown ? 'proof-next-cooldown' : 'proof-next-frozen';
    return ` ${readyAt ? say(held, { date: formatTimestamp(readyAt, 'f') }) : say('proof-next-roll')}`;
  }
  if (!rolls) return `\n${say(outcome.status === 'approved' ? 'proof-next-more' : 'proof-next-new')}`;
  return `\n${nextTask ? formatTaskLines(team.position, nextTask, 600) : say('proof-next-task')}`;
}

function describeOutcomeForTeam(notice: TeamNotice): string {
  const { game, submission, outcome, inTeamChannel: secluded, team } = notice;
  const { square, userId } = submission;
  const sender = userId ? ({ by: 'sender', sender: `<@${userId}>` } as const) : NO_SENDER;
  const proof = { who: formatRacerName(team), square: String(square), ...sender };
  // Where other teams can read it, a count or a reason could reveal a hidden task.
  const shown = secluded || !game.options.event.hidden;
  switch (outcome.status) {
    case 'approved': {
      const id = wasAutoApproved(notice) ? 'proof-notice-passed' : 'proof-notice-approved';
      const tally = shown && getApprovalCount(outcome.entry);
      return `✅ ${tally ? say(`${id}-for`, { ...proof, ...tally }) : say(id, proof)}`;
    }
    case 'rejected':
      return joinLines(
        `❌ ${say('proof-notice-rejected', proof)}`,
        shown ? `> ${escapeText(submission.reason ?? '', 300)}` : say('proof-notice-reason-hidden'),
      );
    case 'undone':
      return `↩️ ${say('proof-notice-undone', proof)}`;
    case 'withdrawn':
      return `↩️ ${say(`proof-notice-withdrawn-${getWithdrawalReason(notice)}`, proof)}`;
    case 'waiting':
    case 'unreviewed':
      return say(`proof-notice-${outcome.status}`, proof);
  }
}

export const NO_SENDER = { by: 'unknown', sender: '' } as const;

/** What an approval counted for, if its task has a count. */
export const getApprovalCount = ({ event }: LogEntry) =>
  event.type === 'approved' && event.needs
    ? { credit: event.credit ?? 1, done: event.done ?? 0, needs: event.needs }
    : undefined;

export const wasAutoApproved = ({ game, outcome }: SubmissionView) =>
  game.options.event.approveAfter !== undefined && outcome.entry.actorId === null;

export function getWithdrawalReason({ outcome, team: { holder } }: SubmissionView) {
  const { event } = outcome.entry;
  if (event.type === 'approved') return 'done';
  if (event.type === 'waived') return 'waived';
  if (holder.kind === 'member') return event.type === 'left' ? 'player-out' : 'player-moved';
  return event.type === 'left' ? 'team-out' : 'team-moved';
}
