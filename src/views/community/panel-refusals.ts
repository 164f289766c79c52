import type { PanelRefusal } from '../../app/model.js';
import { faultList } from '../boards/faults.js';
import { problemInWords } from '../boards/findings.js';
import { count, lines, literal, someLines } from '../text.js';
import type { Wording } from '../wording.js';

export const PANEL_REFUSALS: Wording<PanelRefusal> = {
  'everyone-not-called': 'The bot never pings the whole server, so nothing was changed. Pick a role for the reviewers.',
  'review-unchanged': 'Give a `channel` to move the review, a `role` to call to it, or both.',
  'board-fixed':
    'The race has begun, so its size, jumps and stops are part of its record and cannot change. Nothing was changed. Its tasks still can be.',
  'sheet-outdated':
    'The tasks or the board have changed since this preview, so nothing was imported. Run `/snl-mod event sheet` again for a new one.',
  'unknown-player': ({ text }) =>
    `Nobody in this event is called “${literal(text, 40)}”. Give their name as in the standings, or their user ID.`,
  'players-alike': ({ text }) => `Several players are called “${literal(text, 40)}”. Give the user ID instead.`,
  'not-a-square': ({ text }) => `“${literal(text, 40)}” is no square. Give its number, such as 12.`,
  'stop-unplayable': ({ faults }) =>
    lines('The board could not be played that way, so nothing was changed.', faultList(faults, 1500)),
  'sheet-faulty': ({ problems }) =>
    lines(
      `**That sheet has ${count(problems.length, 'fault')},** so nothing was changed. Mend it, and import it again.`,
      someLines(
        problems.map((problem) => `- ${literal(problemInWords(problem), 400)}`),
        1600,
      ),
    ),
};
