import type { BoardRefusal, Settings, UnplayableDefaults } from '../../app/model.js';
import { say } from '../language.js';
import type { Wording } from '../message.js';
import { escapeText, joinLines } from '../text.js';
import { formatBoardTitle, getBoardName } from '../titles.js';
import { describeReach } from './analysis.js';
import { makeEditorButton } from './editor.js';
import { formatFaults } from './faults.js';
import { describeFileProblem, describePictureFault } from './findings.js';

const adviseOnClash = (editable: boolean) => say(editable ? 'board-clash-edit' : 'board-clash-import');

export const BOARD_REFUSALS: Wording<BoardRefusal> = {
  'unknown-board': ({ name }) => say('board-unknown', { board: escapeText(name, 40) }),
  unplayable: ({ faults, defaults = {}, withoutDie }) =>
    joinLines(
      say('board-unplayable'),
      formatFaults(faults, 1500),
      hintAtDefaults(defaults),
      withoutDie !== undefined && say('board-needs-die', { board: formatBoardTitle(withoutDie) }),
    ),
  'unopenable-file': ({ problem }) => describeFileProblem(problem),
  'already-saved': ({ name }) => say('board-already-saved', { board: formatBoardTitle(name) }),
  'built-in-board': 'board-built-in',
  'too-many-boards': 'board-too-many',
  'too-long-to-edit': ({ forEditor }) =>
    forEditor === undefined
      ? say('board-too-long-to-edit')
      : { text: say('board-too-long-for-form'), rows: [[makeEditorButton({ board: forEditor })]] },
  'editor-off': 'board-editor-off',
  'editor-needs-bot': 'board-editor-needs-bot',
  'editor-closed': 'board-editor-closed',
  'rights-unknown': 'board-rights-unknown',
  'picture-for-sheet': 'board-picture-for-sheet',
  'unusable-picture': ({ fault }) => describePictureFault(fault),
  'bad-grid': ({ most }) => say('art-bad-grid', { most }),
  'grid-misfit': ({ cells, most }) => say('art-grid-misfit', { cells, most }),
  'bad-margins': ({ text }) => say('art-bad-margins', { text: escapeText(text, 40) }),
  'name-taken': ({ name, editable }) =>
    `${say('board-name-taken', { board: escapeText(getBoardName(name), 40) })} ${adviseOnClash(editable)}`,
  'board-changed': ({ name, editable }) =>
    `${say('board-changed', { board: escapeText(getBoardName(name), 40) })} ${adviseOnClash(editable)}`,
  'cannot-return-board': 'board-cannot-return',
  'out-of-reach': ({ minutes, ...reach }) => {
    if (minutes === undefined) return describeReach(reach);
    const { size } = reach;
    return size ? say('board-minutes-out-of-reach', { size, minutes }) : say('board-minutes-unmet', { minutes });
  },
  'no-room-for-fork': ({ least }) => say('board-no-room-for-fork', { least }),
  'turns-and-minutes': 'board-turns-and-minutes',
  'no-tasks-to-keep': ({ name }) => say('board-no-tasks', { board: formatBoardTitle(name) }),
  'size-of-tasks': ({ name, size }) => say('board-size-of-tasks', { board: formatBoardTitle(name), size }),
};

/** Warns that the server's default board cannot be finished under its default rules. */
export const warnOfUnplayable = ({ board, rules, faults }: UnplayableDefaults): string =>
  joinLines(
    `⚠️ ${say('board-defaults-unplayable', { board: formatBoardTitle(board), rules: say(`choice-${rules}`) })}`,
    formatFaults(faults, 700),
    say('board-defaults-mend'),
  );

function hintAtDefaults({ board, rules }: Pick<Settings, 'board' | 'rules'>): string | undefined {
  if (board && rules)
    return say('board-defaults-both', { board: formatBoardTitle(board), rules: say(`choice-${rules}`) });
  if (board) return say('board-defaults-board', { board: formatBoardTitle(board) });
  if (rules) return say('board-defaults-rules', { rules: say(`choice-${rules}`) });
  return undefined;
}
