import type { Details, EventKind, EventOptions } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { type PlainId, say } from '../language.js';
import type { Field } from '../message.js';
import { formatDuration, formatTimestamp } from '../numbers.js';
import { describeRules } from '../play/rules.js';

/**
 * An event's rules, one to a line, with the mode's own `pace` in the middle. Both the preview and the lobby show them.
 */
export function describeTerms(
  setup: Setup<EventKind>,
  { startsAt, endsAt, runsFor }: EventOptions,
  pace: (string | false | undefined)[],
  finishers = setup.mode.finishers,
): string[] {
  const goal = { finishers, square: String(setup.board.size) };
  const unfixed = runsFor
    ? say('event-terms-end-or-length', { ...goal, length: formatDuration(runsFor) })
    : say('event-terms-end', goal);
  const ending = endsAt ? say('event-terms-end-or-date', { ...goal, date: formatTimestamp(endsAt, 'f') }) : unfixed;
  const start = startsAt
    ? say('event-terms-start', { date: formatTimestamp(startsAt, 'f'), when: formatTimestamp(startsAt) })
    : say('event-terms-start-by-hand');
  return [...[start, ...pace, ending].filter(Boolean).map((line) => `- ${line}`), ...describeRules(setup)];
}

export const hasFreezes = ({ board }: Setup): boolean => board.squares.some(({ kind }) => kind === 'freeze');

/** The id of a label that has a hint under the same id plus `-hint`. */
type LabelId = { [Id in PlainId]: `${Id}-hint` extends PlainId ? Id : never }[PlainId];

/** A field of a preview's forms. Its getters translate on each read, so a mode can keep it in a constant. */
export const makeDetailField = (
  id: keyof Details,
  label: LabelId,
  max = 30,
): Field & { readonly id: keyof Details } => ({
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
