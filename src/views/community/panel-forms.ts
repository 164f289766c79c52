import type { EventKind, GameView } from '../../app/model.js';
import { controlId } from '../controls.js';
import { say } from '../language.js';
import type { Field, Form } from '../message.js';
import { clip } from '../text.js';

const reasonField = (): Field => ({
  id: 'reason',
  label: say('panel-field-reason'),
  hint: say('panel-field-reason-hint'),
  max: 100,
});
const nameField = (): Field => ({
  id: 'name',
  label: say('panel-field-name'),
  hint: say('panel-field-name-hint'),
  max: 40,
});

const squareField = (least: number, most: number): Field => ({
  id: 'square',
  label: say('panel-field-square', { least: String(least), most: String(most) }),
  max: 4,
});

/** Nothing for a name that is no form's. */
export function panelForm(game: GameView<EventKind>, name: string): Form | undefined {
  const hint = clip(say('panel-field-when-hint', { zone: game.options.event.zone }), 100);
  const when: Field = { id: 'when', label: say('panel-field-when'), hint, max: 40 };
  const reason: Field = { ...reasonField(), optional: true };
  const form = new Map([
    ['pause', { title: say('panel-form-pause'), fields: [reason] }],
    ['starts', { title: say('panel-form-starts'), fields: [when] }],
    ['ends', { title: say('panel-form-ends'), fields: [when, reason] }],
    ['end', { title: say('panel-form-end'), fields: [reason] }],
    ['square', { title: say('panel-form-square'), fields: [squareField(1, game.setup.board.size)] }],
  ]).get(name);
  return form && { id: controlId('panel-form', game.id, name), ...form };
}

const amountField = (id: string, label: string): Field => ({ id, label, max: 3, optional: true });

export function correctionForm(game: GameView, act: string, who: string): Form {
  const { title, fields } = new Map([
    ['move', { title: say('panel-form-move'), fields: [squareField(0, game.setup.board.size - 1)] }],
    [
      'grant',
      {
        title: say('panel-form-grant'),
        fields: [amountField('skips', say('panel-field-skips')), amountField('rerolls', say('panel-field-rerolls'))],
      },
    ],
  ]).get(act) ?? { title: say('panel-form-undo'), fields: [] };
  return {
    id: controlId('panel-correct', game.id, act, who, game.state.events),
    title,
    fields: [...(who === 'typed' ? [nameField()] : []), ...fields, reasonField()],
  };
}
