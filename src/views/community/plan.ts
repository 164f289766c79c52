import type { Details, PlanDetails, PlanPreview } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Form, Message } from '../message.js';
import { eventViewOf } from '../modes/index.js';
import { EVENT_PRESET_CHOICES, presetList } from '../play/rules.js';
import { previewPicture } from '../play/task-picture.js';
import { lines, title } from '../text.js';

/** As many as a select holds. */
const CHOICES = 25;

export function planMessage(plan: PlanPreview): Message {
  const { draftId, setup, options, theme } = plan;
  const { board } = setup;
  const switches = (eventViewOf(setup.mode).switches?.(plan) ?? []).map(({ name, label, on }) => ({
    value: name,
    label: `Turn ${on ? 'off' : 'on'}: ${label}`,
  }));
  return {
    text: lines(
      `### Preview: ${title(options.title)}, on ${title(board.name)}`,
      ...eventViewOf(setup.mode).describePlan(plan),
      plan.outsideAllowedChannels &&
        '⚠️ This is not one of the channels where `/snl-mod settings` allows games. The event would run here all the same.',
      '**Nothing is public yet.** Change it below until it suits, then press **Create**.',
    ),
    pictures: [previewPicture(board, theme, eventViewOf(setup.mode).tasksShown?.(plan))],
    rows: [
      {
        id: controlId('event-board', draftId),
        placeholder: 'Change the board',
        choices: plan.boards.slice(0, CHOICES).map((name) => ({ value: name, label: name })),
      },
      {
        id: controlId('event-rules', draftId),
        placeholder: 'Change the rules',
        choices: presetList(EVENT_PRESET_CHOICES),
      },
      ...(switches.length > 0
        ? [{ id: controlId('event-switch', draftId), placeholder: 'Turn something on or off', choices: switches }]
        : []),
      [
        { id: controlId('event-create', draftId), label: 'Create', tone: 'success' },
        { id: controlId('event-edit', draftId), label: 'Edit' },
        { id: controlId('event-more', draftId), label: 'More rules' },
      ],
    ],
    private: true,
  };
}

export function detailsForm({ draftId, kind, details }: PlanDetails): Form {
  const optional = (id: keyof Details, label: string, hint: string, max: number) => ({
    id,
    label,
    hint,
    max,
    optional: true,
  });
  const fields = [
    optional('title', 'Title', "The event's name", 40),
    eventViewOf({ kind }).detailField,
    optional(
      'starts',
      'Starts',
      'YYYY-MM-DD HH:MM, or a length such as 2h from now. Leave it empty to start by hand',
      40,
    ),
    optional(
      'ends',
      'Ends',
      'YYYY-MM-DD HH:MM, or a length such as 7d from the start. Leave it empty for no end time',
      40,
    ),
    optional('zone', 'Time zone', 'Such as Europe/Berlin. Leave it empty for UTC', 100),
  ];
  return {
    id: controlId('event-details', draftId),
    title: 'Edit the event',
    fields: fields.map((field) => ({ ...field, value: details[field.id] })),
  };
}

export const rulesForm = ({ draftId, kind, details }: PlanDetails): Form => ({
  id: controlId('event-details', draftId),
  title: 'More rules (empty for none)',
  fields: eventViewOf({ kind }).ruleFields.map((field) => ({
    ...field,
    max: 30,
    optional: true,
    value: details[field.id],
  })),
});
