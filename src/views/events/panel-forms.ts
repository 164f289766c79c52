import type { EventKind, GameView } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Field, Form, Picker } from '../message.js';
import { clip } from '../text.js';

const makeReasonField = (): Field => ({
  id: 'reason',
  label: say('panel-field-reason'),
  hint: say('panel-field-reason-hint'),
  max: 100,
});
const makeNameField = (): Field => ({
  id: 'name',
  label: say('panel-field-name'),
  hint: say('panel-field-name-hint'),
  max: 40,
});

const makeSquareField = (least: number, most: number): Field => ({
  id: 'square',
  label: say('panel-field-square', { least: String(least), most: String(most) }),
  max: 4,
});

/** Returns undefined for an unknown name. */
export function renderPanelForm(game: GameView<EventKind>, name: string): Form | undefined {
  const hint = clip(say('panel-field-when-hint', { zone: game.options.event.zone }), 100);
  const when: Field = { id: 'when', label: say('panel-field-when'), hint, max: 40 };
  const reason: Field = { ...makeReasonField(), optional: true };
  const form = new Map([
    ['pause', { title: say('panel-form-pause'), fields: [reason] }],
    ['starts', { title: say('panel-form-starts'), fields: [when] }],
    ['ends', { title: say('panel-form-ends'), fields: [when, reason] }],
    ['end', { title: say('panel-form-end'), fields: [reason] }],
    ['square', { title: say('panel-form-square'), fields: [makeSquareField(1, game.setup.board.size)] }],
  ]).get(name);
  return form ? { id: makeControlId('panel-form', game.id, name), ...form } : MORE_FORMS.get(name)?.(game);
}

const makePicker = (picks: Picker['picks'], hint?: string, optional = false): Picker => ({
  id: picks,
  picks,
  label: say(`panel-field-${picks}`),
  hint,
  optional,
});

const makeTeamPickers = () => [
  makePicker('role', say('option-event-team-role'), true),
  makePicker('channel', say('option-event-team-channel'), true),
  { ...makePicker('file', say('race-task-picture-limit'), true), label: say('panel-field-logo') },
];

const renderMemberForm = ({ id }: GameView, act: 'add' | 'remove'): Form => ({
  id: makeControlId('member-form', id, act),
  title: say(`button-panel-${act}-member`),
  fields: [makePicker('member'), makeReasonField()],
});

const renderNewTeamForm = ({ id }: GameView): Form => ({
  id: makeControlId('team-form', id, -1),
  title: say('button-panel-add-team'),
  fields: [{ id: 'name', label: say('panel-field-team-name'), max: 32 }, ...makeTeamPickers()],
});

const renderReviewForm = ({ id }: GameView): Form => ({
  id: makeControlId('review-form', id),
  title: say('button-panel-review'),
  fields: [
    makePicker('channel', say('option-event-race-review'), true),
    makePicker('role', say('option-event-review-role'), true),
  ],
});

const renderSheetForm = ({ id }: GameView): Form => ({
  id: makeControlId('sheet-form', id),
  title: say('button-panel-sheet'),
  fields: [makePicker('file', say('option-event-sheet-file'))],
});

const MORE_FORMS = new Map<string, (game: GameView) => Form>([
  ['add-team', renderNewTeamForm],
  ['add-member', (game) => renderMemberForm(game, 'add')],
  ['remove-member', (game) => renderMemberForm(game, 'remove')],
  ['review', renderReviewForm],
  ['sheet', renderSheetForm],
]);

/** The fields start empty, so that an old form cannot revert what someone else has changed since. */
export const renderTeamForm = (gameId: string, seat: number, name: string): Form => ({
  id: makeControlId('team-form', gameId, seat),
  title: clip(name, 45) || say('race-team-unnamed'),
  fields: [
    { id: 'name', label: say('panel-field-new-name'), hint: say('panel-field-stays'), max: 32, optional: true },
    ...makeTeamPickers(),
  ],
});

const makeAmountField = (id: string, label: string): Field => ({ id, label, max: 3, optional: true });

export function renderCorrectionForm(game: GameView, act: string, who: string): Form {
  const { title, fields } = new Map([
    ['move', { title: say('panel-form-move'), fields: [makeSquareField(0, game.setup.board.size - 1)] }],
    [
      'grant',
      {
        title: say('panel-form-grant'),
        fields: [
          makeAmountField('skips', say('panel-field-skips')),
          makeAmountField('rerolls', say('panel-field-rerolls')),
          { id: 'item', label: say('panel-field-item'), hint: say('option-event-grant-item'), max: 30, optional: true },
        ],
      },
    ],
  ]).get(act) ?? { title: say('panel-form-undo'), fields: [] };
  return {
    id: makeControlId('panel-correct', game.id, act, who, game.state.events),
    title,
    fields: [...(who === 'typed' ? [makeNameField()] : []), ...fields, makeReasonField()],
  };
}
