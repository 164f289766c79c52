import type { EventOptions } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { rulesInWords } from '../play/rules.js';
import { count, duration, timestamp, title } from '../text.js';

/** How an event works, a line each. The preview and the lobby both say it. */
export function termsOf(setup: Setup, { startsAt, endsAt, zone, hidden }: EventOptions): string[] {
  const { mode, board } = setup;
  if (mode.kind === 'turns') return [];
  const freezes = board.squares.some(({ kind }) => kind === 'freeze');
  const pace =
    mode.kind === 'marathon'
      ? [
          `Roll once ${mode.zone ? `a day, from midnight in ${title(zone)}` : `every ${duration(mode.wait)}`}. Your first roll joins you, at any time.`,
          freezes && `A freeze costs ${mode.zone ? 'a day' : 'one more wait'} for each of its turns.`,
        ]
      : [
          "Any member rolls for their team, and sends proof of the square's task with `/snl submit`. Approval unlocks the next roll.",
          setup.rules.six !== 'none' && 'A 6 skips the task.',
          freezes && 'A freeze costs an hour for each of its turns.',
          hidden && 'Tasks are hidden until your team reaches them.',
          mode.rerolls > 0 && `Each team has ${count(mode.rerolls, 'reroll')}, to swap a task for another roll.`,
        ];
  const ending = `It ends when ${mode.finishers === 1 ? 'the first reaches' : `${mode.finishers} reach`} square ${board.size}${endsAt ? `, or ${timestamp(endsAt, 'f')} with the furthest ahead winning` : ''}.`;
  const start = startsAt
    ? `It starts ${timestamp(startsAt, 'f')}, ${timestamp(startsAt)}.`
    : 'It starts when a moderator presses **Start**.';
  return [...[start, ...pace, ending].filter(Boolean).map((line) => `- ${line}`), ...rulesInWords(setup)];
}
