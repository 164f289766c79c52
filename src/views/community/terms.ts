import type { EventKind, EventOptions } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { rulesInWords } from '../play/rules.js';
import { duration, timestamp } from '../text.js';

/** How an event works, a line each, around its mode's own `pace`. The preview and the lobby both say it. */
export function eventTerms(
  setup: Setup<EventKind>,
  { startsAt, endsAt, runsFor }: EventOptions,
  pace: (string | false | undefined)[],
  finishers = setup.mode.finishers,
): string[] {
  const { board } = setup;
  const goal =
    finishers === 1
      ? `the first reaches square ${board.size}`
      : `${finishers} reach square ${board.size}, of whom the first wins`;
  const time = endsAt ? timestamp(endsAt, 'f') : runsFor && `${duration(runsFor)} after its start`;
  const ending = `It ends when ${goal}${time ? `, or ${time} with the furthest ahead winning` : ''}.`;
  const start = startsAt
    ? `It starts ${timestamp(startsAt, 'f')}, ${timestamp(startsAt)}.`
    : 'It starts when a moderator presses **Start**.';
  return [...[start, ...pace, ending].filter(Boolean).map((line) => `- ${line}`), ...rulesInWords(setup)];
}

export const hasFreezes = ({ board }: Setup): boolean => board.squares.some(({ kind }) => kind === 'freeze');
