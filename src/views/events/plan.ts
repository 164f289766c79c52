import type { PlanDetails, PlanPreview } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Form, Message } from '../message.js';
import { MAX_CHOICES } from '../message.js';
import { getEventView } from '../modes.js';
import { makePreviewPicture } from '../play/pictures.js';
import { EVENT_PRESET_CHOICES, listPresetChoices } from '../play/rules.js';
import { clip, formatTitle, joinLines } from '../text.js';
import { formatBoardTitle, getBoardName, getEventName } from '../titles.js';
import { makeDetailField } from './terms.js';

// The preview of a new event, and the forms that set it up.

export function renderPlan(plan: PlanPreview): Message {
  const { draftId, setup, options, theme } = plan;
  const { board } = setup;
  const kinds = getEventView(setup.mode).makeKindsMenu?.(plan);
  const switches = (getEventView(setup.mode).listSwitches?.(plan) ?? []).map(({ name, label, on }) => ({
    value: name,
    label: clip(say(on ? 'event-preview-turn-off' : 'event-preview-turn-on', { setting: label }), 100),
  }));
  return {
    text: joinLines(
      `### ${say('event-preview-heading', { event: formatTitle(getEventName(options.title)), board: formatBoardTitle(board.name) })}`,
      ...getEventView(setup.mode).describePlan(plan),
      plan.outsideAllowedChannels && `⚠️ ${say('event-preview-outside-channels')}`,
      say('event-preview-advice'),
    ),
    pictures: [makePreviewPicture(board, theme, getEventView(setup.mode).getShownTasks?.(plan))],
    rows: [
      ...(kinds ? [kinds] : []),
      {
        id: makeControlId('event-board', draftId),
        placeholder: say('event-preview-change-board'),
        choices: plan.boards.slice(0, MAX_CHOICES).map((name) => ({ value: name, label: getBoardName(name) })),
      },
      {
        id: makeControlId('event-rules', draftId),
        placeholder: say('event-preview-change-rules'),
        choices: listPresetChoices(EVENT_PRESET_CHOICES),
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
        ...(getEventView(setup.mode).playFields
          ? [{ id: makeControlId('event-play', draftId), label: say('button-event-play') }]
          : []),
      ],
    ],
    private: true,
  };
}

export function renderDetailsForm({ draftId, kind, details }: PlanDetails): Form {
  const fields = [
    makeDetailField('title', 'event-field-title', 40),
    getEventView({ kind }).detailField,
    makeDetailField('starts', 'event-field-starts', 40),
    makeDetailField('ends', 'event-field-ends', 40),
    makeDetailField('zone', 'event-field-zone', 100),
  ];
  return {
    id: makeControlId('event-details', draftId),
    title: say('event-form-details'),
    fields: fields.map((field) => ({ ...field, value: details[field.id] })),
  };
}

export const renderRulesForm = ({ draftId, kind, details }: PlanDetails): Form => ({
  id: makeControlId('event-details', draftId),
  title: say('event-form-rules'),
  fields: getEventView({ kind }).ruleFields.map((field) => ({
    ...field,
    max: 30,
    optional: true,
    value: details[field.id],
  })),
});

export const renderPlayForm = ({ draftId, kind, details }: PlanDetails): Form => ({
  id: makeControlId('event-details', draftId),
  title: say('button-event-play'),
  fields: (getEventView({ kind }).playFields ?? []).map((field) => ({ ...field, value: details[field.id] })),
});
