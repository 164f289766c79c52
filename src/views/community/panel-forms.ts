import type { EventKind, GameView } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Field, Form } from '../message.js';

const REASON: Field = { id: 'reason', label: 'Why?', hint: 'This goes into the public log.', max: 100 };
const OPTIONAL_REASON: Field = { ...REASON, optional: true };
const NAME: Field = { id: 'name', label: 'Who?', hint: 'Their name as in the standings, or their user ID', max: 40 };

const squareField = (least: number, most: number): Field => ({
  id: 'square',
  label: `Which square, from ${least} to ${most}?`,
  max: 4,
});

/** Nothing for a name that is no form's. */
export function panelForm(game: GameView<EventKind>, name: string): Form | undefined {
  const hint = `YYYY-MM-DD HH:MM in ${game.options.event.zone}, or a length such as 7d`;
  const when: Field = { id: 'when', label: 'When?', hint, max: 40 };
  const form = new Map([
    ['pause', { title: 'Pause the event', fields: [OPTIONAL_REASON] }],
    ['starts', { title: 'Set the start', fields: [when] }],
    ['ends', { title: 'Set the end', fields: [when, OPTIONAL_REASON] }],
    ['end', { title: 'End the event, after one more question', fields: [OPTIONAL_REASON] }],
    ['square', { title: 'Edit a square', fields: [squareField(1, game.setup.board.size)] }],
  ]).get(name);
  return form && { id: controlId('panel-form', game.id, name), ...form };
}

const amountField = (id: string, label: string): Field => ({ id, label, max: 3, optional: true });

export function correctionForm(game: GameView, act: string, who: string): Form {
  const { title, fields } = new Map([
    ['move', { title: 'Move a token', fields: [squareField(0, game.setup.board.size - 1)] }],
    [
      'grant',
      { title: 'Give skips or rerolls', fields: [amountField('skips', 'Skips'), amountField('rerolls', 'Rerolls')] },
    ],
  ]).get(act) ?? { title: 'Undo a step', fields: [] };
  return {
    id: controlId('panel-correct', game.id, act, who),
    title,
    fields: [...(who === 'typed' ? [NAME] : []), ...fields, REASON],
  };
}
