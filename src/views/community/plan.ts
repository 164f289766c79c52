import type { Details, PlanPreview } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Field, Form, Message } from '../message.js';
import { BOARD_LABELS } from '../picture-labels.js';
import { PRESET_CHOICES } from '../play/rules.js';
import { altOf } from '../play/scene.js';
import { ranges } from '../ranges.js';
import { count, duration, figure, lines, personName, title } from '../text.js';
import { termsOf } from './terms.js';

/** As many as a select holds. */
const CHOICES = 25;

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
      '**Nothing is public yet.** Change it below until it suits, then press **Create**.',
    ),
    pictures: [{ kind: 'board', theme: study.theme, board, labels: BOARD_LABELS, tokens: [], alt: altOf(board) }],
    rows: [
      {
        id: controlId('event-board', draftId),
        placeholder: 'Change the board',
        choices: plan.boards.slice(0, CHOICES).map((name) => ({ value: name, label: name })),
      },
      {
        id: controlId('event-rules', draftId),
        placeholder: 'Change the rules',
        choices: Object.entries(PRESET_CHOICES).map(([value, description]) => ({ value, label: value, description })),
      },
      [
        { id: controlId('event-create', draftId), label: 'Create', tone: 'success' },
        { id: controlId('event-edit', draftId), label: 'Edit' },
      ],
    ],
    private: true,
  };
}

export function detailsForm(draftId: string, details: Details): Form {
  const field = (id: keyof Details, label: string, hint: string, max: number): Field => ({
    id,
    label,
    hint,
    max,
    value: details[id],
    optional: id !== 'teams',
  });
  return {
    id: controlId('event-details', draftId),
    title: 'Edit the event',
    fields: [
      field('title', 'Title', "The event's name", 40),
      details.teams === undefined
        ? field('cooldown', 'Cooldown', 'Such as 6h. Leave it empty for one roll a day', 30)
        : field('teams', 'Teams', 'Their names between commas', 400),
      field(
        'starts',
        'Starts',
        'YYYY-MM-DD HH:MM, or a length such as 2h from now. Leave it empty to start by hand',
        40,
      ),
      field(
        'ends',
        'Ends',
        'YYYY-MM-DD HH:MM, or a length such as 7d from the start. Leave it empty for no end time',
        40,
      ),
      field('zone', 'Time zone', 'Such as Europe/Berlin. Leave it empty for UTC', 100),
    ],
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
