import type { BoardRefusal } from '../../app/model.js';
import { count, lines, literal, title } from '../text.js';
import type { Wording } from '../wording.js';
import { reachInWords } from './analysis.js';
import { defaultsHint } from './defaults.js';
import { faultList } from './faults.js';
import { fileProblemInWords } from './file-findings.js';

const wayOn = (editable: boolean) =>
  editable
    ? 'Press **Edit** and submit again, to rename this one or replace the saved one.'
    : 'Import your file again: with a `name` to keep both, or without to replace the saved one.';

export const BOARD_REFUSALS: Wording<BoardRefusal> = {
  'unknown-board': ({ name }) =>
    `There is no board called “${literal(name, 40)}”. Pick one from the list that appears as you type.`,
  unplayable: ({ faults, defaults = {} }) =>
    lines('That board cannot be played this way.', faultList(faults, 1500), defaultsHint(defaults)),
  'unopenable-file': ({ problem }) => fileProblemInWords(problem),
  'built-in-board': 'A built-in board cannot be deleted. `/snl-mod settings` can make another the default.',
  'too-many-boards': 'This server has 100 boards, which is the limit. Make room with `/snl-mod board delete`.',
  'too-long-to-edit':
    "That board is too long for Discord's form. Get it with `/snl-mod board export`, change the file, and import it.",
  'name-taken': ({ name, editable }) =>
    `A board called “${literal(name, 40)}” has been saved since this preview, so this one is not saved. ${wayOn(editable)}`,
  'board-changed': ({ name, editable }) =>
    `A newer version of “${literal(name, 40)}” has been saved since this preview, so this one is not saved. \`/snl-mod board export\` gets the saved one. ${wayOn(editable)}`,
  'cannot-return-board':
    'The old board would come back to you as a file, but the bot lacks the Attach Files permission here, so nothing was changed. Grant it, or use another channel.',
  'out-of-reach': ({ minutes, ...reach }) =>
    minutes === undefined
      ? reachInWords(reach)
      : `No well-spread board of ${reach.size} squares was found that takes four players ${count(minutes, 'minute')}. Leave out \`size\`, or ask for another time.`,
  'turns-and-minutes': 'Both `turns` and `minutes` say how long it takes. Give one of them.',
  'no-tasks-to-keep': ({ name }) =>
    `**${title(name)}** has no tasks. Import your list with \`/snl-mod board import\` first.`,
  'size-of-tasks': ({ name, size }) =>
    `**${title(name)}** has ${size} squares, and its tasks keep them. Leave out \`size\`.`,
};
