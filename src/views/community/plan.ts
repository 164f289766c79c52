import type { PlanDetails, PlanPreview } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Form, Message } from '../message.js';
import { eventViewOf } from '../modes/index.js';
import { EVENT_PRESET_CHOICES, presetList } from '../play/rules.js';
import { previewPicture } from '../play/task-picture.js';
import { clip, lines, title } from '../text.js';
import { boardName, boardTitle, eventName } from '../titles.js';
import { detailField } from './details.js';

/** As many as a select holds. */
const CHOICES = 25;

export function planMessage(plan: PlanPreview): Message {
  const { draftId, setup, options, theme } = plan;
  const { board } = setup;
  const switches = (eventViewOf(setup.mode).switches?.(plan) ?? []).map(({ name, label, on }) => ({
    value: name,
    label: clip(say(on ? 'event-preview-turn-off' : 'event-preview-turn-on', { setting: label }), 100),
  }));
  return {
    text: lines(
      `### ${say('event-preview-heading', { event: title(eventName(options.title)), board: boardTitle(board.name) })}`,
      ...eventViewOf(setup.mode).describePlan(plan),
      plan.outsideAllowedChannels && `⚠️ ${say('event-preview-outside-channels')}`,
      say('event-preview-advice'),
    ),
    pictures: [previewPicture(board, theme, eventViewOf(setup.mode).tasksShown?.(plan))],
    rows: [
      {
        id: makeControlId('event-board', draftId),
        placeholder: say('event-preview-change-board'),
        choices: plan.boards.slice(0, CHOICES).map((name) => ({ value: name, label: boardName(name) })),
      },
      {
        id: makeControlId('event-rules', draftId),
        placeholder: say('event-preview-change-rules'),
        choices: presetList(EVENT_PRESET_CHOICES),
      },
      ...(switches.length > 0
        ? [
            {
              id: makeControlId('event-switch', draftId),
              placeholder: say('event-preview-switches'),
              choices: switches,
            },
          ]
        : []),
      [
        { id: makeControlId('event-create', draftId), label: say('button-event-create'), tone: 'success' },
        { id: makeControlId('event-edit', draftId), label: say('button-event-edit') },
        { id: makeControlId('event-more', draftId), label: say('button-event-more-rules') },
      ],
    ],
    private: true,
  };
}

export function detailsForm({ draftId, kind, details }: PlanDetails): Form {
  const fields = [
    detailField('title', 'event-field-title', 40),
    eventViewOf({ kind }).detailField,
    detailField('starts', 'event-field-starts', 40),
    detailField('ends', 'event-field-ends', 40),
    detailField('zone', 'event-field-zone', 100),
  ];
  return {
    id: makeControlId('event-details', draftId),
    title: say('event-form-details'),
    fields: fields.map((field) => ({ ...field, value: details[field.id] })),
  };
}

export const rulesForm = ({ draftId, kind, details }: PlanDetails): Form => ({
  id: makeControlId('event-details', draftId),
  title: say('event-form-rules'),
  fields: eventViewOf({ kind }).ruleFields.map((field) => ({
    ...field,
    max: 30,
    optional: true,
    value: details[field.id],
  })),
});
