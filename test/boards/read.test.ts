import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/boards/decode.js';
import { readDesign } from '../../src/boards/read.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { getNumbers } from '../../src/engine/square.js';
import { anyBoard, anyCourse } from '../support/arbitraries.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };
const read = (text) => readDesign(text, PLAY);
const squaresOf = (text) => {
  const { design, problems } = read(text);
  return (
    problems ??
    design.board.squares
      .map((square) => `${square.kind} ${getNumbers(square).join(' ')}`)
      .sort()
      .join(', ')
  );
};

const FORMS = [
  'name: Jungle\nsize: 100\nladder 4 14\nsnake 17 7\nsnake 54 34\n',
  '4->14\n17 → 7\n54-34',
  '4 to 14, 17 => 7; 54 – 34',
  '4-14 17-7 54-34',
  'Ladders: 4-14\nSnakes: 17-7, 54-34',
  'ladder 4-14, snakes 17-7 and 54-34',
  '# my board\n**LADDERS**\n- 4 -> 14 // easy\n\nChutes:\n• 17 -> 7\n* 54 -> 34 # ouch',
  '## Snakes\n1. 17-7\n2) 54-34\n# the rest\n4:14',
  'Ladder from 4 to 14.\r\nSnake at 17 goes to 7\r\n🐍 54 ➡️ 34',
  '4,14\n17,7\n54,34',
  '#,From,To\n1,4,14\n2,17,7\n3,54,34',
  'Name,Start,End\nOak,4,14\nAsp,17,7\nBoa,54,34',
  'Ladders,,Snakes,\nFrom,To,From,To\n4,14,17,7\n,,54,34',
  'Ladders,Snakes\n4-14,17-7\n,54-34',
  'Ladder=4,14\nSnake=17,7\nSnake=54,34',
  '{"tiles": [{"id": 4, "effect": {"type": "ladder", "to": 14}}, {"id": 17, "effect": {"to": 7}}, {"id": 54, "effect": {"to": 34}}]}',
  'Ladders (bottom to top):\n4 up to 14\nSnakes (head → tail)\n17-7\nSnake from 54 down to 34',
  '```csv\ntype,from,to\nLadder.,４,14\nｓｎａｋｅ,17,7\n,54,34\n```',
  '// mine\n{"4": 14, "17": 7, "54": 34,}',
  'ladders:\n\t- from:\u00a04\n\t  to: 14\nsnakes: {17: 7, 54: 34}',
  '4\t14\tladder\n17\t7\tsnake\n54\t34\tSnake',
  '(4, 14), (17, 7), (54, 34)',
  'from,to\n4,14\n17,7\n54,34',
  'from,to\n4,1.40E+01\n17,7\n5.4E+01,34',
  'My board 2027;;\n;;\n"End";"Type";"Start"\n14;Ladder;4\n;;\n7,0;Snake;17\n34;chute;54\n',
  'Tail\tHead\n14\t4\n7\t17\n34\t54',
  'sep=,\nLadder bottom,Ladder top,,Snake head,Snake tail\n4,14,,17,7\n,,,54,34',
  'bottom,top,head,tail\n4,14,17,7\n,,54,34',
  'Square,Ladder to,Snake to\n3,,\n4,14,\n17,,7\n54,,34',
  'Ladders\nstart,end\n4,14\n\nSnakes\nstart,end\n17,7\n54,34',
  'kind,top,bottom\nladder,14,4\nsnake,17,7\nsnake,54,34',
  '| From | To |\n|---|---|\n| 4 | 14 |\n| 17 | 7 |\n| 54 | 34 |',
  '{"4": 14, "17": 7, "54": "34"}',
  '[[4, 14], [17, 7], [54, 34]]',
  '[{"from": 4, "to": 14}, {"start": 17, "end": 7}, {"type": "snake", "head": 54, "tail": 34}]',
  '{\n\t"size": 100,\n\t"ladders": {"4": 14},\n\t"Snakes": [[17, 7], {"from": 54, "to": 34}]\n}',
  '{"board": {"jumps": ["4->14", "17->7", "54->34"]}}',
  '---\nladders:\n  4: 14\nsnakes:\n  17: 7\n  54: 34\n',
  'ladders:\n  - from: 4\n    to: 14\nsnakes:\n  - [17, 7]\n  - - 54\n    - 34\n',
  'ladders: {4: 14}\nsnakes: [[17, 7], [54, 34]]',
  'size: 100\njumps:\n- [4, 14]\n- [17, 7]\n- [54, 34]',
];

test.each(FORMS)('%j', (text) => expect(squaresOf(text)).toBe('ladder 4 14, snake 17 7, snake 54 34'));

test.each([
  ['teleport 20 55\nspring 12\nfreeze 33 2', 'freeze 33 2, spring 12, teleport 20 55'],
  [
    'Springs: 3, 8 12\nFreezes: 17, 45\n20 <-> 55',
    'freeze 17 1, freeze 45 1, spring 12, spring 3, spring 8, teleport 20 55',
  ],
  ['freeze,33,2\n# Teleporters\n20-55', 'freeze 33 2, teleport 20 55'],
  ['{"springs": [3, 8], "freezes": {"33": 2}}', 'freeze 33 2, spring 3, spring 8'],
  ['size: 10', ''],
])('%j', (text, squares) => expect(squaresOf(text)).toBe(squares));

test("a sheet with all of Excel's columns, and JSON on one long line, are read", () => {
  const empty = ','.repeat(16_382);
  expect(squaresOf(`from,to${empty}\n4,14${empty}`)).toBe('ladder 4 14');
  expect(squaresOf(`{"ladders": ${' '.repeat(20_000)}{"4": 14}}`)).toBe('ladder 4 14');
});

const ladder = (at, to) => ({ kind: 'ladder', at, to });
const snake = (at, to) => ({ kind: 'snake', at, to });

test.each([
  ['too-big', '#'.repeat(2 ** 20 + 1), { line: null, mostBytes: 2 ** 20 }],
  ['too-many-lines', '1\n'.repeat(12_001), { line: null, most: 12_000 }],
  ['too-many-lines', `from,to\n${'4,14\n'.repeat(12_000)}`, { line: null, most: 12_000 }],
  ['long-line', `from,to\n4,14${',x'.repeat(20_000)}`, { line: 2, most: 20_000 }],
  ['too-many-entries', `[${'[4,14],'.repeat(17_000)}]`, { line: null, most: 50_000 }],
  ['too-many-entries', `from,to\n${`${'x,'.repeat(5001)}\n`.repeat(10)}`, { line: null, most: 50_000 }],
  ['not-text', 'PK\x03\x04', { line: null }],
  ['no-board', '\n# nothing\n', { line: null }],
  ['second-name', 'name: A\nname: B', { line: 2, earlierLine: 1 }],
  ['long-name', `name: ${'a'.repeat(41)}`, { line: 1, most: 40 }],
  ['second-size', 'size: 50\nsize: 60', { line: 2, earlierLine: 1 }],
  ['bad-size', 'size: 1001', { line: 1, text: '1001', most: 1000 }],
  ['needs-one-number', 'kind,from,to\nspring,4,14', { line: 2, kind: 'spring', found: '4 14' }],
  ['needs-two-numbers', 'ladder 4', { line: 1, kind: 'ladder', found: '4' }],
  ['jump-needs-two-numbers', '4-14-28', { line: 1, found: '4 14 28' }],
  ['jump-needs-two-numbers', '4 14 17 7', { line: 1, found: '4 14 17 7' }],
  ['jump-needs-two-numbers', 'from,to\n17,7\n4,', { line: 3, found: '4' }],
  ['jump-goes-nowhere', '4-4', { line: 1, square: 4 }],
  ['long-freeze', 'freeze 3 101', { line: 1, square: 3, turns: 101, most: 100 }],
  ['second-text', 'note 3 One\nnote 3 Two', { line: 2, kind: 'note', square: 3, earlierLine: 1 }],
  ['text-length', `task 3 ${'a'.repeat(101)}`, { line: 1, kind: 'task', square: 3, length: 101, most: 100 }],
  ['text-off-board', 'note 101 Hello', { line: 1, kind: 'note', square: 101, size: 100 }],
  ['unreadable-word', 'ladder 4 14\nsnake 25 1O', { line: 2, word: '1O', text: 'snake 25 1O' }],
  ['unreadable-word', 'Skin=a.png\nLadder=3,15', { line: 1, word: 'skin', text: 'Skin=a.png' }],
  ['unreadable-code', 'snakes = {17: 7}\nfor i in range(10):', { line: 2 }],
  ['steps-or-square', 'Tile,Goes to\n4,3\n9,-2', { line: 2, text: '3' }],
  ['not-yes-or-no', 'Tile,Task,Stop\n1,Aa,yes\n2,Bb,maybe\n3,Cc,no', { line: 3, text: 'maybe' }],
  ['unreadable-word', '14 <- 4', { line: 1, word: '<', text: '14 <- 4' }],
  ['unreadable-word', '4-14\nwormhole 3 9', { line: 2, word: 'wormhole', text: 'wormhole 3 9' }],
  ['unreadable-word', '4-14\nand so on', { line: 2, word: 'so', text: 'and so on' }],
  ['line-without-square', '4-14\nfrom a square', { line: 2, text: 'from a square' }],
  ['unknown-kind', 'kind,from,to\nsnake,17,7\nwormhole,4,14', { line: 3, text: 'wormhole' }],
  ['no-start', 'from,to\n17,7\n,14', { line: 3 }],
  ['not-a-number', 'from,to\n4,Apr-14', { line: 2, text: 'Apr-14' }],
  ['not-a-number', 'size;1000\nfrom;to\n4;1.000', { line: 3, text: '1.000' }],
  ['unclosed-quote', 'from,to\n"4,14', { line: 2 }],
  ['numbers-above-headings', '4,14\nfrom,to\n17,7', { line: 1 }],
  ['cell-without-heading', 'from,to\n4,14,28', { line: 2, text: '28' }],
  ['too-deep', '['.repeat(100_000), { line: null, most: 8 }],
  ['too-deep', '- '.repeat(5000), { line: null, most: 8 }],
  ['bad-syntax', '{"4": 14', { line: 1, parserMessage: expect.any(String) }],
  ['alias', 'ladders: &a [[4, 14]]\nsnakes: [*a]', { line: 2 }],
  ['unknown-list', '{"wormholes": [[1, 2]]}', { line: 1, key: 'wormholes' }],
  ['not-one-value', '[{"from": 4, "from": 5, "to": 14}]', { line: 1, key: 'from' }],
])('the problem %s (%#)', (cause, text, parameters) => expect(read(text).problems).toEqual([{ cause, ...parameters }]));

test.each([
  ['4-14\nsnake 7 17', 2, { cause: 'snake-not-down', blame: [snake(7, 17)] }],
  ['Ladders:\n17-7', 2, { cause: 'ladder-not-up', blame: [ladder(17, 7)] }],
  ['4.5 -> 14', 1, { cause: 'not-whole', blame: [ladder(4.5, 14)] }],
  ['size: 100\nsnake 5 -1', 2, { cause: 'off-board', blame: [snake(5, -1)] }],
])('the fault in %j is put on line %d', (text, line, fault) =>
  expect(read(text).problems).toMatchObject([{ cause: 'fault', line, fault }]),
);

test('a fault of several lines is put on the last, and names the others', () => {
  expect(read('{"4": 14,\n"4": 20}').problems).toMatchObject([
    { cause: 'fault-across-lines', line: 2, earlierLines: [1], fault: { cause: 'shared-start' } },
  ]);
});

test.each(['4-140', 'snake 5 -1'])('%j is off a board whose size was only assumed', (text) => {
  expect(read(text).problems).toMatchObject([{ cause: 'off-assumed-board', line: 1, fault: { cause: 'off-board' } }]);
});

test('a fault that no square is to blame for has no line', () => {
  expect(readDesign('size: 31', { ...PLAY, die: DICE.even }).problems).toMatchObject([{ cause: 'fault', line: null }]);
});

test('every problem is listed, in the order of the lines', () => {
  expect(read('size: 30\nladder 9 4\nhello there 3\nsnake 30 1').problems.map(({ line }) => line)).toEqual([2, 3, 4]);
});

test('a problem quotes at most 40 characters of the file', () => {
  expect(read(`size: ${'x'.repeat(1000)}`).problems).toMatchObject([{ text: `${'x'.repeat(39)}…` }]);
});

test.each([
  ['size-assumed', '4-14', { size: 100 }],
  ['title-taken-as-name', 'Jungle run\nsize: 20', { line: 1, text: 'Jungle run' }],
  ['title-left-out', 'Jungle run\nname: Jungle\nsize: 20', { line: 1, text: 'Jungle run' }],
  ['plain-squares', 'size,20\nfrom,to\n4,14\n17,0', { squares: [17] }],
  ['unknown-key', '{"size": 20,\n"author": "Ana"}', { line: 2, text: 'author' }],
])('the remark %s', (cause, text, parameters) => expect(read(text).remarks).toEqual([{ cause, ...parameters }]));

test('all that is assumed or left out is remarked on, once each', () => {
  const { remarks } = read('Jungle run\nfrom,to,colour\n4,14,red\n17,7,green');
  expect(remarks.map(({ cause }) => cause)).toEqual(['size-assumed', 'title-taken-as-name']);
});

test('a board with no name or size takes its title and 100 squares', () => {
  expect(read('Jungle run\nfrom,to,colour\n4,14,red').design.board).toMatchObject({ name: 'Jungle run', size: 100 });
});

test('a board and a task that have no name get one to be stored under', () => {
  const { board, tasks } = read('task-text 3 Catch a fish').design;
  expect([board.name, tasks[3].title]).toEqual(['Untitled', 'Square 3']);
});

test("an organiser's spreadsheet brings tasks", () => {
  const { design } = read(
    'Size,20\nTile,Task,Description,Image URL,Goes to\n1,Catch a fish,"Any fish,\nany size",https://example.test/a.png,\n2,,,,9\n3,,,,',
  );
  expect(design.tasks).toEqual({
    1: { title: 'Catch a fish', text: 'Any fish,\nany size', picture: 'https://example.test/a.png' },
  });
  expect(design.board).toMatchObject({ size: 20, squares: [{ kind: 'ladder', at: 2, to: 9 }] });
});

test.each([
  Buffer.from('\ufeffname: Café\r\n4–14'),
  Buffer.from('\ufeffname: Café\r\n4–14', 'utf16le'),
  Buffer.from('name: Café\n4–14', 'utf16le').swap16(),
  Buffer.from('name: Caf\xe9\r4\x9614', 'latin1'),
])('encoding %#', (bytes) =>
  expect(read(decodeText(bytes)).design.board).toEqual({
    name: 'Café',
    size: 100,
    squares: [{ kind: 'ladder', at: 4, to: 14 }],
  }),
);

test.each([
  ['Windows-1251', [0xcf, 0xee, 0xe9, 0xec, 0xe0, 0xf2, 0xfc, 0x20, 0xf0, 0xfb, 0xe1, 0xf3]],
  ['Windows-1250', [...Buffer.from('Z\xb3\xf3w ryb\xea\n2,Przeczytaj ksi\xb9\xbfk\xea', 'latin1')]],
  ['no text at all', [0x89, 0, 0xff, 0, 0, 0, 1]],
])('%s is not decoded', (_, bytes) =>
  expect(decodeText(Buffer.concat([Buffer.from('square,task\n1,'), Buffer.from(bytes)]))).toBeUndefined(),
);

test.each(['BMX ride\nSwim', `${'Swim\n'.repeat(60_000)}Café`])('UTF-8 is never taken for anything else (%#)', (text) =>
  expect(decodeText(Buffer.from(text))).toBe(text),
);

const PIECES = [...'=+-@\'"#,;|:{[/ \t\n4é😀'.split(/(?:)/u), 'from', 'to', 'size', 'snake', 'null', '- {', 'note 3 '];
const anyText = (max) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength: max }).map((parts) => parts.join('').trim() || 'x');
const anyDesign = fc
  .tuple(anyCourse(anyBoard(), fc.constant(DICE.standard)), anyText(5), anyText(9), anyText(9), anyText(9))
  .map(([course, name, note, title, text]) => ({
    course,
    design: {
      board: { ...course.board, name, notes: { 1: note } },
      tasks: { 2: { title, text, picture: 'https://example.test/a,b.png' } },
    },
  }));

test.each(Object.keys(FORMATS))('writing as %s and reading gives the same design', (format) => {
  fc.assert(
    fc.property(anyDesign, ({ course, design }) => {
      const { columns: _, ...reading } = readDesign(writeDesign(design, format), course);
      const remarks = reading.remarks.filter(({ cause }) => cause !== 'jumps-past-stops');
      expect({ ...reading, remarks }).toEqual({ design, remarks: [] });
    }),
    { numRuns: 500 },
  );
});

test('no cell of an exported CSV can be a formula', () => {
  fc.assert(
    fc.property(anyDesign, ({ design }) => {
      expect(
        parse(writeDesign(design, 'csv'), { bom: true, relax_column_count: true })
          .flat()
          .filter((cell) => /^\s*[-=+@]/.test(cell)),
      ).toEqual([]);
    }),
  );
});

test('any text gives a board or a refusal that can cross between threads', () => {
  const mangled = fc
    .tuple(
      fc.constantFrom(...FORMS),
      fc.array(
        fc.tuple(
          fc.nat(),
          fc.nat(4),
          fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 3 })),
        ),
        { maxLength: 5 },
      ),
    )
    .map(([form, edits]) =>
      edits.reduce(
        (text, [at, cut, piece]) =>
          text.slice(0, at % (text.length + 1)) + piece + text.slice((at % (text.length + 1)) + cut),
        form,
      ),
    );
  fc.assert(
    fc.property(
      fc.oneof(
        mangled,
        mangled,
        fc.json(),
        fc.uint8Array().map((bytes) => decodeText(bytes) ?? ''),
      ),
      (text) => {
        const reading = read(text);
        expect(structuredClone(reading)).toStrictEqual(reading);
        const { design, problems } = reading;
        if (design) expect(read(writeDesign(design)).design.board.squares).toEqual(design.board.squares);
        else expect(problems.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 5000 },
  );
});

test.each([
  ' ',
  '\n',
  '\n ',
  '1',
  '1 ',
  '1-2\n',
  '-',
  '#\n',
  '"',
  '\\"',
  'a',
  'a,',
  'name ',
  '\r',
  '(',
  'spring 1\n',
  '{"a":1},',
])('a large file of %j is read to its end', (unit) => {
  for (const lead of ['', 'from,to\n', '[', 'name: ']) {
    const { design, problems } = read(`${lead}${unit.repeat(250_000 / unit.length)}x`);
    expect(design ?? problems[0]).toBeTruthy();
  }
});

test.each(['7 down to 17', 'snake 17 up to 7', 'ladder 4 14\nSnakes (tail to head):\n7-17'])(
  'words that could turn %j round are not passed over',
  (text) => expect(read(text).problems).toMatchObject([{ cause: 'unreadable-word' }]),
);
