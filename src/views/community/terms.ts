import type { EventKind, EventOptions } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { rulesInWords } from '../play/rules.js';
import { timestamp } from '../text.js';

/** How an event works, a line each, around its mode's own `pace`. The preview and the lobby both say it. */
export function eventTerms(
  setup: Setup<EventKind>,
  { startsAt, endsAt }: EventOptions,
  pace: (string | false | undefined)[],
): string[] {
  const { mode, board } = setup;
  const ending = `It ends when ${mode.finishers === 1 ? 'the first reaches' : `${mode.finishers} reach`} square ${board.size}${endsAt ? `, or ${timestamp(endsAt, 'f')} with the furthest ahead winning` : ''}.`;
  const start = startsAt
    ? `It starts ${timestamp(startsAt, 'f')}, ${timestamp(startsAt)}.`
    : 'It starts when a moderator presses **Start**.';
  return [...[start, ...pace, ending].filter(Boolean).map((line) => `- ${line}`), ...rulesInWords(setup)];
}

export const hasFreezes = ({ board }: Setup): boolean => board.squares.some(({ kind }) => kind === 'freeze');
