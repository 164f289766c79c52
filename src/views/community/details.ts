import type { Details } from '../../app/model.js';
import { type PlainId, say } from '../language.js';
import type { Field } from '../message.js';

/** A label whose hint has the same id with `-hint`. */
type LabelId = { [Id in PlainId]: `${Id}-hint` extends PlainId ? Id : never }[PlainId];

/** A field of a preview's forms. It is worded when it is read, so a mode may keep it as a constant. */
export const detailField = (id: keyof Details, label: LabelId, max = 30): Field & { readonly id: keyof Details } => ({
  id,
  get label() {
    return say(label);
  },
  get hint() {
    return say(`${label}-hint`);
  },
  max,
  optional: true,
});
