import type {
  LogEntry,
  Player,
  Receipt,
  ReviewQueue,
  Snapshot,
  SubmissionView,
  Task,
  TeamNotice,
} from '../../../app/model.js';
import { completes } from '../../../engine/events.js';
import { rollButton } from '../../community/board.js';
import { toldChange } from '../../community/changes.js';
import { controlId } from '../../controls.js';
import { say } from '../../language.js';
import { safeLink } from '../../markup.js';
import type { Button, Form, Message } from '../../message.js';
import { MESSAGE_ROOM } from '../../message.js';
import { actorIn } from '../../play/moderation.js';
import { mentionByName, noTokens, playerName, tokenOf } from '../../play/players.js';
import { clip, lines, literal, someLines, timestamp } from '../../text.js';
import { eventTitle, taskTitle } from '../../titles.js';
import { progressOf, taskLines } from './task.js';

/** As many as a select holds. */
const CHOICES = 25;
/** For the line that counts what a list leaves out. */
const ROOM_FOR_REST = 60;

const NO_SENDER = { by: 'unknown', sender: '' } as const;

const senderOf = ({ submission: { userId }, senderName }: Pick<SubmissionView, 'submission' | 'senderName'>) =>
  userId ? ({ by: 'sender', sender: mentionByName(userId, senderName) } as const) : NO_SENDER;

const racerName = (team: Player) => playerName(team, team.holder.kind === 'member' ? noTokens : tokenOf);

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
      id: controlId('approve', id),
      label: progress ? say('button-proof-approve-one') : say('button-proof-approve'),
      tone: 'success',
    },
    ...(progress
      ? [
          { id: controlId('credit', id), label: say('button-proof-count-as') },
          { id: controlId('complete', id), label: say('button-proof-complete') },
        ]
      : []),
    { id: controlId('reject', id), label: say('button-proof-reject'), tone: 'danger' },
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
    text: text.length <= MESSAGE_ROOM ? text : textWith(task && { title: task.title }),
    files: files?.map((file) => ({ ...file, alt: say('proof-picture-alt', { square: String(square) }) })) ?? 'kept',
    rows: outcome.status === 'waiting' ? [decisions] : [],
  };
}

/** What an approval counted for, where its task has a count. */
const tallyOf = ({ event }: LogEntry) =>
  event.type === 'approved' && event.needs
    ? { credit: event.credit ?? 1, done: event.done ?? 0, needs: event.needs }
    : undefined;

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

const isUnreviewed = ({ game, outcome }: SubmissionView) =>
  game.options.event.approveAfter !== undefined && outcome.entry.actorId === null;

function whyWithdrawn({ outcome, team: { holder } }: SubmissionView) {
  const { event } = outcome.entry;
  if (event.type === 'approved') return 'done';
  if (event.type === 'waived') return 'waived';
  if (holder.kind === 'member') return event.type === 'left' ? 'player-out' : 'player-moved';
  return event.type === 'left' ? 'team-out' : 'team-moved';
}

export const proofMovedMessage = (): Message => ({ text: say('proof-moved') });

export const reviewMovedMessage = ({ game }: Snapshot, channelId: string): Message => ({
  text: say('proof-review-moved', { channel: `<#${game.channelId}>`, review: `<#${channelId}>` }),
  private: true,
});

export const rejectForm = ({ submission }: SubmissionView): Form => ({
  id: controlId('reject-reason', submission.id),
  title: say('proof-form-reject'),
  fields: [{ id: 'reason', label: say('proof-field-reason'), max: 300, long: true }],
});

export function creditForm({ submission, team, task }: SubmissionView): Form {
  const progress = progressOf(team, task);
  const hint = progress ? say('proof-field-credit-hint', progress) : say('proof-field-credit-hint-none');
  return {
    id: controlId('credit-number', submission.id),
    title: say('proof-form-credit'),
    fields: [{ id: 'credit', label: say('proof-field-credit'), hint, max: 7 }],
  };
}

/** What became of a submission, for its team, with what they can do now. */
export function decisionMessage(decision: TeamNotice): Message {
  const { game, submission, outcome, team, rolls } = decision;
  const { square, userId } = submission;
  const { status, entry } = outcome;
  const { task = 'none' } = team;
  const isDone = status === 'approved' && (entry.event.type !== 'approved' || completes(entry.event));
  // A notice that was held up says nothing of what to do if the team has moved on.
  const stillApplies = status === 'withdrawn' || !!rolls || (team.position === square && (task === 'none') === isDone);
  const racing = stillApplies && game.state.phase === 'playing' && team.status === 'playing';
  const buttons = {
    none: [rollButton(game)],
    open: [{ id: controlId('task', game.id), label: say('button-race-task') }],
    submitted: [],
  }[task];
  const goesOn = racing || (stillApplies && task === 'open' && game.state.phase === 'paused');
  return {
    text:
      lines(outcomeForTeam(decision), rolls && toldChange({ game, excerpt: rolls })) +
      (racing ? whatNext(decision) : ''),
    pings: userId ? [userId] : [],
    rows: goesOn && buttons.length > 0 ? [buttons] : [],
  };
}

/** With the space or line break that sets it off. */
function whatNext({ game, outcome, team, readyAt, rolls, nextTask }: TeamNotice): string {
  const { task = 'none' } = team;
  if (task === 'submitted') return '';
  if (task === 'none') {
    const held = game.setup.mode.cooldown ? 'proof-next-cooldown' : 'proof-next-frozen';
    return ` ${readyAt ? say(held, { date: timestamp(readyAt, 'f') }) : say('proof-next-roll')}`;
  }
  if (!rolls) return `\n${say(outcome.status === 'approved' ? 'proof-next-more' : 'proof-next-new')}`;
  return `\n${nextTask ? taskLines(team.position, { title: nextTask.title, count: nextTask.count }) : say('proof-next-task')}`;
}

function outcomeForTeam(notice: TeamNotice): string {
  const { game, submission, outcome, secluded, team } = notice;
  const { square, userId } = submission;
  const sender = userId ? ({ by: 'sender', sender: `<@${userId}>` } as const) : NO_SENDER;
  const proof = { who: racerName(team), square: String(square), ...sender };
  // Where other teams can read along, a count or a reason could give a hidden task away.
  const shown = secluded || !game.options.event.hidden;
  switch (outcome.status) {
    case 'approved': {
      const id = isUnreviewed(notice) ? 'proof-notice-passed' : 'proof-notice-approved';
      const tally = shown && tallyOf(outcome.entry);
      return `✅ ${tally ? say(`${id}-for`, { ...proof, ...tally }) : say(id, proof)}`;
    }
    case 'rejected':
      return lines(
        `❌ ${say('proof-notice-rejected', proof)}`,
        shown ? `> ${literal(submission.reason ?? '', 300)}` : say('proof-notice-reason-hidden'),
      );
    case 'undone':
      return `↩️ ${say('proof-notice-undone', proof)}`;
    case 'withdrawn':
      return `↩️ ${say(`proof-notice-withdrawn-${whyWithdrawn(notice)}`, proof)}`;
    case 'waiting':
    case 'unreviewed':
      return say(`proof-notice-${outcome.status}`, proof);
  }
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
    text: lines(heading, someLines(listed, MESSAGE_ROOM - lines(heading, note).length - ROOM_FOR_REST), note),
    rows: [{ id: controlId('queue-pick'), placeholder: say('proof-queue-list'), choices }],
    private: true,
  };
}
