import type { EventKind, EventOptions } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { say } from '../language.js';
import { duration, timestamp } from '../numbers.js';
import { rulesInWords } from '../play/rules.js';

/** How an event works, a line each, around its mode's own `pace`. The preview and the lobby both say it. */
export function eventTerms(
  setup: Setup<EventKind>,
  { startsAt, endsAt, runsFor }: EventOptions,
  pace: (string | false | undefined)[],
  finishers = setup.mode.finishers,
): string[] {
  const goal = { finishers, square: String(setup.board.size) };
  const unfixed = runsFor
    ? say('event-terms-end-or-length', { ...goal, length: duration(runsFor) })
    : say('event-terms-end', goal);
  const ending = endsAt ? say('event-terms-end-or-date', { ...goal, date: timestamp(endsAt, 'f') }) : unfixed;
  const start = startsAt
    ? say('event-terms-start', { date: timestamp(startsAt, 'f'), when: timestamp(startsAt) })
    : say('event-terms-start-by-hand');
  return [...[start, ...pace, ending].filter(Boolean).map((line) => `- ${line}`), ...rulesInWords(setup)];
}

export const hasFreezes = ({ board }: Setup): boolean => board.squares.some(({ kind }) => kind === 'freeze');
