import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/boards/decode.js';
import { readDesign } from '../../src/boards/read.js';
import { FORMATS, writeDesign } from '../../src/boards/write.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { numbersOf } from '../../src/engine/square.js';
import { anyBoard, anyCourse } from '../support/arbitraries.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };
const read = (text) => readDesign(text, PLAY);
const squaresOf = (text) => {
  const { design, problems } = read(text);
  return (
    problems ??
    design.board.squares
      .map((square) => `${square.kind} ${numbersOf(square).join(' ')}`)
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

test.each([
  ['4-14\nsnake 7 17', /^Line 2: The snake 7→17 does not go down/],
  ['Ladders:\n17-7', /^Line 2: .*does not go up/],
  [
    '{"ladders": [\n{"type": "snake", "from": 17, "to": 7}]}',
    /^Line 2: This is called a snake but listed with the ladders/,
  ],
  ['{"4": 14,\n"4": 20}', /^Line 2: .*both start on 4.*See also line 1/],
  ['4-14-28', /two numbers/],
  ['4,14,17,7', /two numbers/],
  ['14 <- 4', /cannot read “<”/],
  ['4-14\nwormhole 3 9', /^Line 2: I cannot read “wormhole”/],
  ['4-14\nand so on', /^Line 2: /],
  ['4.5 -> 14', /not a whole number/],
  ['snake 5 -1', /off the board at -1/],
  ['4-4', /neither up nor down/],
  ['4-140', /off the board.*size: 200/],
  ['size: 1001', /from 2 to 1,000/],
  ['size: 50\nsize: 60', /Line 1 gave another size/],
  ['freeze 3 101', /100 or fewer/],
  ['note 101 Hello', /off the board/],
  ['task-picture 3 javascript:alert(1)', /not an https/],
  ['from,to\n4,Apr-14', /^Line 2: “Apr-14” is not a square's number/],
  ['size;1000\nfrom;to\n4;1.000', /^Line 3: “1.000”/],
  ['from,to\n4,', /^Line 2: .*two numbers/],
  ['from,to\n4,14,28', /^Line 2: “28” has no heading/],
  ['from,to\n"4,14', /never closed/],
  ['from,to,from,to\n4,14,17,7', /Two columns/],
  ['{"4": 14', /not valid JSON or YAML/],
  ['{"wormholes": [[1, 2]]}', /do not know what “wormholes” holds/],
  ['ladders: &a [[4, 14]]\nsnakes: [*a]', /Write it out in full/],
  ['['.repeat(100_000), /nested more than 8 deep/],
  ['- '.repeat(50_000), /nested more than 8 deep/],
  ['PK\x03\x04', /save or download it as CSV/],
  ['\n# nothing\n', /holds no board/],
  ['#'.repeat(300_000), /over 256 KB/],
])('problem %#', (text, problem) => expect(read(text).problems).toEqual([expect.stringMatching(problem)]));

test('every fault is listed by its line', () => {
  expect(
    read('size: 30\nladder 9 4\nhello there 3\nsnake 30 1').problems.map((problem) => problem.split(':')[0]),
  ).toEqual(['Line 2', 'Line 3', 'Line 4']);
});

test('what is assumed or left out is said', () => {
  const { design, remarks } = read('Jungle run\nfrom,to,colour\n4,14,red');
  expect(design.board).toMatchObject({ name: 'Jungle run', size: 100 });
  expect(remarks.join('\n')).toMatch(
    /“colour” is left out.*\nNo size is given, so it is 100.*\nLine 1, “Jungle run”, is taken as the name/,
  );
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
    fc.property(
      anyDesign,
      ({ course, design }) =>
        void expect(readDesign(writeDesign(design, format), course)).toEqual({ design, remarks: [] }),
    ),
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

test('any text gives a board or a refusal', () => {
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
    fc.property(fc.oneof(mangled, mangled, fc.json(), fc.uint8Array().map(decodeText)), (text) => {
      const { design, problems } = read(text);
      if (design) expect(read(writeDesign(design)).design.board.squares).toEqual(design.board.squares);
      else expect(problems.length).toBeGreaterThan(0);
    }),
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
])('a full-size file of %j is read to its end', (unit) => {
  for (const lead of ['', 'from,to\n', '[', 'name: ']) {
    const { design, problems } = read(`${lead}${unit.repeat(250_000 / unit.length)}x`);
    expect(design ?? problems[0]).toBeTruthy();
  }
});

test.each(['7 down to 17', 'snake 17 up to 7', 'ladder 4 14\nSnakes (tail to head):\n7-17'])(
  'words that could turn %j round are not passed over',
  (text) => expect(read(text).problems).toEqual([expect.stringContaining('I cannot read')]),
);
