import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BOARDS } from '../../../src/boards/builtin.js';
import { toCsv } from '../../../src/boards/csv.js';
import { openFile } from '../../../src/boards/files/open.js';
import { makeTemplateRows } from '../../../src/boards/files/template.js';
import { writeWorkbook } from '../../../src/boards/files/write.js';
import { readDesign } from '../../../src/boards/read.js';
import { toSheetRows } from '../../../src/boards/write.js';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { getTemplateWords } from '../../../src/views/boards/saved.js';

import { listLanguages } from '../../../src/views/catalogues.js';
import { say, withLanguage } from '../../../src/views/language.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };

async function readBack(rows) {
  const [{ text, byRows }] = (await openFile(await writeWorkbook(rows))).sheets;
  return readDesign(text, PLAY, { name: 'Template', byRows });
}

const TEXTS = ['=1+1', '@x', '007', '1-2', "'=a", '+1', 'TRUE', '_x0041_', 'a\uffffb', '<b> & "c"', 'a\nb\tc', '😀'];
const AWKWARD = {
  board: { name: '007', size: 20, squares: [], notes: { 2: '=A1' } },
  tasks: Object.fromEntries(TEXTS.map((text, index) => [index + 1, { title: text, text, count: index + 2 }])),
};

test.each([...Object.values(BOARDS).map((board) => ({ board, tasks: {} })), AWKWARD])(
  'the workbook of $board.name reads back the same',
  async (design) => {
    expect((await readBack(toSheetRows(design))).design).toEqual(design);
  },
);

test('text is written as text, and never as a formula or a number', async () => {
  const sheet = Buffer.from(unzipSync(await writeWorkbook([TEXTS]))['xl/worksheets/sheet1.xml']).toString();
  expect(sheet.match(/<c [^>]*t="s"/g)).toHaveLength(TEXTS.length);
});

test.each(listLanguages())(
  'the template in %s reads the same from both forms, and needs no guess',
  async (language) => {
    const rows = makeTemplateRows(withLanguage(language, getTemplateWords));
    const reading = await readBack(rows);
    expect(reading).toEqual(readDesign(toCsv(rows), PLAY, { name: 'Template' }));
    expect(reading.remarks).toEqual([{ cause: 'size-from-rows', size: 20 }]);
    expect(reading.design.board.squares.map(({ kind }) => kind)).toEqual(['ladder', 'stop', 'snake']);
    expect(reading.design.tasks[2]).toMatchObject({
      title: withLanguage(language, () => say('template-counted-task')),
      count: 5,
    });
  },
);
