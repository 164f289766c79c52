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
import { clip, count, lines, literal, someLines, timestamp, title } from '../../text.js';
import { progressOf, taskLines } from './task.js';

/** As many as a select holds. */
const CHOICES = 25;

const by = ({ submission: { userId }, senderName }: Pick<SubmissionView, 'submission' | 'senderName'>) =>
  userId ? ` by ${mentionByName(userId, senderName)}` : '';

const racerName = (team: Player) => playerName(team, team.holder.kind === 'member' ? noTokens : tokenOf);

export const receiptMessage = ({ blockedChannelId, deadLink }: Receipt): Message => ({
  text: lines(
    blockedChannelId
      ? `Your proof is saved, but the bot cannot post it in <#${blockedChannelId}>. Tell a moderator, who can review it with \`/snl-mod event queue\`.`
      : 'Your proof is with the moderators.',
    'You will be pinged when they have decided.',
    deadLink && 'The picture behind your link has expired or is too big to copy, so they get the link alone.',
  ),
  private: true,
});

/** A submission as reviewers see it. Once its message has the pictures, it keeps them. */
export function submissionMessage(view: SubmissionView): Message {
  const { submission, outcome, team, files } = view;
  const { id, square, note, link, taskTitle } = submission;
  const task = view.task ?? (taskTitle === null ? undefined : { title: taskTitle });
  const progress = outcome.status === 'waiting' && progressOf(team, task);
  const decisions: Button[] = [
    { id: controlId('approve', id), label: progress ? 'Approve 1' : 'Approve', tone: 'success' },
    ...(progress
      ? [
          { id: controlId('credit', id), label: 'Count as…' },
          { id: controlId('complete', id), label: 'Complete the task' },
        ]
      : []),
    { id: controlId('reject', id), label: 'Reject', tone: 'danger' },
  ];
  const textWith = (shown: Task | undefined) =>
    lines(
      `**Proof from** ${racerName(team)}, sent${by(view)}`,
      shown && taskLines(square, shown, 400),
      shown && taskTitle && taskTitle !== shown.title && `⚠️ It was sent for “${literal(taskTitle, 40)}”.`,
      note && `Note: ${literal(note, 500)}`,
      link && safeLink(link),
      progress && `-# ${progress} were approved when this was posted.`,
      outcomeLine(view),
    );
  const text = textWith(task);
  return {
    // The task can be read elsewhere, unlike what the team sent.
    text: text.length <= MESSAGE_ROOM ? text : textWith(task && { title: task.title }),
    files: files?.map((file) => ({ ...file, alt: `Proof for square ${square}` })) ?? 'kept',
    rows: outcome.status === 'waiting' ? [decisions] : [],
  };
}

/** What an approval counted for, where its task has a count. */
const tallyOf = ({ event }: LogEntry) =>
  event.type === 'approved' && event.needs
    ? ` for ${event.credit}, which makes **${event.done} of ${event.needs}**`
    : '';

function outcomeLine(view: SubmissionView): string | undefined {
  const { submission } = view;
  const { status, entry } = view.outcome;
  const actor = actorIn(entry);
  const byModerator = actor ? ` by ${actor}` : '';
  switch (status) {
    case 'waiting':
      return undefined;
    case 'approved':
      return `✅ **Approved**${isUnreviewed(view) ? ' without review' : byModerator}${tallyOf(entry)}`;
    case 'rejected':
      return `❌ **Rejected**${byModerator}: ${literal(submission.reason ?? '', 300)}`;
    case 'undone':
      return `↩️ **The approval was undone**${byModerator}`;
    case 'withdrawn':
      return `**Withdrawn:** ${whyWithdrawn(view)}.`;
    case 'unreviewed':
      return '**Not reviewed:** the race ended first.';
  }
}

const isUnreviewed = ({ game, outcome }: SubmissionView) =>
  game.options.event.approveAfter !== undefined && outcome.entry.actorId === null;

function whyWithdrawn({ outcome, team: { holder } }: SubmissionView): string {
  const { event } = outcome.entry;
  if (event.type === 'approved') return 'the task is done';
  if (event.type === 'waived') return 'a moderator removed the task or lowered its count';
  if (holder.kind === 'member')
    return event.type === 'left' ? 'the player is out of the race' : "a moderator corrected the player's position";
  return event.type === 'left' ? 'a moderator removed the team' : "a moderator corrected the team's position";
}

export const proofMovedMessage = (): Message => ({ text: say('proof-moved') });

export const reviewMovedMessage = ({ game }: Snapshot, channelId: string): Message => ({
  text: `Proof from the race in <#${game.channelId}> now goes to <#${channelId}>, and any that is waiting is posted there. `,
  private: true,
});

export const rejectForm = ({ submission }: SubmissionView): Form => ({
  id: controlId('reject-reason', submission.id),
  title: 'Reject this proof',
  fields: [{ id: 'reason', label: 'Why? They will read this.', max: 300, long: true }],
});

export const creditForm = ({ submission, team, task }: SubmissionView): Form => ({
  id: controlId('credit-number', submission.id),
  title: 'Approve this proof',
  fields: [
    { id: 'credit', label: 'How many does it count for?', hint: `${progressOf(team, task) ?? 'None'} so far`, max: 7 },
  ],
});

/** What became of a submission, for its team, with what they can do now. */
export function decisionMessage(decision: TeamNotice): Message {
  const { game, submission, outcome, team, readyAt, rolls, nextTask } = decision;
  const { square, userId } = submission;
  const { status, entry } = outcome;
  const { task = 'none' } = team;
  const isDone = status === 'approved' && (entry.event.type !== 'approved' || completes(entry.event));
  // A notice that was held up says nothing of what to do if the team has moved on.
  const stillApplies = status === 'withdrawn' || !!rolls || (team.position === square && (task === 'none') === isDone);
  const racing = stillApplies && game.state.phase === 'playing' && team.status === 'playing';
  const held = game.setup.mode.cooldown ? 'You can roll at' : 'You are frozen until';
  const roll = readyAt ? ` ${held} ${timestamp(readyAt, 'f')}.` : ' You can roll.';
  const send = rolls
    ? `\n${nextTask ? taskLines(team.position, { title: nextTask.title, count: nextTask.count }) : 'Press **Task** for the next one.'}`
    : `\nSend ${status === 'approved' ? 'more' : 'new'} proof with \`/snl submit\`.`;
  const next = { none: roll, open: send, submitted: '' }[task];
  const buttons = {
    none: [rollButton(game)],
    open: [{ id: controlId('task', game.id), label: 'Task' }],
    submitted: [],
  }[task];
  const goesOn = racing || (stillApplies && task === 'open' && game.state.phase === 'paused');
  const proof = `${racerName(team)}: the proof for square ${square}${userId ? ` by <@${userId}>` : ''}`;
  return {
    text: lines(outcomeForTeam(decision, proof), rolls && toldChange({ game, excerpt: rolls })) + (racing ? next : ''),
    pings: userId ? [userId] : [],
    rows: goesOn && buttons.length > 0 ? [buttons] : [],
  };
}

function outcomeForTeam(notice: TeamNotice, proof: string): string {
  const { game, submission, outcome, secluded } = notice;
  // Where other teams can read along, a count or a reason could give a hidden task away.
  const shown = secluded || !game.options.event.hidden;
  switch (outcome.status) {
    case 'approved':
      return `✅ ${proof} was approved${isUnreviewed(notice) ? ' without review' : ''}${shown ? tallyOf(outcome.entry) : ''}.`;
    case 'rejected':
      return lines(
        `❌ ${proof} was rejected.`,
        shown ? `> ${literal(submission.reason ?? '', 300)}` : 'Press **Task** to read why.',
      );
    case 'undone':
      return `↩️ ${proof} no longer counts, because a moderator undid its approval.`;
    case 'withdrawn':
      return `↩️ ${proof} was withdrawn, because ${whyWithdrawn(notice)}.`;
    case 'waiting':
      return `${proof} is waiting for review again.`;
    case 'unreviewed':
      return `${proof} was not reviewed, because the race ended first.`;
  }
}

export function queueMessage({ game, waiting }: ReviewQueue): Message {
  const race = title(game.options.event.title);
  if (waiting.length === 0) return { text: `No proof is waiting in **${race}**.`, private: true };
  const listed = waiting.map((one) => `${racerName(one.team)} on ${one.submission.square}, sent${by(one)}`);
  const choices = waiting.slice(0, CHOICES).map(({ submission, team }) => ({
    value: submission.id,
    label: clip(`Square ${submission.square}: ${team.holder.name}`, 100),
  }));
  return {
    text: lines(
      `**${count(waiting.length, 'proof')} waiting** in ${race}, oldest first`,
      someLines(listed, MESSAGE_ROOM - 200),
      waiting.length > CHOICES && `-# The list below has the oldest ${CHOICES}.`,
    ),
    rows: [{ id: controlId('queue-pick'), placeholder: 'Open one', choices }],
    private: true,
  };
}
