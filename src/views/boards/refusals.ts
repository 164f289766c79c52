import type { BoardRefusal } from '../../app/model.js';
import { say } from '../language.js';
import { lines, literal } from '../text.js';
import { boardName, boardTitle } from '../titles.js';
import type { Wording } from '../wording.js';
import { reachInWords } from './analysis.js';
import { defaultsHint } from './defaults.js';
import { faultList } from './faults.js';
import { fileProblemInWords } from './findings.js';

const wayOn = (editable: boolean) => say(editable ? 'board-clash-edit' : 'board-clash-import');

export const BOARD_REFUSALS: Wording<BoardRefusal> = {
  'unknown-board': ({ name }) => say('board-unknown', { board: literal(name, 40) }),
  unplayable: ({ faults, defaults = {} }) =>
    lines(say('board-unplayable'), faultList(faults, 1500), defaultsHint(defaults)),
  'unopenable-file': ({ problem }) => fileProblemInWords(problem),
  'already-saved': ({ name }) => say('board-already-saved', { board: boardTitle(name) }),
  'built-in-board': 'board-built-in',
  'too-many-boards': 'board-too-many',
  'too-long-to-edit': 'board-too-long-to-edit',
  'name-taken': ({ name, editable }) =>
    `${say('board-name-taken', { board: literal(boardName(name), 40) })} ${wayOn(editable)}`,
  'board-changed': ({ name, editable }) =>
    `${say('board-changed', { board: literal(boardName(name), 40) })} ${wayOn(editable)}`,
  'cannot-return-board': 'board-cannot-return',
  'out-of-reach': ({ minutes, ...reach }) => {
    if (minutes === undefined) return reachInWords(reach);
    const { size } = reach;
    return size ? say('board-minutes-out-of-reach', { size, minutes }) : say('board-minutes-unmet', { minutes });
  },
  'turns-and-minutes': 'board-turns-and-minutes',
  'no-tasks-to-keep': ({ name }) => say('board-no-tasks', { board: boardTitle(name) }),
  'size-of-tasks': ({ name, size }) => say('board-size-of-tasks', { board: boardTitle(name), size }),
};
