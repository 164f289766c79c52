import type {
  GameView,
  LogEntry,
  Receipt,
  ReviewQueue,
  Snapshot,
  SubmissionView,
  Task,
  TeamNotice,
} from '../../../app/model.js';
import { completesTask } from '../../../engine/events.js';
import { getRulesVersion, hasNoDie } from '../../../engine/game.js';
import { hasTask } from '../../../engine/task-state.js';
import { makeControlId } from '../../controls.js';
import { joinWords, say } from '../../language.js';
import {
  type Button,
  type Form,
  MAX_CHOICES,
  MAX_MESSAGE_LENGTH,
  type Message,
  type Suggestion,
} from '../../message.js';
import { formatTimestamp } from '../../numbers.js';
import { tellReward } from '../../play/items.js';
import { formatActor } from '../../play/moderation.js';
import { withPoints } from '../../play/narration.js';
import { mentionByName } from '../../play/players.js';
import { clip, escapeLink, escapeText, fitLines, joinLines } from '../../text.js';
import { formatEventTitle, getTaskTitle } from '../../titles.js';
import { describeChange } from '../announcements.js';
import { makeRollButton } from '../board.js';
import { describeChoice, makeChoiceRows, withChoiceOrItems } from '../choice.js';
import { formatRacerName } from '../notices.js';
import { formatTaskLines, getProgress } from './tasks.js';

// A submission as its sender, its reviewers and its team see it.

/** Kept free for the line that counts what a list leaves out. */
const ROOM_FOR_REST = 60;

const getSender = ({ submission: { userId }, senderName }: Pick<SubmissionView, 'submission' | 'senderName'>) =>
  userId ? ({ by: 'sender', sender: mentionByName(userId, senderName) } as const) : NO_SENDER;

export function renderProofReceipt({ blockedChannelId, deadLink, counted }: Receipt): Message {
  const warning = deadLink && say('proof-dead-link');
  if (!counted) {
    const saved = blockedChannelId
      ? say('proof-saved-but-blocked', { channel: `<#${blockedChannelId}>` })
      : say('proof-received');
    return { text: joinLines(saved, say('proof-will-ping'), warning), private: true };
  }
  const { game, you, choice, readyAt, recent } = counted;
  const gained = recent.entries.reduce((sum, { event }) => sum + (('points' in event && event.points) || 0), 0);
  const counts = joinWords(`✅ ${withPoints(say('proof-counts'), gained)}`, ...recent.entries.map(describeEarned));
  if (choice)
    return { text: joinLines(counts, describeChoice(choice), warning), rows: makeChoiceRows(choice), private: true };
  const goesOn = game.state.phase === 'playing' && you?.status === 'playing';
  const hasMoved = recent.entries.some(({ event }) => event.type === 'rolled');
  const mayRoll = !hasTask(you);
  const next = mayRoll ? describeNextRoll(game, readyAt) : say(hasMoved ? 'proof-next-task' : 'proof-next-more');
  return withChoiceOrItems(
    {
      text: joinLines(joinWords(counts, goesOn && next), warning),
      rows: goesOn
        ? [[mayRoll ? makeRollButton(game) : { id: makeControlId('task', game.id), label: say('button-race-task') }]]
        : [],
      private: true,
    },
    counted,
  );
}

export const renderTaskSuggestions = (tasks: readonly { number: number; title: string }[]): Suggestion[] =>
  tasks.map((task) => ({ name: clip(`${task.number}. ${getTaskTitle(task)}`, 100), value: String(task.number) }));

function describeNextRoll({ setup }: GameView<'race'>, readyAt: number | undefined): string {
  if (!readyAt) return say(hasNoDie(setup) ? 'proof-next-move' : 'proof-next-roll');
  return say(setup.mode.cooldown ? 'proof-next-cooldown' : 'proof-next-frozen', {
    date: formatTimestamp(readyAt, 'f'),
  });
}

/** A submission as reviewers see it. An edit keeps the pictures that the message already has. */
export function renderSubmission(view: SubmissionView): Message {
  const { game, submission, outcome, team, files, titleOnArrival, samePicture } = view;
  const { id, square, note, link, taskTitle: sentFor } = submission;
  // The verdict names any reward, which the team may have had already.
  const task = view.task ? { ...view.task, reward: undefined } : sentFor === null ? undefined : { title: sentFor };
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
  const canRevoke = outcome.status === 'approved' && game.endedAt === null && game.options.event.trust;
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
      submission.squares !== null && say('proof-squares', { squares: submission.squares }),
      progress && `-# ${say('proof-progress', progress)}`,
      formatOutcomeLine(view),
      outcome.status === 'approved' && describeEarned(outcome.entry),
    );
  const text = buildText(task);
  return {
    // If it is too long, the task's text is dropped, since that can be read elsewhere.
    text: text.length <= MAX_MESSAGE_LENGTH ? text : buildText(task && { title: task.title }),
    files: files?.map((file) => ({ ...file, alt: say('proof-picture-alt', { square: String(square) }) })) ?? 'kept',
    rows: outcome.status === 'waiting' ? [decisions] : canRevoke ? [decisions.slice(-1)] : canReopen ? [[reopen]] : [],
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
      if (view.game.options.event.trust)
        return `✅ ${withPoints(tally ? say('proof-trusted-for', tally) : say('proof-trusted'), getPoints(entry))}`;
      return `✅ ${tally ? say('proof-approved-for', { ...approver, ...tally }) : say('proof-approved', approver)}`;
    }
    case 'rejected':
      return `❌ ${say('proof-rejected', { ...decider, reason: escapeText(submission.reason ?? '', 300) })}`;
    case 'undone':
      return `↩️ ${isRevocation(entry) ? say('proof-voided') : say('proof-undone', decider)}`;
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
  const { trust } = game.options.event;
  if (waiting.length === 0)
    return { text: say(trust ? 'proof-latest-none' : 'proof-queue-empty', { event }), private: true };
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
  const heading = trust
    ? say('proof-latest-heading', { event })
    : say('proof-queue-heading', { waiting: waiting.length, event });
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
  const { game, submission, outcome, team, rolls, choice } = decision;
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
  const message = {
    text:
      joinLines(
        joinWords(describeOutcomeForTeam(decision), describeEarned(entry)),
        rolls && describeChange({ game, excerpt: rolls }),
      ) + (racing ? describeWhatNext(decision) : ''),
    pings: userId ? [userId] : [],
    rows: goesOn && !(racing && choice) && buttons.length > 0 ? [buttons] : [],
  };
  return racing ? withChoiceOrItems(message, { game, you: team, choice }) : message;
}

/** Starts with the space or line break that separates it. */
function describeWhatNext({ game, outcome, team, readyAt, rolls, nextTask, choice }: TeamNotice): string {
  if (choice) return `\n${describeChoice(choice)}`;
  const { task = 'none' } = team;
  if (task === 'submitted') return '';
  if (task === 'none') return ` ${describeNextRoll(game, readyAt)}`;
  if (!rolls) return `\n${say(outcome.status === 'approved' ? 'proof-next-more' : 'proof-next-new')}`;
  return `\n${nextTask ? formatTaskLines(team.position, nextTask, 600) : say('proof-next-task')}`;
}

function describeOutcomeForTeam(notice: TeamNotice): string {
  const { game, submission, outcome, inTeamChannel, team } = notice;
  const { square, userId } = submission;
  const sender = userId ? ({ by: 'sender', sender: `<@${userId}>` } as const) : NO_SENDER;
  const proof = { who: formatRacerName(team), square: String(square), ...sender };
  // Where other teams can read it, a count or a reason could reveal a hidden task.
  const shown = inTeamChannel || !game.options.event.hidden;
  switch (outcome.status) {
    case 'approved': {
      const id = wasAutoApproved(notice) ? 'proof-notice-passed' : 'proof-notice-approved';
      const tally = shown && getApprovalCount(outcome.entry);
      if (game.options.event.trust)
        return `✅ ${withPoints(say('proof-notice-trusted', proof), getPoints(outcome.entry))}`;
      return `✅ ${withPoints(tally ? say(`${id}-for`, { ...proof, ...tally }) : say(id, proof), getPoints(outcome.entry))}`;
    }
    case 'rejected':
      return joinLines(
        `❌ ${say('proof-notice-rejected', proof)}`,
        shown ? `> ${escapeText(submission.reason ?? '', 300)}` : say('proof-notice-reason-hidden'),
        describeSetback(outcome.entry),
      );
    case 'undone':
      return `${formatRacerName(team)}: ${formatOutcomeLine(notice)}`;
    case 'withdrawn':
      return `↩️ ${say(`proof-notice-withdrawn-${getWithdrawalReason(notice)}`, proof)}`;
    case 'waiting':
    case 'unreviewed':
      return say(`proof-notice-${outcome.status}`, proof);
  }
}

const describeEarned = ({ event }: LogEntry) => event.type === 'approved' && tellReward(event, true);
const getPoints = ({ event }: LogEntry) => (event.type === 'approved' ? event.points : undefined);

const isRevocation = ({ event }: LogEntry) => event.type === 'corrected' && event.what === 'revoke';

/** What a rejection on trust has cost. */
function describeSetback({ event }: LogEntry): string | undefined {
  if (event.type !== 'corrected' || event.what !== 'revoke') return undefined;
  const { outcome, voids = [] } = event;
  const back = withPoints(
    say('proof-notice-back', { square: String(outcome.position) }),
    (outcome.points ?? 0) - (outcome.previous?.points ?? 0),
  );
  return joinWords(back, voids.length > 0 && say('proof-notice-voids', { proofs: voids.length }));
}

const NO_SENDER = { by: 'unknown', sender: '' } as const;

/** What an approval counted for, if its task has a count. */
const getApprovalCount = ({ event }: LogEntry) =>
  event.type === 'approved' && event.needs && event.needs > 1
    ? { credit: event.credit ?? 1, done: event.done ?? 0, needs: event.needs }
    : undefined;

const wasAutoApproved = ({ game, outcome }: SubmissionView) =>
  game.options.event.approveAfter !== undefined && outcome.entry.actorId === null;

function getWithdrawalReason({ outcome, team: { holder } }: SubmissionView) {
  const { event } = outcome.entry;
  if (event.type === 'approved') return 'done';
  if (event.type === 'waived' || event.type === 'drew' || event.type === 'rejected') return 'waived';
  if (holder.kind === 'member') return event.type === 'left' ? 'player-out' : 'player-moved';
  return event.type === 'left' ? 'team-out' : 'team-moved';
}
