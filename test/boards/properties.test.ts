import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { toCsv } from '../../src/boards/csv.js';
import { openFile } from '../../src/boards/files/open.js';
import { readUpload } from '../../src/boards/files/sheets.js';
import { readDesign } from '../../src/boards/read.js';
import { writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { sheetXml, workbookOf } from '../support/files.js';

// What holds for any table. A table here is a list of columns, each of which is its heading and then its cells.

const PLAY = { rules: PRESETS.quick, die: DICE.standard };
const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const oneOf = (...values) => fc.constantFrom(...values);
const toRows = (columns) => columns[0].map((_, row) => columns.map((column) => column[row]));
const readCsv = (columns) => readDesign(toCsv(toRows(columns)), PLAY);

/** Jumps are sorted, since only the order of columns decides that of two in one row. */
const outcomeOf = ({ design, problems }) =>
  design
    ? { ...design, board: { ...design.board, squares: design.board.squares.toSorted((a, b) => a.at - b.at) } }
    : problems.map(({ cause, fault }) => fault?.cause ?? cause).sort();

const columnOf = (length, heading, cell) =>
  fc.tuple(heading, fc.array(cell, { minLength: length, maxLength: length })).map(([top, cells]) => [top, ...cells]);
const seldom = (cell, otherwise = oneOf('')) =>
  fc.oneof({ weight: 5, arbitrary: otherwise }, { weight: 1, arbitrary: cell });

/** The columns of a sheet of tasks. Its titles are there, and any of the rest. */
function boardColumns(length) {
  const square = fc.integer({ min: 1, max: length });
  const deed = oneOf(
    'Swim',
    'Catch a fish, any',
    'Run 5 km',
    'Name 3 birds',
    'Spring',
    'Bake; eat',
    'Say "hi"',
    '1984',
  );
  const numbers = fc
    .tuple(oneOf('Tile', '#', 'No.', 'Square number', 'id'), oneOf(0, 1, 1), oneOf('', '', 'Tile '))
    .map(([heading, first, word]) => [heading, ...Array.from({ length }, (_, row) => `${word}${row + first}`)]);
  const optional = [
    numbers,
    columnOf(length, oneOf('Description', 'Details'), seldom(oneOf('Go back 1', ''), oneOf('Any size', 'Two\nlines'))),
    columnOf(length, oneOf('Quantity', 'Count', 'Drops needed'), oneOf('', 1, 1, 5, '3x')),
    columnOf(length, oneOf('Stop', 'Checkpoint?'), seldom(oneOf('yes'), oneOf('', 'no'))),
    columnOf(length, oneOf('Goes to', 'To', 'Snake or ladder'), seldom(square, oneOf('', '', 0))),
    columnOf(length, oneOf('Image'), oneOf('', 'https://example.test/a.png')),
  ];
  return fc
    .tuple(
      columnOf(length, oneOf('Task', 'Challenge', 'Title', 'Name'), deed),
      ...optional.map((one) => fc.option(one, { freq: 2 })),
    )
    .map((columns) => columns.filter(Boolean));
}

const UNRELATED = ['Notes', 'Answer', 'XP', 'Minutes to finish', 'Top 3', 'Owner', 'Week', '2027', 'Done', 'Zzz'];
const NOISE = ['', '#REF!', 'yes', 'a.png', 'go back 3', 'ladder', 'Task', 'size', '- a: b', 'x = [1]', 'a;b|c\td'];

const unrelatedColumn = (length) =>
  fc.oneof(
    ...[
      fc.nat(length),
      fc.nat(1),
      oneOf('yes', 'no'),
      oneOf('Secret words'),
      oneOf(...NOISE),
      seldom(fc.nat(length)),
    ].map((cell) => columnOf(length, oneOf(...UNRELATED), cell)),
    oneOf(...UNRELATED).map((heading) => [heading, ...Array.from({ length }, (_, row) => row)]),
  );

const anyTable = fc.integer({ min: 4, max: 14 }).chain((length) =>
  fc.record({
    columns: boardColumns(length).filter(({ length }) => length > 1),
    extra: unrelatedColumn(length),
    place: fc.nat(7),
  }),
);

test('most of these tables are boards, and some have jumps', () => {
  const designs = fc.sample(anyTable, 200).flatMap(({ columns }) => readCsv(columns).design ?? []);
  expect(designs.length).toBeGreaterThan(120);
  expect(designs.filter(({ board }) => board.squares.some(({ to }) => to)).length).toBeGreaterThan(30);
});

test('adding an unrelated column changes nothing', () =>
  fc.assert(
    fc.property(anyTable, ({ columns, extra, place }) => {
      expect(outcomeOf(readCsv(columns.toSpliced(place, 0, extra)))).toEqual(outcomeOf(readCsv(columns)));
    }),
    RUNS,
  ));

test('reordering the columns changes nothing', () => {
  const reordered = anyTable.chain(({ columns, extra }) => {
    const all = [...columns, extra];
    return fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }));
  });
  fc.assert(
    fc.property(reordered, ([before, after]) => {
      expect(outcomeOf(readCsv(after))).toEqual(outcomeOf(readCsv(before)));
    }),
    RUNS,
  );
});

const quote = (cell, delimiter) =>
  new RegExp(`["\n${delimiter}]`).test(cell) ? `"${String(cell).replaceAll('"', '""')}"` : cell;
const delimit = (rows, delimiter) =>
  rows.map((row) => row.map((cell) => quote(cell, delimiter)).join(delimiter)).join('\r\n');
const toObjects = ([headings, ...rows]) =>
  rows.map((row) => Object.fromEntries(headings.map((heading, column) => [heading, row[column]])));

async function readWorkbook(rows, change = (xml) => xml) {
  const contents = await openFile(workbookOf({ Board: change(sheetXml(rows)) }));
  return readUpload({ text: contents.sheets[0].text, contents: { ...contents, chosen: 0 } }, PLAY);
}

test('saving the table in another form changes nothing', () =>
  fc.assert(
    fc.asyncProperty(anyTable, async ({ columns, extra, place }) => {
      const all = columns.toSpliced(place, 0, extra);
      const rows = toRows(all);
      const texts = [
        delimit(rows, ';'),
        delimit(rows, '\t'),
        JSON.stringify(toObjects(rows)),
        JSON.stringify({ entries: toObjects(rows) }, null, 2),
        stringify({ deeds: toObjects(rows) }),
      ];
      const readings = [await readWorkbook(rows), ...texts.map((text) => readDesign(text, PLAY))];
      expect(readings.map(outcomeOf)).toEqual(readings.map(() => outcomeOf(readCsv(all))));
    }),
    RUNS,
  ));

test('no text of a hidden or left-out cell is in the design', () => {
  const hiding = fc.record({
    table: anyTable,
    heading: oneOf('Description', 'Title', 'Player note', 'Image'),
    row: fc.integer({ min: 1, max: 4 }),
  });
  let designs = 0;
  const check = async ({ table: { columns, extra, place }, heading, row }) => {
    const marked = (top) => [top, ...extra.slice(1).map((_, index) => `Secret ${'x'.repeat(index)}`)];
    const rows = toRows([marked(heading), ...columns.toSpliced(place, 0, marked(extra[0]))]);
    rows[row] = rows[row].map(() => 'Secret row');
    const { design } = await readWorkbook(rows, (xml) =>
      xml
        .replace('<sheetData>', '<cols><col min="1" max="1" hidden="1"/></cols><sheetData>')
        .replace(`<row r="${row + 1}"`, '$& hidden="1"'),
    );
    designs += Number(Boolean(design));
    expect(JSON.stringify(design ?? '')).not.toContain('Secret');
  };
  return fc.assert(fc.asyncProperty(hiding, check), RUNS).then(() => expect(designs).toBeGreaterThan(RUNS.numRuns / 3));
});

test('every row of any table or list is used or named, and its design exports', () => {
  const headings = ['#', 'Tile', 'Task', 'Name', 'Notes', 'Qty', 'Image', 'Type', 'To', 'Stop', 'from', 'Zzz', ''];
  const cell = fc.oneof(
    oneOf(...NOISE, '#', '#7', '-', '0', '12', '3.5', 'Tile 4', '"', 'stop', '🐍'),
    fc.string({ maxLength: 6 }),
  );
  const table = fc.record({
    top: fc.option(
      fc.tuple(
        oneOf('Tile', '#', ...headings),
        oneOf('Task', 'Name', ...headings),
        oneOf(...headings),
        oneOf(...headings),
      ),
    ),
    body: fc.array(fc.tuple(seldom(cell, oneOf(null)), cell, cell), { minLength: 2, maxLength: 9 }),
    width: fc.integer({ min: 1, max: 4 }),
  });
  let designs = 0;
  const check = ({ top, body, width }) => {
    const marks = body.map((_, row) => `Mark${'qwzjkvbmp'[row]} deed`);
    const cells = body.map(([number, ...rest], row) => [number ?? row + 1, marks[row], ...rest]);
    const rows = [...(top ? [top] : []), ...cells].map((row) => (width === 1 ? [row[1]] : row.slice(0, width)));
    const { design, remarks, problems, columns } = readDesign(toCsv(rows), PLAY);
    if (problems) return expect(problems.length).toBeGreaterThan(0);
    designs++;
    const isListedAsLeftOut = columns?.some(({ index, use }) => index === 1 && use === 'ignore');
    const isNamed = (row) => remarks.some(({ line }) => line === row + 1 + Number(top !== null));
    const lost = marks.filter((mark, row) => !JSON.stringify([design, columns]).includes(mark) && !isNamed(row));
    expect(isListedAsLeftOut ? [] : lost).toEqual([]);
    expect(readDesign(writeDesign(design), PLAY).design).toEqual(design);
  };
  fc.assert(
    fc.property(table, (given) => void check(given)),
    { numRuns: 5 * RUNS.numRuns },
  );
  expect(designs).toBeGreaterThan(RUNS.numRuns);
});
