import type { Details, EventKind, EventOptions } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { earnsMoves, isSolo, isWonOnPoints } from '../../engine/game.js';
import { joinWords, type PlainId, say } from '../language.js';
import type { Field } from '../message.js';
import { formatDuration, formatTimestamp } from '../numbers.js';
import { describeJumpsRule, describeRules } from '../play/rules.js';

/**
 * An event's rules, one to a line, with the mode's own `pace` in the middle. Both the preview and the lobby show them.
 */
export function describeTerms(
  setup: Setup<EventKind>,
  { startsAt, endsAt, runsFor }: EventOptions,
  pace: (string | false | undefined)[],
  finishers = setup.mode.finishers,
  isEveryone = false,
): string[] {
  const goal = { finishers, square: String(setup.board.size) };
  const earned = earnsMoves(setup);
  const unfixed = runsFor
    ? say('event-terms-end-or-length', { ...goal, length: formatDuration(runsFor) })
    : say('event-terms-end', goal);
  const ending = endsAt ? say('event-terms-end-or-date', { ...goal, date: formatTimestamp(endsAt, 'f') }) : unfixed;
  const start = startsAt
    ? say('event-terms-start', { date: formatTimestamp(startsAt, 'f'), when: formatTimestamp(startsAt) })
    : say('event-terms-start-by-hand');

  const onPoints =
    isWonOnPoints(setup) &&
    `${say('event-terms-most-points')} ${describeEndOnPoints(setup, { endsAt, runsFor }, isEveryone ? undefined : finishers)}`;
  // Where proof earns the moves, the pace says how far they go.
  const rules = earned ? [`- ${describeJumpsRule(setup.rules.jumps)}`] : describeRules(setup, !onPoints);
  return [
    ...[start, ...pace, setup.mode.peaceful && say('event-terms-peaceful'), onPoints || ending]
      .filter(Boolean)
      .map((line) => `- ${line}`),
    ...rules,
  ];
}

/** Without `finishers`, it waits for everyone. Members can join a solo race at any time, so that waits for its date. */
function describeEndOnPoints(setup: Setup, { endsAt, runsFor }: Partial<EventOptions>, finishers?: number): string {
  const waits = finishers === undefined && isSolo(setup);
  const limit = waits ? 'exact' : 'latest';
  const dated = endsAt
    ? say('event-terms-date', { limit, date: formatTimestamp(endsAt, 'f') })
    : runsFor
      ? say('event-terms-length', { limit, length: formatDuration(runsFor) })
      : undefined;
  if (waits) return dated ?? say('event-terms-end-day-after');
  return joinWords(
    finishers
      ? say('event-terms-end-some', { finishers, square: String(setup.board.size) })
      : say('event-terms-end-all'),
    dated,
  );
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
