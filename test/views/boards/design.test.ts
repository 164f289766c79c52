import { expect, test } from 'vitest';
import { analyze } from '../../../src/analysis/analyze.js';
import { BOARDS } from '../../../src/boards/builtin.js';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { renderBoardForm, renderDraft } from '../../../src/views/boards/design.js';
import { renderBoardList, renderDeletedBoard, renderSavedBoard } from '../../../src/views/boards/saved.js';
import { makeVoice } from '../../../src/views/play/players.js';
import { renderRefusal } from '../../../src/views/refusals.js';

const course = { board: BOARDS.sprint, rules: PRESETS.classic, die: DICE.standard };
const preview = {
  course,
  analysis: analyze(course, 4),
  tasks: {},
  theme: 'light',
  draftId: '1',
  remarks: [],
  replaces: [],
  newer: [],
  full: false,
  editable: true,
};
const file = { name: 'Week #2', format: 'text', text: 'size: 9' };
const faults = [{ cause: 'trapped-by-rules', trapped: [3], blame: [] }];
const labelsOf = ({ rows }) => rows.flat().map(({ label }) => label);

test('a preview says how the board plays, and that it is not saved', () =>
  expect(`${renderDraft(preview).text}\n${renderDraft(preview).closing}`).toMatch(
    /turns on average[\s\S]*bites most: \d+→\d+[\s\S]*Not saved yet\.\*\*$/,
  ));

test.each([
  [{}, 'Save', /Not saved yet/],
  [{ replaces: ['A', 'B'] }, 'Save and replace', /Saving replaces A and B, which you get back as a file/],
  [
    { replaces: ['A'], newer: ['A'] },
    'Replace the newer version',
    /newer version of A was saved while you were editing/,
  ],
  [{ full: true }, 'Save', /100 boards.*board delete/],
])('a preview with %j has the button %s', (fields, label, words) => {
  const message = renderDraft({ ...preview, ...fields });
  expect([message.rows[0][0], message.closing]).toMatchObject([
    { id: 'draft-save:1', label },
    expect.stringMatching(words),
  ]);
});

test('a rejection lists its faults by line, with the emoji that they quote', () => {
  const problems = [3, 4].map((line) => ({ line, cause: 'unknown-kind', text: '🐉' }));
  expect(renderDraft({ draftId: '1', problems, remarks: [], editable: true }).text).toMatch(
    /2 faults.*\n- Line 3.*🐉.*\n- Line 4/,
  );
});

test('a rejection offers the rules that would do', () => {
  const problems = [{ line: null, cause: 'fault', fault: faults[0] }];
  expect(
    labelsOf(renderDraft({ draftId: '1', problems, remarks: [], editable: false, playableUnder: 'plain' })),
  ).toEqual(['Preview under plain rules']);
});

test('the form has a field for the name only if one was given', () => {
  const idsOf = (name) => renderBoardForm({ draftId: '1', text: '', name }).fields.map(({ id }) => id);
  expect([idsOf(), idsOf('Copy')]).toEqual([['board'], ['board', 'name']]);
});

test.each([
  [{}, /^\*\*Jungle\*\* is saved.*can make it the default\.$/],
  [{ isDefault: true }, /It is this server's default board\.$/],
  [{ replaced: [file] }, /It replaced Week #2\. To undo that, import/],
  [{ isDefault: true, unplayable: { board: 'Jungle', rules: 'party', faults } }, /`\/snl new` is refused.*party/],
])('saving with %j', (fields, words) =>
  expect(renderSavedBoard({ name: 'Jungle', replaced: [], isDefault: false, ...fields }).text).toMatch(words),
);

test('deleting speaks of the default only if that changed', () => {
  expect(renderDeletedBoard({ file }).text).not.toContain('default');
  expect(renderDeletedBoard({ file, newDefault: 'Classic' }).text).toContain('default board, which is now **Classic**');
});

test('the list marks the default, the built-in boards and its page', () => {
  const items = [
    { name: 'Desert', size: 50 },
    { name: 'Classic', size: 100, builtIn: true },
  ];
  expect(renderBoardList({ items, page: 6, pages: 6, usual: 'Desert' }).text).toMatch(
    /page 6 of 6\n- \*\*Desert\*\*, 50 squares \(the default\)\n- \*\*Classic\*\*, 100 squares, built in\n/,
  );
});

test("a board's note formats and mentions nothing", () => {
  const setup = { board: { notes: { 3: 'Mind **the** @everyone' } } };
  expect(makeVoice({ setup, options: {} }, new Map()).note(3)).toBe('\n> Mind \\*\\*the\\*\\* @\u200beveryone');
});

test.each([
  [{ refused: 'unknown-board', name: 'Nope' }, /no board called “Nope”/],
  [{ refused: 'too-many-boards' }, /100 boards/],
  [
    { refused: 'name-taken', name: 'A', editable: true },
    /^A board called “A” has been saved since.*Press \*\*Edit\*\*/,
  ],
  [
    { refused: 'name-taken', name: 'A', editable: false },
    /^A board called “A” has been saved since.*Import your file again/,
  ],
  [{ refused: 'board-changed', name: 'A', editable: true }, /newer version of “A”.*not saved.*Press \*\*Edit\*\*/],
  [{ refused: 'cannot-return-board' }, /Attach Files.*nothing was changed/],
  [{ refused: 'out-of-reach', size: 30, shortest: 4, longest: 90, nearest: 4 }, /run from about 4\.0 to 90\.0 turns/],
  [{ refused: 'unplayable', faults, defaults: {} }, /cannot be played this way\.\n- The finish[^\n]*$/],
  [{ refused: 'unplayable', faults, defaults: { board: 'A' } }, /default board is \*\*A\*\*.*moderator.*settings/],
  [{ refused: 'unplayable', faults, defaults: { rules: 'party' } }, /default rules are party.*moderator.*settings/],
  [{ refused: 'unplayable', faults, defaults: { board: 'A', rules: 'party' } }, /\*\*A\*\* and party.*moderator/],
])('the refusal %j', (refusal, words) => expect(renderRefusal(refusal).text).toMatch(words));
