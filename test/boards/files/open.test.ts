import { expect, test } from 'vitest';
import { FILE_LIMITS } from '../../../src/boards/files/model.js';
import { openFile, openText } from '../../../src/boards/files/open.js';
import { findLikeliestSheet, readUpload } from '../../../src/boards/files/sheets.js';
import { readDesign } from '../../../src/boards/read.js';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { relationshipsOf, sheetXml, TASK_CSV, TASK_ROWS, withField, workbookOf, zipOf } from '../../support/files.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };
const textOf = async (rows, more) => (await openFile(workbookOf({ Board: rows }, more))).sheets[0].text;
async function readFirstSheet(sheets, more) {
  const contents = await openFile(workbookOf(sheets, more));
  return readUpload({ text: contents.sheets[0].text, contents: { ...contents, chosen: 0 } }, PLAY);
}
const namesIn = ({ sheets }) => sheets.map(({ name }) => name);

const SHARED = {
  'xl/sharedStrings.xml':
    '<sst><si><r><t>Bold </t></r><r><t>words</t></r><rPh><t>reading</t></rPh></si><si><t/></si></sst>',
  'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;Tile &quot;0"/>
    <numFmt numFmtId="165" formatCode=";;;"/></numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
    <cellXfs>${[0, 14, 9, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
};

test.each([
  ['<c t="s"><v>0</v></c>', 'Bold words'],
  ['<c t="e"><f>A9</f><v>#REF!</v></c>', '#REF!'],
  ['<c t="b"><v>1</v></c>', 'TRUE'],
  ['<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>', '0.3'],
  ['<c s="1"><v>46391</v></c>', '2027-01-04'],
  ['<c t="d"><v>2027-01-04T00:00:00</v></c>', '2027-01-04'],
  ['<c s="2"><v>0.5</v></c>', '50%'],
  ['<c s="3"><v>3</v></c>', 'Tile 3'],
  ['<c s="4"><v>3</v></c>', '3'],
  ['<c t="str"><f>"a"&amp;"b"</f><v>ab</v></c>', 'ab'],
  ['<c t="e"><f>_xlfn.IMAGE("https://example.com/a.png")</f><v>#VALUE!</v></c>', 'https://example.com/a.png'],
  ['<c><f>__xludf.DUMMYFUNCTION("IMAGE(""https://example.com/a"", 1)")</f></c>', 'https://example.com/a'],
  ['<c t="str"><f>HYPERLINK("https://example.com/a","Click here")</f><v>Click here</v></c>', 'https://example.com/a'],
  ['&#128512; a_x000D_\nb_x0001_c', '"😀 a\nb c"'],
])('the cell %s reads as %s', async (cell, text) => {
  expect(await textOf([[cell]], SHARED)).toBe(`${text}\n`);
});

test('linked words are kept, with their address in a further column', async () => {
  const links = '<hyperlinks><hyperlink ref="A1" r:id="a"/><hyperlink ref="B1:XFD1048576" r:id="b"/></hyperlinks>';
  const related = relationshipsOf(...['a', 'b'].map((id) => [id, 'hyperlink', `https://example.com/${id}`]));
  expect(await textOf(sheetXml([['Catch a fish', 'link']], links), { 'xl/worksheets/_rels/0.xml.rels': related })).toBe(
    'Catch a fish,https://example.com/b,https://example.com/a\n',
  );
});

test('cells need no references, and names may have a prefix', async () => {
  const row = '<x:row><x:c><x:v>1</x:v></x:c><x:c/><x:c><x:v>3</x:v></x:c></x:row>';
  expect(await textOf(`<x:worksheet><x:sheetData>${row}${row}</x:sheetData></x:worksheet>`)).toBe('1,,3\n1,,3\n');
});

test("a problem names the sheet's row, past empty rows and line breaks", async () => {
  const broken = ['<c t="e"><v>#REF!</v></c>', 'Light a fire'];
  const text = await textOf([[], ['Tile', 'Task'], [1, 'Catch\na fish'], [], [2, 'Bake'], broken, [4, 'Go home']]);
  expect(readDesign(text, PLAY, { name: 'Quest', byRows: true }).problems).toEqual([
    { line: 6, cause: 'error-cell', text: '#REF!' },
  ]);
});

test('a sheet of one column is a list', async () => {
  const text = await textOf([['Catch a fish, any fish'], [], ['=Bake a cake'], ['Go home']]);
  const { tasks } = readDesign(text, PLAY, { name: 'Quest', byRows: true }).design;
  expect(Object.values(tasks).map(({ title }) => title)).toEqual(['Catch a fish, any fish', '=Bake a cake', 'Go home']);
});

test('a claimed range and formatted empty cells cost nothing', async () => {
  const far = '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>';
  const xml = sheetXml([[1, 2]]).replace('<sheetData>', '<dimension ref="A1:XFD1048576"/><sheetData>');
  expect(await textOf(xml.replace('</sheetData>', far))).toBe('1,2\n');
});

test('formatted empty rows count towards no limit', async () => {
  const row = (n) =>
    `<row r="${n}" s="1">${[...'ABCDEFGHIJ'].map((letter) => `<c r="${letter}${n}" s="1"/>`).join('')}</row>`;
  const empty = Array.from({ length: 110_000 }, (_, index) => row(index + 2)).join('');
  expect(empty.length).toBeGreaterThan(FILE_LIMITS.cellBytes);
  expect(await textOf(sheetXml([[1, 2]]).replace('</sheetData>', `${empty}</sheetData>`))).toBe('1,2\n');
  expect(openText(Buffer.from(`1,2,\r\n${',,\r\n'.repeat(300_000)}`))).toBe('1,2,\r\n');
});

test('hidden rows, columns and sheets are left out and named, and the board keeps its size', async () => {
  const rows = [
    ['Tile', 'Description', 'Task'],
    ...['Swim', 'Run', 'Row'].map((task, row) => [row + 1, 'Secret', task]),
  ];
  const Board = sheetXml(rows)
    .replace('<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols><sheetData>')
    .replace('<row r="3"', '<row r="3" hidden="true"');
  const { design, remarks } = await readFirstSheet({ Board, '.Answers': TASK_ROWS });
  expect([design.board.size, design.tasks]).toEqual([3, { 1: { title: 'Swim' }, 3: { title: 'Row' } }]);
  expect(remarks.slice(0, 3)).toEqual([
    { cause: 'sheets-hidden', names: ['.Answers'] },
    { cause: 'columns-hidden', names: ['B: Description'] },
    { cause: 'rows-hidden', rows: [3] },
  ]);
});

test.each([
  ['each of its rows', [[1, 'Swim'], [2], [3]], 'B1:B3', '1,Swim\n2,Swim\n3,Swim\n'],
  ['its first column only', [['Banner'], [1, 'Swim']], 'A1:B1', 'Banner,\n1,Swim\n'],
  ['no row that only makes it taller', [[1, 'Swim'], [], [2, 'Run']], 'B1:B2', '1,Swim\n,\n2,Run\n'],
  ['each row of a list', [['Swim'], [], ['Run']], 'A1:A2', 'Swim\nSwim\nRun\n'],
])('a merged cell gives its value to %s', async (_, rows, range, text) =>
  expect(await textOf(sheetXml(rows, `<mergeCells><mergeCell ref="${range}"/></mergeCells>`))).toBe(text),
);

const farCell = (reference) =>
  `<worksheet><sheetData><row><c r="${reference}"><v>1</v></c></row></sheetData></worksheet>`;

test('what a workbook holds and is not read has a remark', async () => {
  const more = {
    'xl/worksheets/_rels/0.xml.rels': relationshipsOf(['d', 'drawing', '../drawings/d.xml']),
    'xl/drawings/_rels/d.xml.rels': relationshipsOf(['i', 'image', '../media/a.png']),
  };
  const sheets = { Board: [[1], ['<c><f>A1+1</f><v/></c>']], Empty: [], Data: farCell('A500000'), Teams: [['Red']] };
  expect((await readFirstSheet(sheets, more)).remarks.slice(0, 4)).toEqual([
    { cause: 'sheet-chosen', name: 'Board', sheets: 2 },
    { cause: 'sheets-left-out', names: ['Data'] },
    { cause: 'uncalculated', rows: [2] },
    { cause: 'drawings-left-out' },
  ]);
});

test('sheets past their number or their room are named', async () => {
  const sheetsOf = (length, text) => zipOf(Object.fromEntries(Array.from({ length }, (_, n) => [`${n}.txt`, text])));
  expect((await openFile(sheetsOf(26, '4 14'))).leftOut).toEqual(['25.txt']);
  expect((await openFile(sheetsOf(3, 'a'.repeat(900_000)))).leftOut).toEqual(['2.txt']);
});

test('the likeliest sheet has squares and is not hidden, even if it has a fault', async () => {
  const prose = Array.from({ length: 30 }, () => ['Be kind to the other teams']);
  const faulty = [...TASK_ROWS, ['#REF!', 'Rest']];
  const opened = await openFile(workbookOf({ Intro: prose, '.Tiles': TASK_ROWS, 'Week 1': faulty, Teams: TASK_ROWS }));
  expect(namesIn(opened)[findLikeliestSheet(opened.sheets, PLAY)]).toBe('Week 1');
});

test('a zip gives its sheets and pictures from any folder, without junk', async () => {
  const opened = await openFile(
    zipOf({
      'Event/tiles.csv': TASK_CSV,
      'Event/book.xlsx': workbookOf({ Board: TASK_ROWS }),
      'Event/~$book.xlsx': 'lock',
      'Event\\art\\fish.png': 'bytes',
      'Event/.DS_Store': 'junk',
      '__MACOSX/Event/._fish.png': 'junk',
      '__MACOSX/Event/._tiles.csv': 'junk',
    }),
  );
  expect([namesIn(opened), opened.leftOut, [...opened.pictures.keys()]]).toEqual([
    ['tiles.csv', 'Board'],
    [],
    ['Event/art/fish.png'],
  ]);
});

const COMPOUND = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const PLAIN = zipOf({ 'tiles.csv': TASK_CSV });
const bomb = () => zipOf({ 'a.png': Buffer.alloc(FILE_LIMITS.unpackedBytes + 1), 'tiles.csv': TASK_CSV }, 1);
const many = (length) => Object.fromEntries(Array.from({ length }, (_, number) => [`${number}.png`, '']));
const repeating = { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(600_000)}</t></si></sst>` };

test.each([
  ['an .xls', 'old-or-locked-workbook', () => COMPOUND],
  ['an .xls in a zip', 'old-or-locked-workbook', () => zipOf({ 'a.xls': COMPOUND })],
  ['an .ods', 'open-document', () => zipOf({ mimetype: 'spreadsheet', 'content.xml': '' })],
  [
    'a .docx',
    'other-document',
    () => workbookOf({}, { '_rels/.rels': relationshipsOf(['a', 'officeDocument', 'word/document.xml']) }),
  ],
  ['a zip with a password', 'locked-zip', () => withField(PLAIN, 8, 1)],
  ['a zip in LZMA', 'unknown-packing', () => withField(PLAIN, 10, 14)],
  ['half a zip', 'damaged', () => PLAIN.subarray(0, 100)],
  ['a wrong checksum', 'damaged', () => withField(PLAIN, 16, 0)],
  ['half a sheet', 'damaged', () => workbookOf({ Board: sheetXml(TASK_ROWS).slice(0, 400) })],
  ['endless nesting', 'damaged', () => workbookOf({ Board: '<a>'.repeat(100_000) })],
  ['an empty workbook', 'no-sheet', () => workbookOf({ Board: [] })],
  ['pictures alone', 'no-sheet', () => zipOf(many(2))],
  ['a bomb that claims to be small', 'unpacks-too-big', () => withField(bomb(), 24, 10, 4)],
  ['too many files', 'too-many-files', () => zipOf(many(2001))],
  ['the same with a workbook', 'too-many-files', () => zipOf({ ...many(1000), 'a.xlsx': workbookOf({}, many(1000)) })],
  ['too much XML', 'too-many-cells', () => workbookOf({ Board: ' '.repeat(FILE_LIMITS.cellBytes) })],
  ['a cell far down', 'sheet-too-big', () => workbookOf({ Board: farCell('A12001') })],
  ['a cell far right', 'sheet-too-big', () => workbookOf({ Board: farCell('XFD1') })],
  [
    'one long text over and over',
    'sheet-too-big',
    () => workbookOf({ Board: [Array(3).fill('<c t="s"><v>0</v></c>')] }, repeating),
  ],
])('%s is refused as %s', async (_, cause, make) => {
  expect(await openFile(make())).toEqual({ cause });
});
