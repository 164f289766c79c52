import type { PlanPreview } from '../../app/model.js';
import { ranges } from '../../engine/faults.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { altOf } from '../scene.js';
import { count, duration, figure, lines, personName, title } from '../text.js';
import { termsOf } from './terms.js';

export function planMessage(plan: PlanPreview): Message {
  const { draftId, setup, options, teams, study } = plan;
  const { board } = setup;
  return {
    text: lines(
      `### Preview: ${title(options.title)}, on ${title(board.name)}`,
      ...termsOf(setup, options),
      teams.length > 0 &&
        `Teams: ${teams.map(personName).join(', ')}. ${options.signUp ? 'Members who join are dealt evenly.' : 'Members come from roles, or a moderator places them.'}`,
      options.reviewChannelId &&
        `Proof goes to <#${options.reviewChannelId}>, where the bot must be able to post and attach files.`,
      `**What to expect:** ${forecast(plan)}`,
      '**Nothing is public yet.** To change something, run the command again.',
    ),
    pictures: [{ kind: 'board', theme: study.theme, board, tokens: [], alt: altOf(board) }],
    rows: [[{ id: controlId('event-create', draftId), label: 'Create', tone: 'success' }]],
    private: true,
  };
}

function forecast({ setup: { mode }, options, study, winnersTasks, free }: PlanPreview): string {
  const { expectedRounds, players } = study.analysis;
  if (mode.kind !== 'marathon') {
    if (study.tasks === 0)
      return '⚠️ This board has no tasks, so nothing would hold a team up. Import a spreadsheet that has them, or add them with `/snl-mod event task` before the start.';
    const gaps =
      free.length > 0 ? ` These squares have no task, so a team there rolls again at once: ${ranges(free)}.` : '';
    return `with ${count(players, 'team')} at an equal pace, the winner needs about ${figure(winnersTasks, 1)} tasks.${gaps}`;
  }
  // The first roll needs no wait.
  const time = mode.zone
    ? count(Math.round(expectedRounds), 'day')
    : duration(Math.round((expectedRounds - 1) * mode.wait));
  const late = options.endsAt ? ' If the end comes first, the furthest ahead wins.' : '';
  return `with ${count(players, 'player')} who never miss a roll, the winner needs about ${expectedRounds > 1e4 ? 'a lifetime' : time}.${late}`;
}
