import type { TeamNotice } from '../../../app/model.js';
import { completesTask } from '../../../engine/events.js';
import { rollButton } from '../../community/board.js';
import { toldChange } from '../../community/changes.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { timestamp } from '../../numbers.js';
import { lines, literal } from '../../text.js';
import { isUnreviewed, NO_SENDER, racerName, tallyOf, whyWithdrawn } from './proof-facts.js';
import { taskLines } from './task.js';

/** What became of a submission, for its team, with what they can do now. */
export function decisionMessage(decision: TeamNotice): Message {
  const { game, submission, outcome, team, rolls } = decision;
  const { square, userId } = submission;
  const { status, entry } = outcome;
  const { task = 'none' } = team;
  const isDone = status === 'approved' && (entry.event.type !== 'approved' || completesTask(entry.event));
  // A notice that was held up says nothing of what to do if the team has moved on.
  const stillApplies = status === 'withdrawn' || !!rolls || (team.position === square && (task === 'none') === isDone);
  const racing = stillApplies && game.state.phase === 'playing' && team.status === 'playing';
  const buttons = {
    none: [rollButton(game)],
    open: [{ id: makeControlId('task', game.id), label: say('button-race-task') }],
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
  const { game, submission, outcome, inTeamChannel: secluded, team } = notice;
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
